//! The tools of the Edit tab, and what a tap does with each.

use hoshi_record::{Cursor, EditError, IllegalMove, Mark, NodeId};
use hoshi_rules::{Color, Game, Move, Point};

use super::document::{Document, Kind};
use crate::api::{Control, Event, HapticCue, Prompt, Screen, StudyAction, StudyTool};
use crate::context::Context;
use crate::ui::board::{Key, KeyRow, Mode};
use crate::ui::draw::{Glyph, move_numbers};
use crate::ui::failure::{Failure, Step};
use crate::ui::texts::Texts;

/// So many nodes after a correction are checked, and so many of their illegal moves named.
const MAX_CHECKED: usize = 2_000;
const MAX_NAMED: usize = 12;

/// The tools that share a row of keys.
#[derive(Clone, Copy, PartialEq)]
enum Kit {
    Play,
    SetUp,
    Mark,
    Correct,
}

pub struct Editor {
    pub tool: StudyTool,
    /// Where the arrow that is being drawn begins.
    pub arrow_start: Option<Point>,
    /// While a move is being replaced, the position before it.
    pub before_move: Option<Game>,
}

impl Editor {
    pub fn with(tool: StudyTool, cursor: &Cursor) -> Editor {
        let mut editor = Editor { tool, arrow_start: None, before_move: None };
        if tool == StudyTool::ReplaceMove && cursor.is_at_move() {
            editor.before_move.insert(cursor.game().clone()).undo();
        } else if tool == StudyTool::ReplaceMove {
            editor.tool = StudyTool::FindMove;
        }
        editor
    }

    fn kit(&self) -> Kit {
        use StudyTool::*;
        match self.tool {
            Play => Kit::Play,
            AddBlack | AddWhite | Erase => Kit::SetUp,
            Triangle | Square | Circle | Cross | Label | Arrow => Kit::Mark,
            FindMove | ReplaceMove | InsertMove => Kit::Correct,
        }
    }

    pub fn mode(&self) -> Mode {
        match self.tool {
            StudyTool::Play | StudyTool::ReplaceMove | StudyTool::InsertMove => Mode::Move,
            _ => Mode::Touch,
        }
    }

    /// With a tool that corrects a move.
    pub fn correct(&mut self, played: Move, document: &mut Document, cx: &mut Context) -> Step {
        if self.tool == StudyTool::ReplaceMove {
            correct(document, cx, |cursor| cursor.replace_move(played))?;
            self.tool = StudyTool::FindMove;
        } else {
            correct(document, cx, |cursor| cursor.insert_move(cursor.game().to_move(), played))?;
        }
        cx.effects.tell_of_move(cx.texts(), document.cursor().game());
        Ok(())
    }

    /// Returns the point if it has a label, whose text is then to be typed.
    pub fn touch(
        &mut self,
        point: Point,
        document: &mut Document,
        cx: &mut Context,
    ) -> Result<Option<Point>, Failure> {
        let (cursor, marks) = (document.cursor(), document.cursor().marks());
        let toggled = |color| Some(color).filter(|&it| cursor.game().board()[point] != Some(it));
        let is_labelled =
            marks.iter().any(|mark| matches!(mark, Mark::Label(at, _) if *at == point));
        let change = match self.tool {
            StudyTool::AddBlack => Change::Stone(toggled(Color::Black)),
            StudyTool::AddWhite => Change::Stone(toggled(Color::White)),
            StudyTool::Erase => Change::Stone(None),
            StudyTool::Triangle => Change::Mark(Mark::Triangle(point)),
            StudyTool::Square => Change::Mark(Mark::Square(point)),
            StudyTool::Circle => Change::Mark(Mark::Circle(point)),
            StudyTool::Cross => Change::Mark(Mark::Cross(point)),
            StudyTool::Label if is_labelled => return Ok(Some(point)),
            StudyTool::Label => Change::Mark(Mark::Label(point, next_label(&marks))),
            StudyTool::Arrow => match self.arrow_start.take() {
                Some(start) if start == point => Change::NoMarks,
                Some(start) => Change::Mark(Mark::Arrow(start, point)),
                None => {
                    self.arrow_start = Some(point);
                    cx.effects.announce_status();
                    return Ok(None);
                }
            },
            _ => {
                let numbers = move_numbers(cursor.game(), cursor.move_number());
                if let Some((_, number)) = numbers.into_iter().find(|it| it.0 == point) {
                    document.walk(|cursor, _| {
                        while cursor.move_number() > number
                            || !cursor.is_at_move() && cursor.depth() > 0
                        {
                            cursor.back();
                        }
                    });
                    cx.effects.announce_status();
                }
                return Ok(None);
            }
        };
        document.edit(Kind::Ordinary, cx, |cursor| match change {
            Change::Stone(stone) => cursor.set_up([(point, stone)]),
            Change::Mark(mark) if !marks.contains(&mark) => cursor.add_mark(mark),
            Change::Mark(_) | Change::NoMarks => cursor.remove_marks(point),
        })?;
        cx.effects.haptic(HapticCue::Tick);
        Ok(None)
    }

