//! What the Ask tab shows.

use hoshi_coach::{Fate, Ground, Prospect, Survival};
use hoshi_engine::{Candidate, Snapshot};
use hoshi_game::Player;
use hoshi_rules::{Color, Game, Move, Point};

use super::ask::Asker;
use crate::api::{Control, Event, Row, RowGroup, StudyAction, StudyQuestion, TableLine};
use crate::ui::board::{Figure, Key, KeyRow, Scene};
use crate::ui::count;
use crate::ui::draw::{self, Glyph, Sign};
use crate::ui::texts::Texts;

/// Completes the scene, and returns the rows of keys.
pub fn show(asker: &Asker, scene: &mut Scene<'_>, texts: Texts) -> Vec<KeyRow> {
    let ask = |message, question, glyph| {
        let control = texts.study(message, StudyAction::Ask { question });
        Key::new(control.selected_if(asker.question == question), glyph)
    };
    let last = match asker.findings.chosen {
        Some(_) => Key::new(texts.study("engine-keep-line", StudyAction::KeepLine), Glyph::PLUS),
        None => {
            let deeper = texts.study("engine-deeper", StudyAction::ThinkLonger);
            Key::new(deeper.enabled_if(asker.can_think_longer()), Glyph::DEEPER)
        }
    };
    let keys = vec![
        ask("engine-moves", StudyQuestion::Candidates, Glyph::ENGINE),
        ask("engine-ownership", StudyQuestion::Ownership, Glyph::AREA),
        ask("engine-count", StudyQuestion::Count, Glyph::TALLY),
        ask("engine-life", StudyQuestion::Life, Glyph::EYES),
        last,
    ];
    let mut rows = vec![KeyRow { id: "questions", description: texts.get("tab-ask"), keys }];
    scene.status =
        texts.get(if asker.findings.is_stalled { "status-stalled" } else { "advice-looking" });
    match asker.question {
        StudyQuestion::Count => show_count(asker, scene, texts),
        StudyQuestion::Life => show_fate(asker, scene, texts),
        _ => rows.insert(0, show_candidates(asker, scene, texts)),
    }
    rows
}

fn own_figures(black_win: f32, black_lead: f32, color: Color, texts: Texts) -> [String; 2] {
    let (win, lead) = match color {
        Color::Black => (black_win, black_lead),
        Color::White => (1.0 - black_win, -black_lead),
    };
    [format!("{:.0}", 100.0 * win), texts.signed(lead)]
}

fn show_candidates(asker: &Asker, scene: &mut Scene<'_>, texts: Texts) -> KeyRow {
    let (game, description) = (scene.game, texts.get("engine-moves"));
    let figures = |it: &Candidate| own_figures(it.black_win, it.black_lead, game.to_move(), texts);
    let name = |it: &Candidate| texts.move_name(game.size(), it.played);
    let percent = |win: &str| texts.with("engine-percent", &[("win", win.into())]);
    let key = |it: &Candidate| {
        let [win, lead] = figures(it);
        let spoken =
            texts.with("spoken-candidate", &[("win", (&win).into()), ("lead", (&lead).into())]);
        let show = StudyAction::ShowLine { point: it.played.point().map(Into::into) };
        let id = format!("candidate-{}", game.size().move_name(it.played));
        let control =
            Control::new(id, texts.listed([name(it), spoken]), Event::Study { action: show });
        Key::new(
            control.selected_if(asker.findings.chosen == Some(it.played)),
            Glyph::Text(name(it)),
        )
        .captioned(Some(format!("{} {lead}", percent(&win))))
    };
    let row = KeyRow {
        id: "candidates",
        description,
        keys: asker.candidates().iter().map(key).collect(),
    };
    let Some(found) = &asker.findings.exploration else { return row };

    let aimed = scene.input.ghost.or(scene.input.hover).map(Move::from);
    let line =
        [aimed, asker.findings.chosen].into_iter().flatten().find_map(|it| asker.line_of(it));
    if let Some(line) = line {
        scene.marks.markup.line = numbered(line, game.to_move());
    } else if asker.question == StudyQuestion::Ownership {
        let shares = found.ownership.iter().flat_map(|grid| grid.iter());
        let likely =
            shares.filter_map(|(at, &share)| Some((at, Sign::likely(share, game.board()[at])?)));
        scene.marks.signs.extend(likely);
    } else {
        let disc = |it: &Candidate| {
            let [win, lead] = figures(it);
            Some(draw::Candidate { point: it.played.point()?, win, lead })
        };
        scene.marks.markup.candidates = asker.candidates().iter().filter_map(disc).collect();
    }
    let progress = if asker.is_working() { "engine-thinking" } else { "engine-done" };
    let progress = texts.with(progress, &[("count", found.snapshot.visits.into())]);
    scene.status = texts.lines([standing(&found.snapshot, texts), progress]);

    let line = |it: &Candidate| {
        let [win, lead] = figures(it);
        let cells = vec![name(it), percent(&win), lead, it.visits.to_string()];
        TableLine { cells, bold: asker.findings.chosen == Some(it.played) }
    };
    let mut header = vec![texts.color(game.to_move())];
    header.extend(["engine-win", "engine-lead", "engine-visits"].map(|it| texts.get(it)));
    let lines = asker.candidates().iter().map(line).collect();
    scene.details =
        vec![RowGroup::plain(vec![Row::Table { id: "figures".to_owned(), header, lines }])];
    row
}

