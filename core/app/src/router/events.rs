//! The way of each event to whoever it is for.

use hoshi_coach::FileKind;

use super::navigator::Navigator;
use crate::api::{
    CoachAction, Effect, Event, KeyPress, LibraryAction, NamedFile, OnlineAction, PlayAction,
    Screen, StudyAction, TimeControl,
};
use crate::context::Context;
use crate::controller::Message;
use crate::features::{library, online, play};
use crate::route::Route;
use crate::services::effort::Effort;
use crate::services::network_file::{Source, is_network};
use crate::services::offer::Offer;
use crate::ui::Content;
use crate::ui::failure::{Failure, Step};
use crate::ui::texts::Texts;

pub fn handle(event: Event, screens: &mut Navigator, cx: &mut Context) -> Step {
    match event {
        // The shell tells of the world.
        Event::Resize { viewport } => {
            if std::mem::replace(&mut cx.display.viewport, viewport.sane()) != viewport.sane() {
                screens.interrupt_gesture(cx);
            }
        }
        Event::Configure { environment } => cx.display.configure(environment),
        Event::AllowMotion { on } => cx.display.allows_motion = on,
        Event::ListPoints { on } => cx.display.always_spoken = on,
        Event::Power { heat, is_saving } => cx.effort = Effort::new(heat, is_saving),
        Event::Elapse { millis } => {
            cx.elapse(millis);
            screens.deliver(Message::Event(Event::Tick), cx)?;
        }
        Event::Background => {
            cx.in_front = false;
            screens.interrupt_gesture(cx);
            screens.save_place(cx);
        }
        Event::Foreground => {
            cx.in_front = true;
            cx.http.renew_watches();
        }
        Event::SupplyNetwork { bytes, licence } => {
            cx.networks.set_default(Source::Bytes(bytes), &licence);
        }
        Event::SupplyServer { address, is_own_site } => {
            online::supply_server(&address, is_own_site, cx)?;
        }

        // It answers a request.
        Event::Fetched { id, status, body } => fetched(id, status, body, screens, cx)?,
        Event::Tick => {
            if let Some(owner) = cx.timers.tick() {
                screens.stack.deliver(owner, Message::Event(event), cx)?;
            }
        }
        Event::OpenRecord { bytes } => match cx.files.picker.take() {
            Some(owner) if owner == screens.stack.top_owner() => {
                screens.deliver(Message::File(bytes), cx)?;
            }
            _ => receive_file(NamedFile::unnamed(bytes), screens, cx)?,
        },
        Event::FileFailed { cause } => return Err(Failure::Record(cause)),
        Event::ShareFailed { cause } => return Err(cx.files.failure(cause)),

        // These lead to a screen from anywhere.
        Event::Restore => screens.restore(cx),
        Event::Open { screen } => screens.go_to(screen, cx)?,
        Event::Back | Event::Key { key: KeyPress::Escape } => screens.back(cx),
        Event::ContinueGame => screens.go_to(Screen::Game, cx)?,
        Event::NewGame { setup } => cx.start(play::start(&setup, TimeControl::default())?),
        Event::NewTimedGame { setup, clock } => cx.start(play::start(&setup, clock)?),
        Event::Play { action: PlayAction::Prepare { lineup } } => {
            cx.open(Route::NewGame(Some(lineup)))
        }
        Event::OpenGame { id } => cx.open(Route::Game(Some(id))),
        Event::Replay { id } => cx.open(Route::Replay { id, moves: None }),
        Event::ReceiveFile { bytes } => receive_file(NamedFile::unnamed(bytes), screens, cx)?,
        Event::OpenFiles { mut files } => match files.len() {
            0 => {}
            1 => receive_file(files.remove(0), screens, cx)?,
            _ => import(files, screens, cx)?,
        },
        Event::Pasted { text } => receive_file(library::pasted(&text, cx)?, screens, cx)?,
        Event::Library { action: LibraryAction::AskForFiles } => cx.effects.push(Effect::PickFiles),
        Event::Study { action: StudyAction::Paste } => cx.effects.push(Effect::ReadClipboard),
        Event::FollowLink { url } => online::follow_link(&url, cx)?,

        // These do the same on every screen.
        Event::Dismiss | Event::TapBesidePrompt => cx.prompt = None,
        Event::Share { id } => library::share(id, cx)?,
        Event::AskDelete { id } => library::ask_delete(id, cx),
        Event::Delete { id } => {
            library::delete(id, cx)?;
            screens.deliver(Message::Refresh, cx)?;
        }
        Event::SetTheme { theme } => cx.change_settings(|new| new.theme = theme)?,
        Event::SetToggle { toggle, on } => cx.change_settings(|new| *new.flag(toggle) = on)?,
        Event::SetBoardStyle { style } => cx.change_settings(|new| new.board_style = style)?,
        Event::SetLanguage { tag } => {
            let language = tag.as_deref().and_then(Texts::tagged);
            if !language.unwrap_or(cx.display.system_texts).is_at_hand() {
                return Err(Failure::NotFetched);
            }
            cx.change_settings(|new| new.language = language)?;
        }
        Event::ForgetNetwork => {
            cx.networks.forget(&mut cx.store)?;
            screens.deliver(Message::Event(event), cx)?;
        }
        Event::DownloadLargeNetwork => {
            cx.withdraw_question();
            cx.networks.offer.iter_mut().for_each(Offer::download);
        }
        Event::RemoveLargeNetwork => cx.networks.offer.iter_mut().for_each(Offer::remove),
        Event::Browse { url } if url.starts_with("https://") => {
            cx.effects.push(Effect::OpenLink { url });
        }
        // The router has turned a press into its control's event.
        Event::Browse { .. } | Event::Press { .. } => {}

        // The rest is for the screen that is showing.
        Event::AskForRecord | Event::AskForNetwork => {
            cx.files.picker = None;
            screens.deliver(Message::Event(event), cx)?;
            if cx.files.picker.is_none() {
                cx.effects.push(Effect::PickFile);
            }
        }
        Event::Pointer { .. } | Event::Tap { .. } | Event::Click { .. } | Event::Key { .. }
            if cx.prompt.is_some() =>
        {
            screens.interrupt_gesture(cx);
        }
        Event::Pointer { .. }
        | Event::Zoom { .. }
        | Event::Tap { .. }
        | Event::Click { .. }
        | Event::Hover { .. }
        | Event::Key { .. }
        | Event::Pass
        | Event::Seek { .. } => feed_board(&event, screens, cx)?,
        Event::Coach { action } => coach(action, screens, cx)?,
        Event::Study { action } => screens.deliver(Message::Study(action), cx)?,
        Event::Online { action } => act_online(action, screens, cx)?,
        Event::Retry | Event::Choose { .. } => {
            cx.prompt.take_if(|prompt| prompt.offers_stand_in());
            screens.deliver(Message::Event(event), cx)?;
        }
        Event::Undo
        | Event::AskResign
        | Event::Resign
        | Event::Accept
        | Event::Resume
        | Event::PlayAgain
        | Event::Edit { .. }
        | Event::Start
        | Event::MeasureSpeed
        | Event::ShareFailureReport
        | Event::NoticesAllowed { .. }
        | Event::NoticesDenied
        | Event::Play { .. }
        | Event::Library { .. }
        | Event::ShowMore => screens.deliver(Message::Event(event), cx)?,
    }
    Ok(())
}

