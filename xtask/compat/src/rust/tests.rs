//! Plants changes in sample/library.rs, and compiles sample/program.rs against each.

use std::fs;

use super::*;
use crate::facts::plant;

const LIBRARY: &str = include_str!("../../sample/library.rs");
const PROGRAM: &str = include_str!("../../sample/program.rs");
/// Where a type can be moved to.
const OTHER_CRATE: &str = "pub struct Terms { pub komi: f32 }";

fn tool(name: &str, folder: &Path, krate: &str, source: &str) -> Command {
    let file = format!("{krate}.rs");
    fs::write(folder.join(&file), source).unwrap();
    let mut tool = Command::new(name);
    tool.current_dir(folder).arg(file).args(["--edition=2024", "--crate-type=lib", "-Awarnings"]);
    tool
}

fn planted(cases: &[(&str, &str, &str)]) {
    let folder = tempfile::tempdir().unwrap();
    let compile = |krate, source: &str| {
        let mut rustc = tool("rustc", folder.path(), krate, source);
        rustc.args([
            "--emit=metadata",
            "--error-format=json",
            "-L.",
            "--extern=game",
            "--extern=go",
        ]);
        let output = rustc.output().unwrap();
        let errors = errors(&output.stderr);
        assert_eq!(output.status.success(), errors.is_empty(), "{output:?}");
        errors
    };
    assert_eq!(compile("game", OTHER_CRATE), [""; 0]);
    plant(LIBRARY, cases, |library| {
        assert_eq!(compile("go", library), [""; 0], "the change itself must compile");
        compile("program", PROGRAM)
    });
}

#[test]
fn a_removal_or_a_rename_fails() {
    planted(&[
        ("pub const MAX_SIZE", "const MAX_SIZE", "go::MAX_SIZE"),
        ("Pass, ", "", "go::Event::Pass"),
        ("fn send", "fn dispatch", "<go::Table>::send"),
        ("Table", "GameState", "go::Table"),
        ("pub label", "pub title", "go::Control { label"),
        ("    fn rest(&mut self) {}", "", "<S as go::Shelf>::rest"),
    ]);
}

#[test]
fn a_changed_signature_fails() {
    planted(&[
        ("from: &str", "from: usize", "<go::Table>::moves"),
        ("(&self, from: &str) -> &", "<'a>(&'a self, from: &'a str) -> &'a ", "<go::Table>::moves"),
        ("const fn new", "fn new", "<go::Table>::new"),
        ("Fn(View)", "Fn(View) + Send", "<go::Table>::watch"),
        ("label: String", "label: Box<String>", "go::Control { label"),
        ("type Err = String", "type Err = ()", "FromStr<Err = String>"),
        ("type Reply = u32", "type Reply = u64", "go::Call<Reply = u32>"),
    ]);
}

#[test]
fn a_lost_trait_fails() {
    planted(&[
        ("#[derive(Default)]", "", "Table: Default"),
        ("impl<T: Clone>", "impl<T: Copy>", "go::Grid<T>"),
        ("(Vec<T>)", "(std::rc::Rc<T>)", "cannot be sent between threads"),
        ("Shelf: Send", "Shelf", "go::Shelf"),
        ("Reply: Clone", "Reply", "S::Reply"),
    ]);
}

#[test]
fn a_new_demand_on_callers_fails() {
    planted(&[
        ("pub komi: f32", "pub komi: f32, pub ko: u8", "`ko` in initializer of `Rules`"),
        ("pub name: String", "pub name: String, pub code: u8", "`code` in initializer of `LogIn`"),
        ("setup: Setup", "setup: Setup, id: u8", "go::Event::Start"),
        ("pub struct Setup", "#[non_exhaustive] pub struct Setup", "go::Setup"),
        ("event: Event", "event: Event, now: u64", "<go::Table>::send"),
        ("fn keep", "fn clear(&self); fn keep", "missing: `clear`"),
        ("fn rest(&mut self) {}", "fn rest(&mut self);", "missing: `rest`"),
        ("Shelf: Send", "Shelf: Send + Sync", "go::Shelf"),
    ]);
}

#[test]
fn an_addition_passes() {
    planted(&[
        ("impl Table {", "pub struct Clock; impl Table { pub fn undo(&self) {}", ""),
        ("Pass, ", "Resign { sure: bool }, Pass, ", ""),
        ("pub label: String", "pub icon: u8, pub label: String", ""),
        ("pub struct View {", "#[non_exhaustive] pub struct View { pub title: String,", ""),
        ("text: String", "text: String, urgent: bool", ""),
        ("fn keep", "fn clear(&self) {} fn keep", ""),
        ("pub fn unstable", "fn unstable", ""),
    ]);
}

#[test]
fn a_rename_with_an_alias_or_a_move_with_a_re_export_passes() {
    planted(&[
        ("pub const MAX_SIZE", "#[deprecated] pub const MAX_SIZE: u8 = SIDE; pub const SIDE", ""),
        ("pub struct Setup", "#[deprecated] pub type Setup = Terms; pub struct Terms", ""),
        ("pub enum Event", "#[deprecated] pub type Event = Input; pub enum Input", ""),
        ("pub trait Shelf", "pub use NetworkStore as Shelf; pub trait NetworkStore", ""),
        ("pub struct Rules { pub komi: f32 }", "pub use game::Terms as Rules;", ""),
    ]);
}

#[test]
#[ignore = "rustdoc's JSON is unstable, so only `./x freeze` runs this"]
fn the_sample_program_is_what_freezing_writes() {
    let folder = tempfile::tempdir().unwrap();
    let mut rustdoc = tool("rustdoc", folder.path(), "go", LIBRARY);
    rustdoc.args(RUSTDOC_FLAGS.split(' ')).env("RUSTC_BOOTSTRAP", "1");
    assert!(rustdoc.status().unwrap().success());
    let written = program::write(&[load(&folder.path().join("doc/go.json")).unwrap()]).unwrap();
    if written != PROGRAM {
        fs::write(concat!(env!("CARGO_MANIFEST_DIR"), "/sample/program.rs"), written).unwrap();
        panic!("sample/program.rs has been rewritten: read its diff, and run this again");
    }
}
