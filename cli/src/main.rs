fn main() -> std::process::ExitCode {
    hoshi::run()
}
