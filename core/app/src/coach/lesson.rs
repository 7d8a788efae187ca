//! The list of lessons, and a lesson on the board.

use hoshi_coach::{Attempt, Goal, Lines, Problem, Verdict};
use hoshi_engine::{Level, Rank};
use hoshi_rules::{Board, Color, Count, Game, Move, Point, Rules, Score, Scoring, Size, count};
use hoshi_store::{Progress, Setup};
use rand::RngExt;

use super::course::{Ask, COURSE, Exercise};
use crate::board::{Scene, Table};
use crate::draw::Sign;
use crate::failure::{Failure, Step};
use crate::screens::Menu;
use crate::state::State;
use crate::texts::widget_id;
use crate::{CoachAction, Control, Effect, Event, Phase, Refusal, Row, RowGroup, Screen};

/// Easy is stronger than the weakest rank, so it gives these.
const FIRST_HANDICAP: usize = 3;

pub struct Lesson {
    chapter: usize,
    step: usize,
    pub attempt: Attempt,
    marked: Vec<Point>,
    count: Option<Count>,
    /// Whether a question was answered rightly, or the refusal met that was to be met.
    answer: Option<bool>,
}

fn item(chapter: usize) -> String {
    format!("lesson {}", widget_id(COURSE[chapter].message))
}

impl Lesson {
    fn new(chapter: usize, step: usize, seed: u64) -> Result<Lesson, Box<dyn std::error::Error>> {
        let Exercise { side, rows, prelude, marked, ask, .. } = COURSE[chapter].steps[step];
        let size = Size::square(side)?;
        let rows: Vec<&str> = rows.split_whitespace().collect();
        let rows = std::iter::repeat_n("", side - rows.len()).chain(rows);
        let board: Board =
            rows.map(|row| format!("{row:.<side$}\n")).collect::<String>().parse()?;
        let first = Color::BOTH[prelude.split_whitespace().count() % 2];
        let mut start = Game::from_position(board, first, Rules::default(), Score::ZERO);
        for name in prelude.split_whitespace() {
            start.play(start.to_move(), size.parse_move(name)?)?;
        }
        let stones = marked.split_whitespace().map(|name| size.parse_vertex(name));
        let stones = stones.collect::<Result<Vec<_>, _>>()?;
        let goal = match (ask, stones.first()) {
            (Ask::Play(lines), _) => Goal::Follow(Lines::parse(size, lines)?),
            (Ask::AnyMove, _) => {
                let all: Vec<String> = size.points().map(|point| size.vertex(point)).collect();
                Goal::Follow(Lines::parse(size, &all.join(","))?)
            }
            (Ask::Live, Some(&target)) => Goal::Live(target),
            (Ask::Kill, Some(&target)) => Goal::Kill(target),
            (Ask::Capture, Some(&target)) => Goal::Capture(target),
            (Ask::Explore, _) => Goal::Explore,
            (Ask::FirstCapture, _) => Goal::FirstCapture { seed },
            _ => Goal::Follow(Lines::parse(size, "")?),
        };
        let count = match ask {
            Ask::Count { dead, .. } => Some(count(&start, &[size.parse_vertex(dead)?])),
            _ => None,
        };
        let marked = stones.into_iter().flat_map(|stone| start.board().string(stone)).collect();
        let attempt = Attempt::new(Problem::new(start, goal))?;
        Ok(Lesson { chapter, step, attempt, marked, count, answer: None })
    }

    pub fn name(&self) -> &'static str {
        widget_id(COURSE[self.chapter].message)
    }

    fn exercise(&self) -> &'static Exercise {
        &COURSE[self.chapter].steps[self.step]
    }

    fn question(&self) -> Option<([i32; 3], i32)> {
        match self.exercise().ask {
            Ask::Choose { options, right } | Ask::Count { options, right, .. } => {
                Some((options, right))
            }
            _ => None,
        }
    }

    fn is_text(&self) -> bool {
        matches!(self.exercise().ask, Ask::Read | Ask::Explore | Ask::FirstGame)
    }

    pub fn wants_move(&self) -> bool {
        let is_on_board =
            self.exercise().ask == Ask::Explore || (!self.is_text() && self.question().is_none());
        is_on_board && self.is_right().is_none() && self.attempt.is_students_turn()
    }

    /// A pass is not taught until the borders are.
    pub fn allows(&self, played: Move) -> bool {
        played != Move::Pass || self.attempt.problem().offers_pass()
    }

    fn is_right(&self) -> Option<bool> {
        self.answer.or(self.attempt.verdict().map(|verdict| verdict == Verdict::Solved))
    }

    /// To have played capture-go to its end is enough.
    fn is_passed(&self) -> bool {
        self.is_right().is_some_and(|right| right || self.exercise().ask == Ask::FirstCapture)
    }
}

