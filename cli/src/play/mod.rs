//! `hoshi play`: the app core in a terminal.

mod board;
mod files;
mod game_screen;
mod line;
mod page;
mod rows;
mod shell;
mod terminal;
#[cfg(test)]
mod tests;

use std::io::{self, IsTerminal};
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::mpsc::channel;
use std::{env, thread};

use anyhow::{Context, Result, ensure};
use crossterm::event;
use hoshi_app::{App, Effect, Environment, Event, Texts};

use crate::alarm::Alarm;
use crate::engine_options::EngineOptions;
use shell::Shell;
use terminal::Terminal;

#[derive(clap::Args)]
pub struct Args {
    /// A record to open: SGF, GIB, NGF or UGF
    file: Option<PathBuf>,
    /// The folder of the saved games [default: `hoshi` in the user's data folder]
    #[arg(long, value_name = "DIR")]
    data: Option<PathBuf>,
    #[command(flatten)]
    engine: EngineOptions,
}

enum Wake {
    Changed(Vec<Effect>),
    Tick,
    Input(io::Result<event::Event>),
}

pub fn run(args: Args) -> Result<ExitCode> {
    ensure!(
        io::stdin().is_terminal() && io::stdout().is_terminal(),
        "play needs a terminal; a program can use `hoshi drive` or `hoshi gtp`"
    );
    let data = crate::data_folder(args.data)?;
    let environment = environment();
    let mut options = args.engine.app_options()?;
    options.locale.clone_from(&environment.locale);

    let (sender, wakes) = channel();
    let changes = sender.clone();
    let ticks = sender.clone();
    let alarm = Alarm::new(move || drop(ticks.send(Wake::Tick)));
    let observer = move |_, effects: Vec<Effect>| {
        alarm.hear(&effects);
        changes.send(Wake::Changed(effects)).ok();
    };
    let app = App::open(&data, &options, observer).context(data.display().to_string())?;
    app.dispatch(Event::Configure { environment });
    if let Some(file) = &args.file {
        app.dispatch(files::open(file));
    }

    let mut terminal = Terminal::take_over()?;
    let mut shell = Shell::new(app, Texts::for_locale(&options.locale), terminal.has_color());
    thread::spawn(move || while sender.send(Wake::Input(event::read())).is_ok() {});
    while !shell.has_quit() {
        let (width, height) = crossterm::terminal::size()?;
        terminal.show(shell.draw(width.into(), height.into()))?;
        shell.copied.take().map_or(Ok(()), |text| terminal.copy(&text))?;
        match wakes.recv()? {
            Wake::Changed(effects) => effects.into_iter().for_each(|each| shell.perform(each)),
            Wake::Tick => shell.send(Event::Tick),
            Wake::Input(Ok(event::Event::Resize(..))) => terminal.forget(),
            Wake::Input(input) => shell.handle(input?),
        }
    }
    // It saves a running clock.
    shell.send(Event::Background);
    Ok(ExitCode::SUCCESS)
}

fn environment() -> Environment {
    // Most terminals are dark, and those that are not say so as `foreground;background`.
    let light =
        env::var("COLORFGBG").is_ok_and(|pair| pair.ends_with(";7") || pair.ends_with(";15"));
    Environment { locale: crate::text::locale(), dark: !light, ..Environment::default() }
}