/// From the side of whoever is likelier to win.
fn standing(found: &Snapshot, texts: Texts) -> String {
    let color = if found.black_win >= 0.5 { Color::Black } else { Color::White };
    let [win, lead] = own_figures(found.black_win, found.black_lead, color, texts);
    let words = [("color", texts.color(color).into()), ("win", win.into()), ("lead", lead.into())];
    texts.with("engine-standing", &words)
}

/// A point that is played twice shows its first stone.
fn numbered(line: &[Move], first: Color) -> Vec<(Point, Color, usize)> {
    let colors = [first, first.opponent()].into_iter().cycle();
    let is_new = |(at, played): &(usize, &Move)| !line[..*at].contains(played);
    let moves = line.iter().enumerate().zip(colors).filter(|(made, _)| is_new(made));
    moves.filter_map(|((at, played), color)| Some((played.point()?, color, at + 1))).collect()
}

fn show_count(asker: &Asker, scene: &mut Scene<'_>, texts: Texts) {
    let Some(found) = &asker.findings.count else { return };
    if found.open_borders.len() > scene.game.size().area() / 4 {
        scene.status = texts.get("engine-too-early");
        return;
    }
    let table = found.table(scene.game.rules.scoring);
    let players = scene.names.each_ref().map(Player::person);
    scene.status = count::status(texts, scene.game, found, &players);
    scene.details = count::details(texts, scene.game, found, false);
    scene.figures = Color::BOTH.map(|color| Some(Figure::Total(table.tally(color).total)));
}

fn show_fate(asker: &Asker, scene: &mut Scene<'_>, texts: Texts) {
    let (game, target) = (scene.game, asker.findings.target);
    let Some((target, owner)) = target.and_then(|at| Some((at, game.board()[at]?))) else {
        scene.status = texts.get("fate-choose");
        return;
    };
    scene.marks.sign(game.board().string(target), Sign::Target);
    let Some(Fate { ground, prospects, .. }) = asker.findings.fate else { return };
    let firsts = prospects.into_iter().zip([owner, owner.opponent()]);
    scene.marks.sign(prospects.iter().filter_map(|it| it.key_point), Sign::Hint);
    scene.status = texts.lines(firsts.map(|(it, first)| prospect(it, ground, first, game, texts)));
    scene.details = vec![RowGroup::paragraph(texts.get(match ground {
        Ground::Unconditional => "fate-unconditional",
        Ground::Proof => "fate-proof",
        Ground::Opinion => "fate-opinion",
    }))];
}

fn prospect(prospect: Prospect, ground: Ground, first: Color, game: &Game, texts: Texts) -> String {
    let result = texts.get(match (prospect.result, ground) {
        (Survival::Lives, Ground::Opinion) => "fate-likely-lives",
        (Survival::Dies, Ground::Opinion) => "fate-likely-dies",
        (Survival::Lives, _) => "fate-lives",
        (Survival::Dies, _) => "fate-dies",
        (Survival::Ko, _) => "fate-ko",
        (Survival::Unclear, _) => "fate-unclear",
    });
    let mut words = vec![("color", texts.color(first).into()), ("result", result.into())];
    words.extend(prospect.key_point.map(|at| ("point", game.size().vertex(at).into())));
    texts.with(if prospect.key_point.is_some() { "fate-first-at" } else { "fate-first" }, &words)
}