impl State {
    pub fn learn_menu(&self) -> Menu {
        let texts = self.texts;
        let left =
            |chapter: usize| COURSE[chapter].steps.len().saturating_sub(self.steps_done(chapter));
        let open = |message: &str, chapter: usize| {
            let name = widget_id(COURSE[chapter].message).to_owned();
            texts.coach(message, CoachAction::OpenLesson { name })
        };
        let entry = |chapter: usize| {
            let (message, done) = (COURSE[chapter].message, self.steps_done(chapter));
            let steps = [("done", done.into()), ("total", COURSE[chapter].steps.len().into())];
            let detail = match (done, left(chapter)) {
                (0, _) => None,
                (_, 0) => Some(texts.get("learn-done")),
                _ => Some(texts.with("learn-progress", &steps)),
            };
            Row::entry(Control { id: message.to_owned(), ..open(message, chapter) }, detail)
        };
        let next = (0..COURSE.len()).find(|&chapter| left(chapter) > 0);
        let is_new = (0..COURSE.len()).all(|chapter| self.steps_done(chapter) == 0);
        let onward = if is_new { "learn-begin" } else { "action-continue" };
        Menu {
            title: "title-learn",
            groups: vec![
                RowGroup::paragraph(texts.get("learn-intro")),
                RowGroup::plain((0..COURSE.len()).map(entry).collect()),
            ],
            footer: Vec::from_iter(next.map(|next| open(onward, next).primary_if(true))),
        }
    }

    fn steps_done(&self, chapter: usize) -> usize {
        self.progress_in(&item(chapter)).done as usize
    }

    pub fn open_lesson(&mut self, name: &str) -> Step {
        let Some(chapter) = COURSE.iter().position(|it| widget_id(it.message) == name) else {
            return Ok(());
        };
        self.refresh_progress()?;
        let done = self.steps_done(chapter);
        self.show_step(chapter, if done < COURSE[chapter].steps.len() { done } else { 0 })
    }

    fn show_step(&mut self, chapter: usize, step: usize) -> Step {
        let lesson = Lesson::new(chapter, step, self.random.random());
        let lesson = lesson.map_err(|error| Failure::Bug(error.to_string()))?;
        self.effects.push(Effect::Announce { text: self.lesson_text(&lesson) });
        let is_read = matches!(lesson.exercise().ask, Ask::Read | Ask::Explore);
        (self.coach.lesson, self.coach.hint) = (Some(lesson), None);
        self.open(Screen::Lesson)?;
        if is_read { self.pass_step(chapter, step) } else { Ok(()) }
    }

    /// After a wrong move, touching the board is enough to try again.
    pub fn clear_wrong_try(&mut self) {
        let is_shown = self.screen() == Screen::Lesson;
        let lesson = self.coach.lesson.as_mut().filter(|it| is_shown && !it.is_passed());
        lesson
            .filter(|it| it.attempt.verdict().is_some())
            .into_iter()
            .for_each(|it| it.attempt.restart());
    }

    fn may_go_on(&self, lesson: &Lesson) -> bool {
        lesson.is_passed() || lesson.is_text() || lesson.step < self.steps_done(lesson.chapter)
    }

    /// Goes back a step, starts this one over, or goes on, into the next lesson if need be.
    pub(super) fn step_lesson(&mut self, by: isize) -> Step {
        let lesson = self.coach.lesson.as_ref().filter(|lesson| by <= 0 || self.may_go_on(lesson));
        let Some(&Lesson { chapter, step, .. }) = lesson else { return Ok(()) };
        if by > 0 {
            self.pass_step(chapter, step)?;
        }
        match step.saturating_add_signed(by) {
            step if step < COURSE[chapter].steps.len() => self.show_step(chapter, step),
            _ if chapter + 1 < COURSE.len() => self.show_step(chapter + 1, 0),
            _ => self.start_first_game(),
        }
    }

    fn pass_step(&mut self, chapter: usize, step: usize) -> Step {
        let done = self.steps_done(chapter).max(step + 1) as u32;
        self.save_progress(item(chapter), Progress { done, ..Progress::default() })
    }

    pub(super) fn note_lesson_progress(&mut self) -> Step {
        let Some(lesson) = self.coach.lesson.as_ref().filter(|it| it.is_passed()) else {
            return Ok(());
        };
        self.effects.push(Effect::Announce { text: self.lesson_text(lesson) });
        self.pass_step(lesson.chapter, lesson.step)
    }

    fn start_first_game(&mut self) -> Step {
        self.change_settings(|new| (new.atari_warning, new.border_warning) = (true, true))?;
        let has_ranks = self.networks.in_use().is_some();
        let (level, handicap) = if has_ranks {
            (Level::Rank(Rank::LADDER[0]), 0)
        } else {
            (Level::Easy, FIRST_HANDICAP)
        };
        let mut setup = Setup { handicap, ..Setup::even(Size::NINE) };
        setup.komi = setup.rules.komi(handicap);
        setup.players[Color::White.index()].level = Some(level.to_string());
        self.start(setup)
    }

    pub(super) fn answer_question(&mut self, number: i32) -> Step {
        if let Some(lesson) = self.coach.lesson.as_mut().filter(|lesson| !lesson.is_passed()) {
            lesson.answer = lesson.question().map(|(_, right)| number == right);
        }
        self.announce_status();
        self.note_lesson_progress()
    }

