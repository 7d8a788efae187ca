//! The ways into the library, and out of it.

use crate::api::{Event, LibraryAction, Row, RowGroup, Screen, StudyAction};
use crate::context::Context;
use crate::controller::{Controller, Message};
use crate::route::Route;
use crate::ui::Content;
use crate::ui::failure::Step;
use crate::ui::rows::Menu;

pub struct ManageGames;

impl Controller for ManageGames {
    fn screen(&self) -> Screen {
        Screen::ManageGames
    }

    fn update(&mut self, message: Message, cx: &mut Context) -> Step {
        if let Message::Event(Event::Library { action: LibraryAction::Selecting { on } }) = message
        {
            cx.close();
            cx.open(Route::FindGames { is_selecting: on });
        }
        Ok(())
    }

    fn view(&self, cx: &Context) -> Content<'_> {
        let texts = cx.texts();
        let row =
            |label, note, event| Row::entry(texts.control(label, event), Some(texts.get(note)));
        let pick = || Event::Library { action: LibraryAction::AskForFiles };
        let select = Event::Library { action: LibraryAction::Selecting { on: true } };
        let games = vec![
            row("library-import", "library-import-note", pick()),
            row("library-paste", "library-paste-note", Event::Study { action: StudyAction::Paste }),
            row("library-select-games", "library-select-note", select),
        ];
        let backups = vec![
            row("library-back-up", "library-back-up-note", Event::Open { screen: Screen::Backup }),
            row("library-open-backup", "library-open-backup-note", pick()),
        ];
        let groups = vec![
            RowGroup::plain(games),
            RowGroup::headed(texts.get("library-backup-title"), backups),
        ];
        Menu { title: "library-manage-title", groups, footer: Vec::new() }.into()
    }
}
