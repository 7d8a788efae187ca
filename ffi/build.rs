fn main() {
    // Turns the app core's type definitions, which `src/types.rs` reads, into descriptions of them.
    println!("cargo::rustc-cfg=bindings");
    println!("cargo::rerun-if-changed=build.rs");
}
