//! The choices for an empty study board.

use hoshi_library::date_of;
use hoshi_record::{Info, Record};
use hoshi_rules::{Size, traditional_handicap_points};

use crate::api::{Event, NameField, Row, RowGroup, Screen, StudyAction, TextKind};
use crate::context::Context;
use crate::controller::{Controller, Message};
use crate::route::Route;
use crate::ui::Content;
use crate::ui::failure::Step;
use crate::ui::rows::{Field, Menu, choice};
use crate::ui::terms_form::TermsForm;
use crate::ui::words::{MAX_NAME_LENGTH, sanitize};

pub struct NewStudy {
    is_recording: bool,
    form: TermsForm,
    names: [Field; 2],
}

impl Default for NewStudy {
    fn default() -> NewStudy {
        let mut form = TermsForm::of_any_size();
        form.set_size(Size::NINETEEN);
        let names = [(NameField::Black, "new-black-name"), (NameField::White, "new-white-name")];
        let names =
            names.map(|(name, label)| Field::new(name, label, TextKind::Name, MAX_NAME_LENGTH));
        NewStudy { is_recording: false, form, names }
    }
}

impl NewStudy {
    fn start(&self, cx: &mut Context) {
        let terms = self.form.terms;
        let stones = traditional_handicap_points(terms.size, terms.handicap).unwrap_or_default();
        let Ok(game) =
            (if stones.is_empty() { terms.start() } else { Ok(terms.start_with(&stones)) })
        else {
            return;
        };
        let mut info = Info { rules: terms.rules, ..Info::default() };
        if self.is_recording {
            info.names = self.names.each_ref().map(|it| sanitize(it.text.trim(), MAX_NAME_LENGTH));
            info.date = date_of(cx.clock.now(), cx.display.environment.utc_offset_minutes);
        }
        let record = Box::new(Record::from_game(&game, info));
        cx.start(Route::UnsavedStudy { record, is_recording: self.is_recording });
    }
}

impl Controller for NewStudy {
    fn screen(&self) -> Screen {
        Screen::NewStudy
    }

    fn update(&mut self, message: Message, cx: &mut Context) -> Step {
        match message {
            Message::Study(StudyAction::ChooseRecording { on }) => self.is_recording = on,
            Message::Event(Event::Choose { choice }) => self.form.choose(choice),
            Message::Event(Event::Edit { field, text }) => {
                self.names.iter_mut().for_each(|name| name.edit(field, &text));
            }
            Message::Event(Event::Start) => self.start(cx),
            _ => {}
        }
        Ok(())
    }

    fn view(&self, cx: &Context) -> Content<'_> {
        let texts = cx.texts();
        let purpose = |on| Event::Study { action: StudyAction::ChooseRecording { on } };
        let purposes = [("free", "purpose-free", false), ("record", "purpose-record", true)];
        let purposes = purposes.map(|(id, label, on)| (id, texts.get(label), purpose(on)));
        let note = if self.is_recording { "purpose-record-note" } else { "purpose-free-note" };
        let first = vec![
            choice(texts, "new-purpose", &purpose(self.is_recording), purposes),
            Row::Paragraph { text: texts.get(note) },
        ];
        let names = self.names.iter().map(|name| name.row(texts)).collect();
        let mut groups = vec![RowGroup::plain(first), RowGroup::plain(self.form.size_rows(texts))];
        groups.extend(self.is_recording.then(|| RowGroup::headed(texts.get("new-names"), names)));
        groups.push(self.form.details(texts));
        let footer = vec![
            texts.study("menu-paste", StudyAction::Paste),
            texts.control("purpose-start", Event::Start).primary(),
        ];
        Menu { title: "title-study", groups, footer }.into()
    }
}
