//! Making a backup, and handing it to the user.

use hoshi_library::{Backup, BackupError, date_of};

use super::{MAX_FILE_MEGABYTES, button};
use crate::api::{Effect, Event, LibraryAction, RowGroup, Screen};
use crate::context::Context;
use crate::controller::{Controller, Message};
use crate::services::network_file::MAX_FILE_BYTES;
use crate::ui::Content;
use crate::ui::failure::{Failure, Step};
use crate::ui::rows::{Menu, note};

pub struct BackupScreen {
    backup: Backup,
    /// The file that was finished last, until the next is begun.
    file: Option<Vec<u8>>,
}

impl BackupScreen {
    pub fn open(cx: &mut Context) -> Result<BackupScreen, Failure> {
        let offset = cx.display.environment.utc_offset_minutes;
        let backup = Backup::new(MAX_FILE_BYTES, cx.clock.now(), offset);
        let mut screen = BackupScreen { backup, file: None };
        screen.work(cx)?;
        Ok(screen)
    }

    fn work(&mut self, cx: &mut Context) -> Step {
        self.file = self.backup.step(&mut cx.store).map_err(|error| match error {
            BackupError::Store(error) => Failure::Store(error),
            BackupError::TooLarge { megabytes } => Failure::Library {
                title: "library-backup-failed-title",
                text: cx.texts().with("library-backup-limit", &[("size", megabytes.into())]),
            },
        })?;
        self.offer(cx);
        Ok(())
    }

    fn is_in_parts(&self) -> bool {
        self.backup.parts() > 1 || !self.backup.is_done()
    }

    fn offer(&self, cx: &mut Context) {
        let Some(bytes) = self.file.clone() else { return };
        let date = date_of(cx.clock.now(), cx.display.environment.utc_offset_minutes);
        let part = if self.is_in_parts() {
            format!("-part-{}", self.backup.parts())
        } else {
            String::new()
        };
        let file_name = format!("hoshi-backup-{date}{part}.zip");
        cx.effects.push(Effect::ShareFile {
            file_name,
            media_type: "application/zip".to_owned(),
            bytes,
        });
    }
}

impl Controller for BackupScreen {
    fn screen(&self) -> Screen {
        Screen::Backup
    }

    fn update(&mut self, message: Message, cx: &mut Context) -> Step {
        let goes_on = match message {
            Message::Event(Event::Tick) => self.file.is_none(),
            Message::Event(Event::Library { action: LibraryAction::NextPart }) => {
                !self.backup.is_done()
            }
            Message::Event(Event::Library { action: LibraryAction::SaveBackup }) => {
                self.offer(cx);
                false
            }
            _ => false,
        };
        if goes_on { self.work(cx).inspect_err(|_| cx.close()) } else { Ok(()) }
    }

    fn sync(&mut self, cx: &mut Context) {
        if self.file.is_none() {
            cx.wake_in(0);
        }
    }

    fn keeps_awake(&self, _cx: &Context) -> bool {
        self.file.is_none()
    }

    fn view(&self, cx: &Context) -> Content<'_> {
        let (texts, (done, total), left_out) =
            (cx.texts(), self.backup.progress(), self.backup.left_out());
        let save = button(texts, "library-save", LibraryAction::SaveBackup);
        let (news, footer) = if self.file.is_none() {
            let counts = [("done", done.into()), ("total", total.into())];
            let stop = texts.control("action-stop", Event::Back);
            (texts.with("library-backing-up", &counts), vec![stop])
        } else if self.backup.is_done() {
            let ready = texts.with("library-backup-ready", &[("count", (total - left_out).into())]);
            (ready, vec![texts.control("library-done", Event::Back), save.primary()])
        } else {
            let part =
                [("number", self.backup.parts().into()), ("size", MAX_FILE_MEGABYTES.into())];
            let next = button(texts, "library-next-part", LibraryAction::NextPart);
            (texts.with("library-backup-part", &part), vec![save, next.primary()])
        };
        let left_out =
            (left_out > 0).then(|| texts.with("library-left-out", &[("count", left_out.into())]));
        let news = RowGroup::paragraph(texts.lines([news].into_iter().chain(left_out)));
        let groups = vec![news, note(texts, "library-backup-contents")];
        Menu { title: "library-backup-title", groups, footer }.into()
    }
}