    /// Some steps ask the student to try a move that the rules refuse.
    pub fn learn_from(&mut self, refusal: Refusal) -> Step {
        let is_shown = self.screen() == Screen::Lesson;
        match &mut self.coach.lesson {
            Some(lesson) if is_shown && lesson.exercise().ask == Ask::Refused(refusal) => {
                (lesson.answer, self.coach.hint) = (Some(true), None);
                self.note_lesson_progress()
            }
            _ => Ok(()),
        }
    }

    pub(super) fn hint_in_lesson(&mut self) {
        let Some(lesson) = self.coach.lesson.as_mut().filter(|lesson| lesson.wants_move()) else {
            return;
        };
        let (ask, game) = (lesson.exercise().ask, lesson.attempt.game());
        let refusal = |point: Point| game.check(Color::Black, point).err().map(Refusal::from);
        let refused =
            game.size().points().find(|&point| refusal(point).map(Ask::Refused) == Some(ask));
        let answers = lesson.attempt.answers();
        let answer = answers.get(if ask == Ask::AnyMove { answers.len() / 2 } else { 0 });
        self.coach.position_changed();
        self.coach.hint = refused.or(answer.and_then(|answer| answer.point()));
        self.announce_status();
    }

    fn lesson_text(&self, lesson: &Lesson) -> String {
        let (parts, name) =
            (self.texts.parts(COURSE[lesson.chapter].message), lesson.exercise().name);
        let part = |name: &str| parts.iter().find(|part| part.0 == name).map(|part| part.1.clone());
        let comment =
            |is_right| part(&format!("{name}-{}", if is_right { "done" } else { "wrong" }));
        lesson.is_right().and_then(comment).or_else(|| part(name)).unwrap_or_default()
    }

    pub(super) fn lesson_scene<'a>(
        &self,
        mut scene: Scene<'a>,
        lesson: &'a Lesson,
        table: Table<'_>,
    ) -> Scene<'a> {
        let (texts, chapter) = (self.texts, &COURSE[lesson.chapter]);
        let (start, board) = (lesson.attempt.problem().start.board(), table.game.board());
        scene
            .marks
            .sign(lesson.marked.iter().copied().filter(|&at| board[at] == start[at]), Sign::Target);
        scene.marks.count = lesson.count.as_ref();
        scene.marks.owners =
            lesson.count.as_ref().map(|count| &count.table(Scoring::Territory).owners);
        let is_game = lesson.exercise().ask == Ask::FirstCapture;
        let status = match (lesson.is_right(), self.coach.hint) {
            (Some(true), _) if is_game => texts.get("learn-won"),
            (Some(false), _) if is_game => {
                let last = table.game.turns().last().map(|turn| texts.turn(board, turn));
                texts.lines(last.into_iter().chain([texts.get("learn-lost")]))
            }
            (Some(true), _) => texts.get("learn-right"),
            (Some(false), _) => texts.get("learn-wrong"),
            (None, Some(hint)) => texts.hint(board.size(), hint.into()),
            _ if lesson.question().is_some() => texts.get("learn-choose"),
            _ if lesson.is_text() => String::new(),
            _ if table.may_move => texts.get("status-your-turn"),
            _ => String::new(),
        };
        let place = [
            ("lesson", texts.get(chapter.message).into()),
            ("step", (lesson.step + 1).into()),
            ("total", chapter.steps.len().into()),
        ];
        Scene {
            phase: if lesson.is_right() == Some(true) { Phase::Finished } else { Phase::Playing },
            title: if chapter.steps.len() > 1 {
                texts.with("learn-title", &place)
            } else {
                texts.get(chapter.message)
            },
            status,
            alert: lesson.is_right() == Some(false),
            controls: self.lesson_controls(lesson),
            details: vec![RowGroup::paragraph(self.lesson_text(lesson))],
            ..scene
        }
    }

    fn lesson_controls(&self, lesson: &Lesson) -> Vec<Control> {
        let texts = self.texts;
        let answer = |number: i32| {
            let action = CoachAction::Answer { number };
            Control::new(format!("answer-{number}"), number.to_string(), Event::Coach { action })
        };
        let first = match lesson.attempt.made() {
            0 => texts.coach("action-previous", CoachAction::Previous).enabled_if(lesson.step > 0),
            _ => texts
                .coach("action-again", CoachAction::StartOver)
                .primary_if(lesson.is_right() == Some(false)),
        };
        let next = texts.coach("action-next", CoachAction::Next).enabled_if(self.may_go_on(lesson));
        let next = next.primary_if(lesson.is_right() == Some(true) || lesson.is_text());
        let help = if lesson.allows(Move::Pass) {
            texts.control("action-pass", Event::Pass)
        } else {
            texts.coach("action-hint", CoachAction::Hint)
        };
        match (lesson.exercise().ask, lesson.question()) {
            (Ask::FirstGame, _) => {
                vec![texts.coach("action-start", CoachAction::Next).primary_if(true)]
            }
            (_, Some((options, _))) if !lesson.is_passed() => options.map(answer).into(),
            (Ask::Read, _) | (_, Some(_)) => vec![first, next],
            _ => vec![first, help.enabled_if(lesson.wants_move()), next],
        }
    }
}
