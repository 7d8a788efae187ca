//! The core as WebAssembly, and its bindings.

use std::path::Path;
use std::process::{Child, Command};

use anyhow::Result;

use crate::process::{Run, in_spare_time, root};
use crate::{cross, packages};

const TARGET: &str = "wasm32-unknown-unknown";
/// The store uses none of these.
const LEAN_SQLITE: &str = "-USQLITE_ENABLE_FTS5 -USQLITE_ENABLE_RTREE -USQLITE_ENABLE_SESSION \
    -USQLITE_ENABLE_DBSTAT_VTAB -USQLITE_ENABLE_PREUPDATE_HOOK -USQLITE_ENABLE_MATH_FUNCTIONS \
    -USQLITE_ENABLE_API_ARMOR -USQLITE_ENABLE_COLUMN_METADATA -USQLITE_ENABLE_UNLOCK_NOTIFY \
    -DSQLITE_OMIT_JSON -DSQLITE_OMIT_AUTHORIZATION -DSQLITE_OMIT_TRACE \
    -DSQLITE_OMIT_PROGRESS_CALLBACK -DSQLITE_OMIT_UTF16 -DSQLITE_OMIT_DESERIALIZE \
    -DSQLITE_OMIT_INCRBLOB -DSQLITE_OMIT_AUTOVACUUM \
    -DSQLITE_OMIT_INTROSPECTION_PRAGMAS -DSQLITE_OMIT_COMPILEOPTION_DIAGS -DSQLITE_UNTESTABLE";

/// Writes the module and its bindings into `web/generated`.
pub fn build(bindgen: &Path) -> Result<()> {
    cargo_for("build")?.run()?;
    let module = cross::build_dir().join(TARGET).join("small/hoshi_web.wasm");
    Command::new(bindgen).arg(module).arg(root().join("web/generated")).run()
}

/// Begins the module, so that `build` finds it done. Its failures are left for `build` to report.
pub fn build_ahead() -> Result<Child> {
    in_spare_time(&cargo_for("build")?)
}

pub fn lint() -> Result<()> {
    cargo_for("clippy")?.args(["--", "-D", "warnings"]).run()
}

fn cargo_for(subcommand: &str) -> Result<Command> {
    let mut command = cross::cargo_for(subcommand, TARGET)?;
    command.args(["--profile", "small", "--package", "hoshi-web"]);
    command.args(["--config", &format!("target.{TARGET}.rustflags=['-Ctarget-feature=+simd128']")]);
    command.env("SQLITE_WASM_RS_FLAGS", LEAN_SQLITE);
    if cfg!(target_os = "macos") {
        // Apple's clang cannot make WebAssembly.
        let prefix = Command::new("brew").args(["--prefix", "llvm"]).read()?;
        let bin = Path::new(prefix.trim()).join("bin");
        if !bin.exists() {
            packages::install(&["llvm"])?;
        }
        command.env("CC_wasm32_unknown_unknown", bin.join("clang"));
        command.env("AR_wasm32_unknown_unknown", bin.join("llvm-ar"));
    } else {
        packages::require("clang", "clang")?;
    }
    Ok(command)
}