    /// What a tap will do.
    pub fn advice(&self, cursor: &Cursor, texts: Texts) -> String {
        let color = texts.color(cursor.game().to_move());
        match self.tool {
            StudyTool::Play => texts.with("status-to-play", &[("name", color.into())]),
            StudyTool::AddBlack | StudyTool::AddWhite => texts.get("editing-stones"),
            StudyTool::Erase => texts.get("editing-erase"),
            StudyTool::Label => texts.get("editing-label"),
            StudyTool::Arrow if self.arrow_start.is_some() => texts.get("editing-arrow-end"),
            StudyTool::Arrow => texts.get("editing-arrow"),
            StudyTool::FindMove => texts.get("editing-find"),
            StudyTool::ReplaceMove => texts.get("editing-replace"),
            StudyTool::InsertMove => texts.with("editing-insert", &[("color", color.into())]),
            _ => texts.get("editing-mark"),
        }
    }

    pub fn rows(&self, document: &Document, texts: Texts) -> Vec<KeyRow> {
        let cursor = document.cursor();
        let choose = |message, tool| texts.study(message, StudyAction::ChooseTool { tool });
        let kit = |message, kit, tool, glyph| {
            Key::new(choose(message, tool).selected_if(self.kit() == kit), glyph)
        };
        let tool = |message, tool, glyph| {
            Key::new(choose(message, tool).selected_if(self.tool == tool), glyph)
        };
        let page = |message, screen, glyph| {
            Key::new(texts.study(message, StudyAction::ShowPage { screen }), glyph)
        };
        let key =
            |control: Control, is_enabled, glyph| Key::new(control.enabled_if(is_enabled), glyph);
        let pass = || Key::new(texts.control("action-pass", Event::Pass), Glyph::PASS);
        let to_move = cursor.game().to_move();
        let kits = vec![
            kit("tool-play", Kit::Play, StudyTool::Play, Glyph::Stone(to_move)),
            kit("tool-set-up", Kit::SetUp, StudyTool::AddBlack, Glyph::Stones),
            kit("tool-mark", Kit::Mark, StudyTool::Triangle, Glyph::TRIANGLE),
            kit("tool-correct", Kit::Correct, StudyTool::FindMove, Glyph::SWAP),
            key(texts.study("tool-undo", StudyAction::Undo), document.can_undo(), Glyph::UNDO),
            key(texts.study("tool-redo", StudyAction::Redo), document.can_redo(), Glyph::REDO),
        ];
        let own = match self.kit() {
            Kit::Play => vec![
                pass(),
                page("tool-comment", Screen::Comment, Glyph::COMMENT),
                page("tool-details", Screen::GameDetails, Glyph::DETAILS),
                key(
                    texts.study("tool-promote", StudyAction::Promote),
                    document.line().is_in_variation(cursor),
                    Glyph::PROMOTE,
                ),
                key(
                    texts.study("action-delete", StudyAction::DeleteBranch),
                    cursor.depth() > 0,
                    Glyph::BIN,
                ),
            ],
            Kit::SetUp => vec![
                tool("color-black", StudyTool::AddBlack, Glyph::Stone(Color::Black)),
                tool("color-white", StudyTool::AddWhite, Glyph::Stone(Color::White)),
                tool("tool-erase", StudyTool::Erase, Glyph::ERASER),
                Key::new(texts.study("tool-turn", StudyAction::SwitchTurn), Glyph::Stone(to_move)),
            ],
            Kit::Mark => vec![
                tool("tool-triangle", StudyTool::Triangle, Glyph::TRIANGLE),
                tool("tool-square", StudyTool::Square, Glyph::SQUARE),
                tool("tool-circle", StudyTool::Circle, Glyph::CIRCLE),
                tool("tool-cross", StudyTool::Cross, Glyph::CROSS),
                tool("tool-label", StudyTool::Label, Glyph::Text(next_label(&cursor.marks()))),
                tool("tool-arrow", StudyTool::Arrow, Glyph::ARROW),
            ],
            Kit::Correct => vec![
                tool("tool-find", StudyTool::FindMove, Glyph::FIND),
                key(
                    choose("tool-replace", StudyTool::ReplaceMove)
                        .selected_if(self.before_move.is_some()),
                    cursor.is_at_move(),
                    Glyph::SWAP,
                ),
                tool("tool-insert", StudyTool::InsertMove, Glyph::PLUS),
                key(
                    texts.study("tool-remove", StudyAction::RemoveMove),
                    cursor.is_at_move(),
                    Glyph::MINUS,
                ),
                key(pass().control, self.mode() == Mode::Move, Glyph::PASS),
            ],
        };
        let row = |id, keys| KeyRow { id, description: texts.get("tab-edit"), keys };
        vec![row("tools", own), row("kits", kits)]
    }
}

