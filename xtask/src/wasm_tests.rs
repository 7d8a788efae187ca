//! The network's tests, built for WebAssembly with SIMD and run by Node.

use anyhow::Result;

use crate::cross;
use crate::process::Run;
use crate::web::Node;

const TARGET: &str = "wasm32-wasip1";
const RUNNER: &str = "const args = process.argv.slice(1); \
    const wasi = new (require('wasi').WASI)({ version: 'preview1', args, returnOnExit: true }); \
    const code = new WebAssembly.Module(require('fs').readFileSync(args[0])); \
    const imports = { wasi_snapshot_preview1: wasi.wasiImport }; \
    process.exitCode = wasi.start(new WebAssembly.Instance(code, imports));";

pub fn run() -> Result<()> {
    let mut cargo = match cross::cargo_for("test", TARGET) {
        Ok(cargo) => cargo,
        Err(error) => {
            println!("test the WebAssembly kernel ... skipped: {error:#}");
            return Ok(());
        }
    };
    let node = Node::find()?.program();
    let runner = serde_json::json!([
        node,
        "--no-warnings",
        "--experimental-wasi-unstable-preview1",
        "-e",
        RUNNER
    ]);
    cargo.args(["--config", &format!("target.{TARGET}.runner={runner}")]);
    cargo.args(["--config", &format!("target.{TARGET}.rustflags=['-Ctarget-feature=+simd128']")]);
    cargo.args(["--package", "hoshi-net", "--tests"]).run()
}
