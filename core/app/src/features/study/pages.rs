//! The menu and the forms that cover the study board.

use hoshi_record::{Cursor, EditError, Info, Mark};
use hoshi_rules::{Color, Point, Score};

use super::document::{Document, Kind};
use super::notes::{MAX_COMMENT_LENGTH, MAX_FACT_LENGTH};
use crate::api::{
    Event, GameChoice, Lineup, NameField, Row, RowGroup, Screen, SettingToggle, StudyAction,
    TextKind,
};
use crate::context::Context;
use crate::ui::draw::MAX_LABEL_LENGTH;
use crate::ui::failure::Step;
use crate::ui::rows::{Field, Menu, choice, link};
use crate::ui::terms_form::TermsForm;
use crate::ui::texts::Texts;
use crate::ui::words::{sanitize, sanitize_lines};

/// Each with its label, and its property in SGF.
const FACTS: [(NameField, &str, &str); 10] = [
    (NameField::Result, "details-result", "RE"),
    (NameField::Black, "new-black-name", "PB"),
    (NameField::BlackRank, "details-black-rank", "BR"),
    (NameField::White, "new-white-name", "PW"),
    (NameField::WhiteRank, "details-white-rank", "WR"),
    (NameField::Date, "details-date", "DT"),
    (NameField::Tournament, "details-event", "EV"),
    (NameField::Round, "details-round", "RO"),
    (NameField::Place, "details-place", "PC"),
    (NameField::GameName, "details-title", "GN"),
];

pub enum Page {
    Menu { has_original: bool },
    Details(Vec<Field>),
    Comment(Field),
    Label(Point, Field),
}

/// The place of a fact that [`Info`] holds.
fn of_info(info: &mut Info, name: NameField) -> Option<&mut String> {
    Some(match name {
        NameField::Black => &mut info.names[0],
        NameField::White => &mut info.names[1],
        NameField::BlackRank => &mut info.ranks[0],
        NameField::WhiteRank => &mut info.ranks[1],
        NameField::Date => &mut info.date,
        NameField::Result => &mut info.result,
        _ => return None,
    })
}

/// A text that is longer than the limit already is not cut short by an edit.
fn field(name: NameField, label: &'static str, kind: TextKind, limit: usize, text: &str) -> Field {
    Field::new(name, label, kind, limit.max(text.chars().count())).filled(text)
}

impl Page {
    pub fn details(cursor: &Cursor) -> Page {
        let (record, mut info) = (cursor.record(), cursor.record().info.clone());
        Page::Details(Vec::from(FACTS.map(|(name, label, property)| {
            let text = of_info(&mut info, name).cloned().unwrap_or_else(|| record.fact(property));
            field(name, label, TextKind::Name, MAX_FACT_LENGTH, &sanitize(&text, usize::MAX))
        })))
    }

    pub fn comment(cursor: &Cursor) -> Page {
        let own = cursor.node().values("C").filter(|_| !cursor.has_moves_left());
        let text = sanitize_lines(&Vec::from_iter(own).join("\n"), usize::MAX);
        Page::Comment(field(
            NameField::Comment,
            "title-comment",
            TextKind::Prose,
            MAX_COMMENT_LENGTH,
            &text,
        ))
    }

    pub fn label(point: Point, cursor: &Cursor) -> Page {
        let text = cursor.marks().into_iter().find_map(|mark| match mark {
            Mark::Label(at, text) if at == point => Some(sanitize(&text, usize::MAX)),
            _ => None,
        });
        let text = text.unwrap_or_default();
        Page::Label(
            point,
            field(NameField::Label, "tool-label", TextKind::Verbatim, MAX_LABEL_LENGTH, &text),
        )
    }

    pub fn screen(&self) -> Screen {
        match self {
            Page::Menu { .. } => Screen::StudyMenu,
            Page::Details(_) => Screen::GameDetails,
            Page::Comment(_) | Page::Label(..) => Screen::Comment,
        }
    }

    /// Each letter is saved as it is typed.
    pub fn type_in(
        &mut self,
        name: NameField,
        text: &str,
        document: &mut Document,
        cx: &mut Context,
    ) -> Step {
        let (fields, point) = match self {
            Page::Menu { .. } => return Ok(()),
            Page::Details(fields) => (&mut fields[..], None),
            Page::Comment(field) => (std::slice::from_mut(field), None),
            Page::Label(point, field) => (std::slice::from_mut(field), Some(*point)),
        };
        let Some(field) = fields.iter_mut().find(|field| field.name == name) else { return Ok(()) };
        let typed = field.clone().filled(text);
        let text = match name {
            NameField::Comment => sanitize_lines(&typed.text, usize::MAX),
            _ => sanitize(&typed.text, usize::MAX).trim().to_owned(),
        };
        document.edit(Kind::Typing(name), cx, |cursor| match point {
            Some(point) if text.is_empty() => cursor.remove_marks(point),
            Some(point) => cursor.add_mark(Mark::Label(point, text)),
            None if name == NameField::Comment => cursor.set_comment(&text),
            None => set_fact(cursor, name, text),
        })?;
        *field = typed;
        Ok(())
    }