fn coach(action: CoachAction, screens: &mut Navigator, cx: &mut Context) -> Step {
    cx.withdraw_question();
    match action {
        CoachAction::OpenLesson { name } => cx.open(Route::Lesson(name)),
        CoachAction::OpenProblems { shelf } => cx.open(Route::Problem { set: shelf, index: None }),
        CoachAction::OpenProblem { shelf, index } => {
            cx.open(Route::Problem { set: shelf, index: index.try_into().ok() });
        }
        CoachAction::ShowProblems { shelf } => {
            cx.open(Route::ProblemSet { set: shelf, has_ended: false });
        }
        CoachAction::Review { id } => cx.open(Route::Review { id, moves: None }),
        action => screens.deliver(Message::Coach(action), cx)?,
    }
    Ok(())
}

fn act_online(action: OnlineAction, screens: &mut Navigator, cx: &mut Context) -> Step {
    cx.withdraw_question();
    match action {
        OnlineAction::UseServer { address } => online::use_server(&address, cx),
        OnlineAction::LogOut => online::log_out(cx),
        action => screens.deliver(Message::Online(action), cx),
    }
}

fn feed_board(event: &Event, screens: &mut Navigator, cx: &mut Context) -> Step {
    let screen = screens.stack.top(cx);
    let Content::Board(scene) = screen.view(cx) else { return Ok(()) };
    let mut input = scene.input;
    let intent = input.handle(event, &scene.target(&cx.display), &cx.display, &mut cx.effects);
    if let Some(own) = screen.input() {
        *own = input;
    }
    intent.map_or(Ok(()), |intent| screen.update(Message::Board(intent), cx))
}

fn fetched(id: i32, status: i32, body: String, screens: &mut Navigator, cx: &mut Context) -> Step {
    let Some((owner, response)) = cx.http.receive(id, status, body, &cx.account) else {
        return Ok(());
    };
    let forgotten = if response.is_logged_out() { cx.set_identity(None) } else { Ok(()) };
    screens.stack.deliver(owner, Message::Response(response), cx).and(forgotten)
}

/// A file that nobody asked for is told by its content.
fn receive_file(file: NamedFile, screens: &mut Navigator, cx: &mut Context) -> Step {
    let is_among_problems = matches!(
        screens.stack.top(cx).screen(),
        Screen::Problems | Screen::Problem | Screen::ProblemSet
    );
    let screen = match hoshi_library::kind_of(&file.bytes) {
        _ if file.failure.is_some() => return import(vec![file], screens, cx),
        FileKind::Problems => Screen::Problems,
        // A position with no solution can be either, so only here does the screen have a say.
        FileKind::Unclear if is_among_problems => Screen::Problems,
        _ if is_network(&file.bytes) => Screen::Settings,
        _ => return import(vec![file], screens, cx),
    };
    screens.go_to(screen, cx)?;
    let message = match screen {
        // A set with no title takes the name of its file.
        Screen::Problems => Message::Event(Event::OpenFiles { files: vec![file] }),
        _ => Message::File(file.bytes),
    };
    screens.deliver(message, cx)
}

/// An import that is under way takes them on, since a new screen would end it.
fn import(files: Vec<NamedFile>, screens: &mut Navigator, cx: &mut Context) -> Step {
    if screens.stack.depth_of(Screen::Import).is_none() {
        cx.open(Route::ImportFiles(files));
        return Ok(());
    }
    screens.go_to(Screen::Import, cx)?;
    screens.deliver(Message::Event(Event::OpenFiles { files }), cx)
}
