//! What the study board shows.

use hoshi_record::Node;
use hoshi_rules::Color;

use super::screen::StudyScreen;
use super::{ask_desk, notes};
use crate::api::{
    CoachAction, Control, ControlIcon, Event, Phase, Row, RowGroup, Screen, StudyAction,
    StudyQuestion, StudyTab,
};
use crate::context::Context;
use crate::services::records::result_of;
use crate::ui::board::{Desk, Key, KeyRow, Mode, Needs, Scene, TreeView};
use crate::ui::draw::{Glyph, Sign};
use crate::ui::texts::Texts;
use crate::ui::words::lone_person;

const TABS: [(&str, StudyTab, Glyph); 4] = [
    ("tab-read", StudyTab::Read, Glyph::COMMENT),
    ("tab-tree", StudyTab::Tree, Glyph::TREE),
    ("tab-edit", StudyTab::Edit, Glyph::PENCIL),
    ("tab-ask", StudyTab::Ask, Glyph::ENGINE),
];

pub fn scene<'a>(study: &'a StudyScreen, cx: &Context) -> Scene<'a> {
    let (texts, document, tab) = (cx.texts(), &study.document, study.tab);
    let (cursor, line) = (document.cursor(), document.line());
    let mut scene = board(study, cx);
    let tab_key = |(message, tab, glyph)| {
        Key::new(
            texts.study(message, StudyAction::ShowTab { tab }).selected_if(study.tab == tab),
            glyph,
        )
    };
    let mut desk = Desk {
        tabs: KeyRow {
            id: "tabs",
            description: texts.get("title-study"),
            keys: TABS.map(tab_key).into(),
        },
        rows: Vec::new(),
        has_slider: false,
        tree: Some(TreeView { cursor, line: &line.nodes }),
        has_text: false,
        page: format!("{tab:?} {}", cursor.node().id().to_bits()),
    };
    if tab != StudyTab::Ask {
        notes::mark(cursor, &mut scene.marks);
    }
    match (tab, &study.guesser, &study.trial) {
        (StudyTab::Read, Some(guesser), _) => {
            scene.marks.sign(guesser.wrong.iter().copied(), Sign::Mistake(scene.game.to_move()));
            scene.status = guesser.status(document, texts);
            scene.details = notes::groups(cursor, &scene.names, texts);
            let stop = texts.study("action-stop", StudyAction::Guess { on: false });
            desk.rows.push(KeyRow {
                id: "guessing",
                description: texts.get("menu-guess"),
                keys: vec![Key::new(stop, Glyph::CROSS)],
            });
            desk.tree = None;
        }
        (StudyTab::Read, _, Some(trial)) => desk.rows.push(trial.show(document, &mut scene, texts)),
        (StudyTab::Read, ..) => {
            notes::mark_branches(cursor, &mut scene.marks);
            scene.details = notes::groups(cursor, &scene.names, texts);
            desk.rows.push(reading_keys(study, texts));
            (desk.has_slider, desk.has_text) = (true, true);
        }
        (StudyTab::Edit, ..) => {
            notes::mark_branches(cursor, &mut scene.marks);
            scene.marks.sign(study.editor.arrow_start, Sign::Hint);
            if let Some(turn) =
                cursor.game().turns().last().filter(|_| study.editor.before_move.is_some())
            {
                scene.marks.sign(turn.played.point(), Sign::Mistake(turn.color));
            }
            scene.status =
                texts.lines([last_step(study, texts), study.editor.advice(cursor, texts)]);
            desk.rows = study.editor.rows(document, texts);
        }
        (StudyTab::Ask, ..) => {
            desk.tree = None;
            match study.permit(cx) {
                Ok(_) => desk.rows = ask_desk::show(&study.asker, &mut scene, texts),
                Err(reason) => show_lock(reason, document.awaits_result(), &mut scene, texts),
            }
        }
        _ => notes::mark_branches(cursor, &mut scene.marks),
    }
    let is_on_candidate = !scene.marks.markup.line.is_empty() && scene.input.ghost.is_none();
    let scene = Scene { desk: Some(desk), ..scene };
    if is_on_candidate { scene } else { scene.with_input_status(&cx.display) }
}