    pub fn view(&self, document: &Document, may_play_on: bool, cx: &Context) -> Menu {
        let texts = cx.texts();
        let (title, groups) = match self {
            Page::Menu { has_original } => {
                ("title-study", menu(document, *has_original, may_play_on, cx))
            }
            Page::Details(fields) => {
                ("title-details", details(fields, &document.record().info, texts))
            }
            Page::Comment(field) | Page::Label(_, field) => {
                ("tab-edit", vec![RowGroup::plain(vec![field.row(texts)])])
            }
        };
        Menu { title, groups, footer: vec![texts.control("action-done", Event::Back).primary()] }
    }
}

fn set_fact(cursor: &mut Cursor, name: NameField, text: String) -> Result<(), EditError> {
    let mut info = cursor.record().info.clone();
    match of_info(&mut info, name) {
        Some(fact) => *fact = text,
        None => {
            return FACTS
                .iter()
                .filter(|it| it.0 == name)
                .try_for_each(|it| cursor.set_fact(it.2, &text));
        }
    }
    cursor.set_info(info)
}

/// The komi or the rules.
pub fn choose(choice: GameChoice, document: &mut Document, cx: &mut Context) -> Step {
    let mut info = document.record().info.clone();
    match choice {
        GameChoice::Komi { points } => info.komi = Score::from_f64(points).unwrap_or(info.komi),
        GameChoice::Rules { name } => info.rules = name.parse().unwrap_or(info.rules),
        _ => {}
    }
    document.edit(Kind::Ordinary, cx, |cursor| cursor.set_info(info))
}

fn details(fields: &[Field], info: &Info, texts: Texts) -> Vec<RowGroup> {
    let typed = |text: &str| Event::Edit { field: NameField::Result, text: text.to_owned() };
    let wins = Color::BOTH
        .map(|color| (color.name(), texts.color(color), typed(&format!("{}+R", color.letter()))));
    let resigned = choice(texts, "details-resignation", &typed(&info.result), wins);
    let mut rows = fields.iter().map(|field| match field.name {
        NameField::Result => field.row_with_placeholder(texts, texts.get("details-result-example")),
        _ => field.row(texts),
    });
    let result = rows.next().into_iter().chain([resigned]).collect();
    let mut form = TermsForm::default();
    (form.terms.komi, form.terms.rules) = (info.komi, info.rules);
    [result, rows.by_ref().take(4).collect(), rows.collect(), form.komi_and_rules(texts)]
        .map(RowGroup::plain)
        .into()
}

fn menu(document: &Document, has_original: bool, may_play_on: bool, cx: &Context) -> Vec<RowGroup> {
    let texts = cx.texts();
    let entry = |message, action, is_enabled| {
        Row::entry(texts.study(message, action).enabled_if(is_enabled), None)
    };
    let on = cx.display.settings.move_numbers;
    let numbers = Event::SetToggle { toggle: SettingToggle::MoveNumbers, on: !on };
    let read = vec![
        entry("title-details", StudyAction::ShowPage { screen: Screen::GameDetails }, true),
        entry("menu-guess", StudyAction::Guess { on: true }, document.line().moves > 0),
        Row::Switch {
            control: texts.control("setting-numbers", numbers).selected_if(on),
            detail: texts.get("setting-numbers-note"),
        },
    ];
    let play_on = vec![
        entry(
            "home-computer",
            StudyAction::PlayOn { lineup: Lineup::AgainstComputer },
            may_play_on,
        ),
        entry("home-people", StudyAction::PlayOn { lineup: Lineup::TwoPeople }, may_play_on),
    ];
    let share = vec![
        entry("menu-share-record", StudyAction::ShareRecord, true),
        entry("menu-share-diagram", StudyAction::ShareDiagram, true),
        entry("menu-copy", StudyAction::Copy, true),
        entry("menu-paste", StudyAction::Paste, true),
    ];
    let original = has_original.then(|| entry("menu-original", StudyAction::OpenOriginal, true));
    let rest = original.into_iter().chain([link(texts, "title-settings", Screen::Settings)]);
    vec![
        RowGroup::plain(read),
        RowGroup::headed(texts.get("menu-play-on"), play_on),
        RowGroup::headed(texts.get("action-share"), share),
        RowGroup::plain(rest.collect()),
    ]
}
