//! What can be learned about the app's Swift without Apple's frameworks.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Result, ensure};

use super::swift::Swift;
use super::{files_in, folder, kit, work_dir};
use crate::process::{Run, write_if_changed};

fn swift_files(folders: &[&str]) -> Result<Vec<PathBuf>> {
    let lists = folders.iter().map(|name| files_in(&folder().join(name), "swift"));
    Ok(lists.collect::<Result<Vec<_>>>()?.concat())
}

pub fn lint(swift: &Swift) -> Result<()> {
    let lint = || {
        let mut lint = swift.command("swift");
        lint.args(["format", "lint", "--strict", "--parallel", "--configuration"]);
        lint.arg(folder().join(".swift-format"));
        lint
    };
    let files = swift_files(&["Hoshi", "HoshiUITests", "HoshiKit/Sources", "HoshiKit/Tests"])?;
    lint().args(files).arg(folder().join("HoshiKit/Package.swift")).run()?;
    must_reject(lint(), "let  stones = 1\n", "[Spacing]")
}

pub fn parse(swift: &Swift) -> Result<()> {
    let parse = || {
        let mut parse = swift.command("swiftc");
        parse.args(["-parse", "-wmo"]);
        parse
    };
    parse().args(swift_files(&["Hoshi", "HoshiUITests"])?).run()?;
    must_reject(parse(), "let stones = = 1\n", "expected initial value")
}

/// Against the real HoshiKit, and the declarations in ios/StandIns in place of Apple's frameworks.
pub fn type_check(swift: &Swift) -> Result<()> {
    let type_check = || {
        let mut check = swift.command("swiftc");
        check.args(["-typecheck", "-wmo", "-parse-as-library", "-module-name", "HoshiApp"]);
        check.args(["-swift-version", "5", "-warnings-as-errors"]);
        check.args(["-Xfrontend", "-import-module", "-Xfrontend", "AppleFoundation"]);
        for modules in [folder().join("StandIns"), kit::modules(), kit::headers()] {
            check.arg("-I").arg(modules);
        }
        check.arg("-module-cache-path").arg(work_dir().join("stand-ins"));
        check
    };
    let copies = tempfile::tempdir_in(work_dir())?;
    let mut check = type_check();
    for file in swift_files(&["Hoshi"])? {
        let copy = copies.path().join(file.strip_prefix(folder())?);
        write_if_changed(&copy, for_stand_ins(&file)?.as_bytes())?;
        check.arg(copy);
    }
    check.run()?;
    let forgetful = "import HoshiCore\nfunc f(_ e: Effect) { switch e { case .pickFile: break } }";
    must_reject(type_check(), forgetful, "switch must be exhaustive")
}

/// Swift on Linux has no selectors, and what only Xcode 26 compiles is checked too. Errors still
/// name the original file and line.
fn for_stand_ins(file: &Path) -> Result<String> {
    let code = fs::read_to_string(file)?.replace("@objc ", "").replace("#selector(", "Selector(");
    let code = code.replace("#if compiler(>=6.2)", "#if true");
    Ok(format!("#sourceLocation(file: {file:?}, line: 1)\n{code}"))
}

/// A tool that is set up wrongly may pass everything, so each is also given a fault to find.
fn must_reject(mut tool: Command, code: &str, complaint: &str) -> Result<()> {
    let file = work_dir().join("Faulty.swift");
    write_if_changed(&file, code.as_bytes())?;
    let output = tool.arg(file).output()?;
    let said = String::from_utf8_lossy(&output.stderr);
    ensure!(
        !output.status.success() && said.contains(complaint),
        "the check did not find the fault in {code:?}; it said {said:?}"
    );
    Ok(())
}
