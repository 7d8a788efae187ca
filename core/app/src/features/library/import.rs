//! Files on their way into the library, and what came of them.

use std::collections::BTreeSet;

use hoshi_library::{FileError, Import, Source, games_in_backup};

use super::line::{self, Line, PAGE};
use super::sharing::Sharing;
use super::{button, import_words};
use crate::api::{Event, LibraryAction, NamedFile, Row, RowGroup, Screen};
use crate::context::Context;
use crate::controller::{Controller, Message};
use crate::route::Route;
use crate::services::network_file::MAX_FILE_BYTES;
use crate::ui::Content;
use crate::ui::failure::{Failure, Step};
use crate::ui::rows::Menu;
use crate::ui::settings::Settings;

const MAX_FAILURES_NAMED: usize = 100;

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    /// A backup of so many games changes the win counts too, so the user is asked first.
    Asking(usize),
    Running,
    Stopped,
    Done,
}

pub struct ImportScreen {
    import: Import,
    stage: Stage,
    /// The first games, once it has ended.
    lines: Vec<Line>,
    sharing: Sharing,
}

impl ImportScreen {
    /// `None` if it is over at once, with nothing to report.
    pub fn open(files: Vec<NamedFile>, cx: &mut Context) -> Result<Option<ImportScreen>, Failure> {
        let mut screen = ImportScreen::new(cx);
        screen.take(files, cx)?;
        screen.leave_if_single(cx).transpose().map(|left| left.is_none().then_some(screen))
    }

    fn new(cx: &Context) -> ImportScreen {
        let import = Import::new([], cx.clock.now(), cx.display.environment.utc_offset_minutes);
        ImportScreen {
            import,
            stage: Stage::Running,
            lines: Vec::new(),
            sharing: Sharing::default(),
        }
    }

    fn take(&mut self, files: Vec<NamedFile>, cx: &mut Context) -> Step {
        // A lone file has been told by its content already, or was picked as a game.
        self.import.tells_problems |= files.len() > 1;
        let backups = files.iter().filter_map(|file| games_in_backup(&file.bytes));
        if let Some(games) = backups.reduce(|sum, games| sum + games) {
            self.stage = Stage::Asking(games);
        }
        // A shell stops reading just past the limit, so a file that reaches it is not whole.
        let mut read = 0;
        self.import.add(files.into_iter().map(|NamedFile { name, bytes, failure }| {
            read += bytes.len();
            match failure {
                _ if read > MAX_FILE_BYTES => Source::failed(
                    &name,
                    FileError::TooLarge { megabytes: super::MAX_FILE_MEGABYTES },
                ),
                Some(cause) => Source::failed(&name, FileError::Unavailable(cause)),
                None => Source::bytes(&name, bytes),
            }
        }));
        self.work(cx)
    }

    fn work(&mut self, cx: &mut Context) -> Step {
        if self.stage != Stage::Running {
            return Ok(());
        }
        let has_more = self.import.step(&mut cx.store);
        let report = &mut self.import.report;
        report.skipped.retain(|skipped| !matches!(skipped.cause, FileError::Unrelated));
        report.skipped.truncate(MAX_FAILURES_NAMED);
        if report.backups > 0 {
            cx.store.settings().iter().for_each(|it| cx.display.apply(Settings::from_stored(it)));
            cx.refresh_statistics();
        }
        self.stage = match has_more {
            Ok(true) => return Ok(()),
            Ok(false) => Stage::Done,
            Err(_) => Stage::Stopped,
        };
        has_more?;
        self.load(cx)
    }

    /// One file of one game opens on the board, and one that cannot be read needs only a prompt.
    fn leave_if_single(&mut self, cx: &mut Context) -> Option<Step> {
        let report = &mut self.import.report;
        if self.stage != Stage::Done || report.files != 1 || report.backups > 0 {
            return None;
        }
        match (&report.ids[..], report.failed) {
            (&[id], 0) => cx.open(Route::Replay { id, moves: None }),
            ([], 1) => return Some(Err(import_words::failure(report.skipped.pop()?, cx.texts()))),
            _ => return None,
        }
        Some(Ok(()))
    }

    /// In the order of the files, and each once.
    fn games(&self) -> impl Iterator<Item = i64> {
        let mut seen = BTreeSet::new();
        self.import.report.ids.iter().copied().filter(move |&id| seen.insert(id))
    }

    fn load(&mut self, cx: &Context) -> Step {
        if matches!(self.stage, Stage::Stopped | Stage::Done) {
            self.lines = line::load(&Vec::from_iter(self.games().take(PAGE)), &cx.store)?;
        }
        Ok(())
    }

