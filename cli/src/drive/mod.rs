//! `hoshi drive`: the app core with no screen. One JSON event a line in, one JSON view a line out.

mod reply;
mod request;

use std::io::{self, BufRead, Write};
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::{Arc, OnceLock, Weak};
use std::time::Duration;

use anyhow::{Context, Result};
use hoshi_app::{App, Event, Phase, Prompt, PromptKind, View};
use request::Request;
use serde_json::{Value, json};

use crate::alarm::Alarm;
use crate::engine_options::EngineOptions;
use crate::lines::{InputLine, MAX_LINE_BYTES, read_line};

#[derive(clap::Args)]
pub struct Args {
    /// The folder of the saved games; it is made if need be
    #[arg(long, value_name = "DIR")]
    data: PathBuf,
    /// The most playouts for one move at any level, to make tests quick
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    playouts: Option<u32>,
    #[command(flatten)]
    engine: EngineOptions,
}

pub fn run(args: Args) -> Result<ExitCode> {
    let mut options = args.engine.app_options()?;
    options.playouts = args.playouts;
    options.pace = Duration::ZERO;
    let sleeper = Arc::new(OnceLock::<Weak<App>>::new());
    let alarm = Alarm::new({
        let sleeper = Arc::clone(&sleeper);
        move || {
            sleeper.get().and_then(Weak::upgrade).iter().for_each(|app| app.dispatch(Event::Tick))
        }
    });
    let app = App::open(&args.data, &options, move |_, effects: Vec<_>| alarm.hear(&effects));
    let app = Arc::new(app.with_context(|| args.data.display().to_string())?);
    sleeper.get_or_init(|| Arc::downgrade(&app));
    let mut notice = take_prompt(&app).map(|prompt| words(&prompt));
    if let Some(notice) = &notice {
        eprintln!("hoshi: {notice}");
    }
    app.dispatch(Event::ContinueGame);

    let (mut input, mut output) = (io::stdin().lock(), io::stdout().lock());
    while let Some(request) = next_request(&mut input)? {
        let mut reply = request
            .and_then(|request| answer(&app, request))
            .unwrap_or_else(|error| json!({ "error": error }));
        if let Some(notice) = notice.take_if(|_| reply.get("phase").is_some()) {
            reply["notice"] = notice.into();
        }
        // One write, so that a killed program never leaves half a line.
        output.write_all(format!("{reply}\n").as_bytes())?;
        output.flush()?;
    }
    // It saves a running clock.
    app.dispatch(Event::Background);
    Ok(ExitCode::SUCCESS)
}

/// `None` at the end of the input.
fn next_request(input: &mut impl BufRead) -> io::Result<Option<Result<Request, String>>> {
    let parse = |InputLine { bytes, is_cut }| match is_cut {
        true => Err(format!("the line is longer than {MAX_LINE_BYTES} bytes")),
        false => serde_json::from_slice(&bytes).map_err(|error| format!("not an event: {error}")),
    };
    Ok(read_line(input)?.map(parse))
}

fn answer(app: &App, request: Request) -> Result<Value, String> {
    // A clock is read to the moment, and not as it stood at its last whole second.
    app.dispatch(Event::Tick);
    let before = app.view();
    let event = request.event(&before)?;
    let mut earlier_prompt = take_prompt(app);
    match request {
        Request::Wait => {
            // A failure that has been reported already is worth another try.
            if earlier_prompt.as_ref().is_none_or(Prompt::offers_stand_in) {
                app.dispatch(Event::Retry);
            }
            app.wait_until_idle();
            // There is nobody to ask, and the caller waits for a move.
            while let Some(offer) = app.view().prompt.filter(Prompt::offers_stand_in) {
                let taken = offer.controls.iter().filter(|control| control.id == "stand-in");
                taken.for_each(|control| app.dispatch(control.event.clone()));
                earlier_prompt = Some(offer);
                app.wait_until_idle();
            }
        }
        // A person could not press the button before the dead stones are shown.
        Request::Accept if is_scoring(&before) => app.wait_until_idle(),
        _ => {}
    }
    let view = event.map_or_else(|| app.view(), |event| app.dispatch_and_view(event));
    let mut reply = reply::describe(&view);
    if view.prompt.is_some() {
        app.dispatch(Event::Dismiss);
    }
    if let Some(prompt) = view.prompt.or(earlier_prompt) {
        let field = if prompt.kind == PromptKind::Failure { "error" } else { "notice" };
        reply[field] = words(&prompt).into();
    }
    Ok(reply)
}

fn is_scoring(view: &View) -> bool {
    view.board().is_some_and(|board| board.position.phase == Phase::Scoring)
}

fn take_prompt(app: &App) -> Option<Prompt> {
    app.view().prompt.inspect(|_| app.dispatch(Event::Dismiss))
}

fn words(prompt: &Prompt) -> String {
    format!("{}: {}", prompt.title, prompt.text)
}