/// All that the tabs have in common.
fn board<'a>(study: &'a StudyScreen, cx: &Context) -> Scene<'a> {
    let (texts, document) = (cx.texts(), &study.document);
    let (cursor, line, question) = (document.cursor(), document.line(), study.asker.question);
    let (game, count, mode) = match study.tab {
        StudyTab::Edit => (study.editor.before_move.as_ref(), None, study.editor.mode()),
        StudyTab::Ask if question == StudyQuestion::Count => {
            (None, study.asker.findings.count.as_ref(), Mode::Touch)
        }
        StudyTab::Ask if question == StudyQuestion::Life => (None, None, Mode::Touch),
        _ => (None, None, Mode::Move),
    };
    let step = |message, forward, icon, is_enabled| {
        texts.study(message, StudyAction::Step { forward }).with_icon(icon).enabled_if(is_enabled)
    };
    let (moves, players) = (cursor.move_number(), study.players.as_ref());
    Scene {
        needs: Needs {
            players: true,
            details: true,
            prose: study.has_comments,
            ..Needs::default()
        },
        names_points: study.trial.is_some() || study.tab == StudyTab::Ask,
        phase: Phase::Replay,
        title: match study.trial {
            Some(_) => texts.get("title-variation"),
            None => texts.move_title(moves, line.moves),
        },
        moves: moves - usize::from(game.is_some()),
        slider: Some(line.moves),
        names: study.names(texts),
        computers: [0, 1].map(|at| players.is_some_and(|both| both[at].is_computer())),
        near: players.and_then(lone_person).unwrap_or(study.near),
        status: texts.lines([last_step(study, texts)].into_iter().chain(outlook(study, texts))),
        result: result_of(&document.record().info.result),
        controls: vec![
            step("action-previous", false, ControlIcon::Previous, cursor.depth() > 0 || moves > 0),
            step("action-next", true, ControlIcon::Next, !line.is_at_end(cursor)),
        ],
        tools: tools(study, texts),
        ..Scene::counted(&cx.display, game.unwrap_or(cursor.game()), count, study.input, mode)
    }
}

fn tools(study: &StudyScreen, texts: Texts) -> Vec<Control> {
    let can_review = study.document.line().moves > 0 && !study.document.awaits_result();
    let review = texts.coach("action-review", CoachAction::Review { id: study.id().unwrap_or(0) });
    let review =
        review.with_icon(ControlIcon::Review).enabled_if(can_review && study.id().is_some());
    let share = texts.study("action-share", StudyAction::ShareRecord).with_icon(ControlIcon::Share);
    let more = texts.study("action-menu", StudyAction::ShowPage { screen: Screen::StudyMenu });
    let review = study.trial.is_none().then_some(review);
    review.into_iter().chain([share, more.with_icon(ControlIcon::Menu)]).collect()
}

fn last_step(study: &StudyScreen, texts: Texts) -> String {
    let (cursor, info) = (study.document.cursor(), &study.document.record().info);
    texts.last_turn(cursor.game()).unwrap_or_else(|| match cursor.depth() {
        0 => texts.terms(info.rules, info.handicap, info.komi),
        _ => texts.get("spoken-node-setup"),
    })
}

/// What lies ahead, or how it ended.
fn outlook(study: &StudyScreen, texts: Texts) -> Option<String> {
    let (cursor, line) = (study.document.cursor(), study.document.line());
    let variations = cursor.node().children().count();
    if variations > 1 && !cursor.has_moves_left() {
        return Some(texts.with("note-variations", &[("count", variations.into())]));
    }
    if line.is_in_variation(cursor) {
        return Some(texts.get("title-variation"));
    }
    let result = match study.players.as_ref().zip(study.outcome) {
        _ if !line.is_at_end(cursor) => None,
        Some((players, outcome)) => Some(texts.outcome(players, outcome)),
        None => result_of(&cursor.record().info.result)
            .map(|it| texts.with("replay-result", &[("result", it.into())])),
    };
    let taken = Color::BOTH.map(|color| cursor.game().captures(color));
    let captures = [("black", taken[0].into()), ("white", taken[1].into())];
    result.or_else(|| (taken != [0, 0]).then(|| texts.with("note-captures", &captures)))
}

fn reading_keys(study: &StudyScreen, texts: Texts) -> KeyRow {
    let (cursor, line) = (study.document.cursor(), study.document.line());
    let jump = |message, is_wanted: fn(Node<'_>) -> bool, glyph| {
        let next = line.next(cursor, is_wanted);
        let node = next.unwrap_or(cursor.node().id()).to_bits().cast_signed();
        Key::new(texts.study(message, StudyAction::GoTo { node }).enabled_if(next.is_some()), glyph)
    };
    let is_playing = study.next_step_at.is_some();
    let autoplay = Event::Study { action: StudyAction::Autoplay { on: !is_playing } };
    let autoplay = texts.control("note-autoplay", autoplay).selected_if(is_playing);
    let keys = [
        Key::new(
            autoplay.enabled_if(!line.is_at_end(cursor)),
            if is_playing { Glyph::PAUSE } else { Glyph::PLAY },
        ),
        jump("note-next-comment", |node| node.has_comment(), Glyph::NEXT_COMMENT),
        jump("note-next-fork", |node| node.children().nth(1).is_some(), Glyph::NEXT_FORK),
    ];
    // A stray tap on the board adds a move here too.
    let undo = Key::new(texts.study("tool-undo", StudyAction::Undo), Glyph::UNDO);
    let keys = study.document.can_undo().then_some(undo).into_iter().chain(keys);
    KeyRow {
        id: "reading",
        description: texts.get("tab-read"),
        keys: keys.map(|key| key.captioned(None)).collect(),
    }
}

/// `reason` is the id of a message.
fn show_lock(reason: &str, awaits_result: bool, scene: &mut Scene<'_>, texts: Texts) {
    let enter =
        texts.study("engine-enter-result", StudyAction::ShowPage { screen: Screen::GameDetails });
    scene.status = texts.get(reason);
    scene.details = Vec::from_iter(
        awaits_result.then(|| RowGroup::plain(vec![Row::Button { control: enter }])),
    );
}