    fn hear(&mut self, event: Event, cx: &mut Context) -> Step {
        match (event, self.stage) {
            (Event::OpenFiles { files }, Stage::Stopped | Stage::Done) => {
                *self = ImportScreen::new(cx);
                self.take(files, cx)
            }
            (Event::OpenFiles { files }, _) => self.take(files, cx),
            (Event::Tick, _) if self.sharing.is_running() => self.sharing.work(cx),
            (Event::Tick, _) => self.work(cx),
            (Event::Library { action: LibraryAction::RestoreBackup }, Stage::Asking(_)) => {
                self.stage = Stage::Running;
                self.work(cx)
            }
            (Event::Library { action: LibraryAction::Stop }, Stage::Running) => {
                self.stage = Stage::Stopped;
                self.load(cx)
            }
            (Event::Library { action: LibraryAction::Stop }, _) => {
                self.sharing = Sharing::default();
                Ok(())
            }
            (
                Event::Library { action: LibraryAction::ShareGames },
                Stage::Stopped | Stage::Done,
            ) => self.sharing.start(self.games().collect(), cx),
            _ => Ok(()),
        }
    }

    fn news(&self, cx: &Context) -> String {
        let (texts, report) = (cx.texts(), &self.import.report);
        let counts = [("done", report.files_begun.into()), ("total", report.files.into())];
        let first = match self.stage {
            Stage::Asking(games) => {
                return texts.with("library-ask-restore", &[("count", games.into())]);
            }
            Stage::Running if report.files > 1 => {
                Some(texts.with("library-reading-files", &counts))
            }
            Stage::Running => Some(texts.get("library-reading")),
            Stage::Stopped => Some(texts.get("library-stopped")),
            Stage::Done => (report.backups > 0).then(|| texts.get("library-restored")),
        };
        texts.lines(first.into_iter().chain(import_words::counts(report, texts)))
    }
}

impl Controller for ImportScreen {
    fn screen(&self) -> Screen {
        Screen::Import
    }

    fn update(&mut self, message: Message, cx: &mut Context) -> Step {
        let was_running = self.stage == Stage::Running;
        match message {
            Message::Refresh => self.load(cx)?,
            Message::Event(event) => self.hear(event, cx)?,
            _ => return Ok(()),
        }
        if let Some(outcome) = self.leave_if_single(cx) {
            cx.close();
            return outcome;
        }
        if was_running && self.stage != Stage::Running {
            cx.effects.announce(self.news(cx));
        }
        Ok(())
    }

    fn sync(&mut self, cx: &mut Context) {
        if self.keeps_awake(cx) {
            cx.wake_in(0);
        }
    }

    fn keeps_awake(&self, _cx: &Context) -> bool {
        self.stage == Stage::Running || self.sharing.is_running()
    }

    fn view(&self, cx: &Context) -> Content<'_> {
        let (texts, report) = (cx.texts(), &self.import.report);
        let mut groups = vec![RowGroup::paragraph(self.news(cx))];
        if report.failed > 0 {
            let named = report
                .skipped
                .iter()
                .map(|it| Row::Paragraph { text: import_words::skipped(it, texts) });
            let heading = texts.with("library-failed", &[("count", report.failed.into())]);
            groups.push(RowGroup::headed(heading, named.collect()));
        }
        let mut games = line::groups(self.lines.iter().map(|line| line.row(cx)));
        if report.failed > 0 {
            let heading = texts.get("title-saved-games");
            groups.extend(games.next().map(|first| RowGroup::headed(heading, first.rows)));
        }
        groups.extend(games);
        let footer = match self.stage {
            _ if self.sharing.is_running() => vec![self.sharing.stop_button(texts)],
            Stage::Asking(_) => vec![
                texts.control("action-cancel", Event::Back),
                button(texts, "library-restore", LibraryAction::RestoreBackup).primary(),
            ],
            Stage::Running => vec![button(texts, "action-stop", LibraryAction::Stop)],
            Stage::Stopped | Stage::Done => {
                let share = button(texts, "library-share-all", LibraryAction::ShareGames);
                let share = (self.lines.len() > 1 && report.backups == 0).then_some(share);
                let list = texts.opener("title-saved-games", Screen::SavedGames).primary();
                share.into_iter().chain([list]).collect()
            }
        };
        let is_backup = report.backups > 0 || matches!(self.stage, Stage::Asking(_));
        let title = if is_backup { "library-backup-title" } else { "library-import-title" };
        Menu { title, groups, footer }.into()
    }
}