enum Change {
    Stone(Option<Color>),
    Mark(Mark),
    NoMarks,
}

/// The number after the highest, if the labels are numbers, and otherwise the first free letter.
fn next_label(marks: &[Mark]) -> String {
    let labels = marks.iter().filter_map(|mark| match mark {
        Mark::Label(_, text) => Some(text),
        _ => None,
    });
    if labels.clone().next_back().is_some_and(|last| last.parse::<u16>().is_ok()) {
        let highest = labels.flat_map(|text| text.parse::<u16>()).max();
        return (u32::from(highest.unwrap_or(0)) + 1).to_string();
    }
    let mut letters = ('A'..='Z').chain('a'..='z').map(String::from);
    letters
        .find(|letter| labels.clone().all(|text| text != letter))
        .unwrap_or_else(|| "1".to_owned())
}

/// Changes a move that others follow, and tells of those in its line that this has made illegal.
pub fn correct(
    document: &mut Document,
    cx: &mut Context,
    change: impl FnOnce(&mut Cursor) -> Result<(), EditError>,
) -> Step {
    let later = |document: &Document| -> Vec<NodeId> {
        document.line().ahead(document.cursor()).take(MAX_CHECKED).map(|node| node.id()).collect()
    };
    let followed = later(document);
    let before = document.cursor().illegal_moves(&followed);
    document.edit(Kind::Ordinary, cx, change)?;
    // Where a fork follows, the line that was being followed need not be the first.
    let own = document.cursor().node().id();
    let last = followed.last().and_then(|&id| document.record().tree.node(id));
    let mut line = Vec::from_iter(
        last.into_iter()
            .flat_map(|it| it.ancestors())
            .map(|it| it.id())
            .take_while(|&id| id != own),
    );
    line.reverse();
    let mut illegal = document.cursor().illegal_moves(&line);
    illegal.retain(|made| before.iter().all(|known| known.node != made.node));
    if !illegal.is_empty() {
        cx.prompt = Some(illegal_notice(&illegal, document.cursor().game(), cx.texts()));
    }
    Ok(())
}

fn illegal_notice(illegal: &[IllegalMove], game: &Game, texts: Texts) -> Prompt {
    let name =
        |made: &IllegalMove| texts.numbered_move(game.size(), made.number, made.color, made.played);
    let more = (illegal.len() > MAX_NAMED).then(|| "…".to_owned());
    let named = illegal.iter().take(MAX_NAMED).map(name).chain(more);
    Prompt::notice(
        texts,
        "editing-illegal-title",
        texts.lines(named.chain([texts.get("editing-illegal")])),
    )
}
