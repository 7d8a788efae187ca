//! The build tasks behind `./x`.

mod android;
mod bindings;
mod compat;
mod cross;
mod fuzz;
mod install_check;
mod ios;
mod licences;
mod lint;
mod network;
mod onnx_race;
mod packages;
mod postgres;
mod process;
mod programs;
mod race;
mod rust_tests;
mod store;
mod tools;
mod wasm_tests;
mod web;
mod windows;

use std::ffi::OsString;
use std::process::ExitCode;

use anyhow::Result;
use clap::{Parser, ValueEnum};

/// Build, run and test Hoshi. Each task installs the tools that it lacks.
#[derive(Parser)]
#[command(name = "./x", bin_name = "./x")]
enum Task {
    /// Play in a browser; the arguments go to `hoshi serve`
    #[command(disable_help_flag = true)]
    Run(Forwarded),
    /// Play in the terminal; the arguments go to `hoshi play`
    #[command(disable_help_flag = true)]
    Play(Forwarded),
    /// Build target/dist/hoshi, with the web app inside, and target/dist/web for a static host
    Dist,
    /// Run the linters and the tests
    Test {
        /// One part alone; without it, those from `lint` to `ios`
        part: Option<Part>,
    },
    /// Freeze the interfaces and data formats as a release, which `./x test compat` then guards
    Freeze {
        /// The name of its folder in tests/releases, such as 0.2.0
        version: String,
    },
    /// Build the Android app, target/dist/hoshi.apk
    Apk(android::ApkArgs),
    /// On a Mac, build the core for iOS and leave an Xcode project
    Ios(ios::IosArgs),
    /// Play two GTP programs against each other; see `./x match --help`
    #[command(disable_help_flag = true)]
    Match(Forwarded),
    /// Hold 10,000 live games on SQLite, and then 5,000 on PostgreSQL
    Load(Forwarded),
    /// Fuzz the parsers
    Fuzz(fuzz::FuzzArgs),
    /// Mine more problems for the catalog; see `./x problems --help`
    #[command(disable_help_flag = true)]
    Problems(Forwarded),
    /// Measure the review: its time, planted blunders, and its agreement with KataGo
    Audit(Forwarded),
    /// Fit the ranks to people's games, or compare the two; see `./x ranks --help`
    #[command(disable_help_flag = true)]
    Ranks(Forwarded),
    /// Run the benchmarks, or those named: kernels, search, tap_to_view, first_view, study, library, katago, onnx, web
    Bench(Forwarded),
}

#[derive(clap::Args)]
struct Forwarded {
    #[arg(trailing_var_arg = true, allow_hyphen_values = true)]
    args: Vec<OsString>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Part {
    /// The tests of the core alone
    Quick,
    /// rustfmt, clippy, shellcheck, actionlint and the licences
    Lint,
    /// The tests of the Rust workspace
    Rust,
    /// What was written against a release, or stored by one, still works
    Compat,
    /// The server and its client, on SQLite and on PostgreSQL
    Online,
    /// The network's WebAssembly kernel, under Node
    Wasm,
    /// The web app, in Chromium
    Web,
    /// The APK and its checks, and the real activity on the JVM
    Android,
    /// HoshiKit on the real core, and the checks of the SwiftUI app
    Ios,
    /// The scenarios in Firefox, and a game in WebKit
    Browsers,
    /// `hoshi` for Windows, under Wine
    Windows,
    /// `cargo install`, by path and by git, gives a program that works elsewhere
    Install,
    /// The tests that take many minutes, on a release build
    Long,
}

impl Part {
    const DEFAULT: &[Part] = &[
        Part::Lint,
        Part::Rust,
        Part::Compat,
        Part::Online,
        Part::Wasm,
        Part::Web,
        Part::Android,
        Part::Ios,
    ];

    fn run_default() -> Result<()> {
        let ahead = web::build_ahead();
        let outcome = process::all(Part::DEFAULT.iter().map(|part| part.run()));
        if let Ok(mut build) = ahead {
            build.wait()?;
        }
        outcome
    }

    fn run(self) -> Result<()> {
        match self {
            Part::Quick => rust_tests::quick(),
            Part::Lint => lint::run(),
            Part::Rust => rust_tests::workspace(),
            Part::Compat => compat::test(),
            Part::Online => rust_tests::online(),
            Part::Wasm => wasm_tests::run(),
            Part::Web => web::test(),
            Part::Android => android::test(),
            Part::Ios => ios::test(),
            Part::Browsers => web::test_other_browsers(),
            Part::Windows => windows::test(),
            Part::Install => install_check::run(),
            Part::Long => rust_tests::long(),
        }
    }
}

fn main() -> ExitCode {
    let outcome = match Task::parse() {
        Task::Run(forwarded) => programs::serve(&forwarded.args),
        Task::Play(forwarded) => programs::play(&forwarded.args),
        Task::Dist => web::dist(),
        Task::Test { part: Some(part) } => part.run(),
        Task::Test { part: None } => Part::run_default(),
        Task::Freeze { version } => compat::freeze(&version),
        Task::Apk(args) => android::apk(&args),
        Task::Ios(args) => ios::build(&args),
        Task::Match(forwarded) => programs::play_match(&forwarded.args),
        Task::Load(forwarded) => programs::load(&forwarded.args),
        Task::Fuzz(args) => fuzz::run(&args),
        Task::Problems(forwarded) => programs::problems(&forwarded.args),
        Task::Audit(forwarded) => programs::audit(&forwarded.args),
        Task::Ranks(forwarded) => programs::ranks(&forwarded.args),
        Task::Bench(forwarded) => programs::bench(&forwarded.args),
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("x: {error:#}");
            ExitCode::FAILURE
        }
    }
}
