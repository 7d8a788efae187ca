//! The kinds of mistake that cost the player most, with their positions.

use hoshi_coach::{Habit, HabitCost, Mistake, habits};
use hoshi_engine::Snapshot;
use hoshi_rules::Game;

use super::game::{ReviewedGame, own_side};
use super::keeper::{Keeper, KeptPositions};
use super::scene::mark_mistake;
use crate::api::{CoachAction, Control, Event, Row, RowGroup, Screen};
use crate::context::Context;
use crate::controller::{Controller, Message};
use crate::services::jobs::Answer;
use crate::services::records::StoredRecord;
use crate::services::scheduler::Work;
use crate::ui::Content;
use crate::ui::draw::Marks;
use crate::ui::failure::{Failure, Step};
use crate::ui::rows::{Menu, note};

/// The player's own latest games, so that a habit that is overcome goes away.
const MAX_GAMES: usize = 10;
/// They are looked for among so many reviews.
const MAX_REVIEWS: u32 = 100;
const MAX_HABITS: usize = 3;
const MAX_CASES: usize = 3;
const PICTURE_DP: f32 = 96.0;

struct Case {
    /// Indexes of the screen's habits and games.
    habit: usize,
    game: usize,
    mistake: Mistake,
    before: Game,
}

pub struct HabitsScreen {
    games: Vec<ReviewedGame>,
    habits: Vec<HabitCost>,
    cases: Vec<Case>,
    /// The index of the case that was opened last.
    opened: usize,
    /// The cases that are not problems yet. The last is being searched.
    waiting: Vec<Keeper>,
}

/// The ids of its name, and of the advice against it.
fn messages(habit: Habit) -> [&'static str; 2] {
    match habit {
        Habit::WeakGroup => ["habit-weak-group", "cure-weak-group"],
        Habit::Atari => ["habit-atari", "cure-atari"],
        Habit::Cut => ["habit-cut", "cure-cut"],
        Habit::Ladder => ["habit-ladder", "cure-ladder"],
        Habit::Race => ["habit-race", "cure-race"],
        Habit::MissedChance => ["habit-missed-chance", "cure-missed-chance"],
        Habit::Overplay => ["habit-overplay", "cure-overplay"],
        Habit::EarlyPass => ["habit-early-pass", "cure-early-pass"],
        _ => ["habit-small-move", "cure-small-move"],
    }
}

/// `None` unless it is the player's own game, is not being played, and has been looked at closely.
fn own_game(id: i64, cx: &Context) -> Option<ReviewedGame> {
    let stored = StoredRecord::load(&cx.store, id, &cx.display).ok()?;
    own_side(&stored, cx).ok()??;
    if stored.saved.as_ref().is_some_and(|saved| saved.outcome.is_none()) {
        return None;
    }
    let game = ReviewedGame::new(&stored, cx).ok()?;
    let is_close = |position| game.review.finding(position).is_some_and(|it| it.is_close_look());
    let counts = game.review.next_batch().is_none() || (0..game.review.move_count()).any(is_close);
    counts.then_some(game)
}

impl HabitsScreen {
    pub fn open(cx: &Context) -> Result<HabitsScreen, Failure> {
        let ids = cx.store.reviewed_games(MAX_REVIEWS)?.into_iter();
        let games = Vec::from_iter(ids.filter_map(|id| own_game(id, cx)).take(MAX_GAMES));
        let mut habits = habits(games.iter().map(|game| &game.review));
        habits.truncate(MAX_HABITS);
        let mut cases = Vec::new();
        for (habit, cost) in habits.iter().enumerate() {
            for (game, mistake) in cost.cases.iter().take(MAX_CASES).cloned() {
                let before = games[game].review.game(mistake.made.number - 1);
                cases.push(Case { habit, game, mistake, before });
            }
        }
        let kept = KeptPositions::load(&cx.store)?;
        let keeper = |case: &Case| Keeper {
            mistake: case.mistake.clone(),
            game: case.before.clone(),
            permit: games[case.game].permit,
        };
        let waiting = cases.iter().rev().filter(|it| !kept.has(&it.before)).map(keeper).collect();
        Ok(HabitsScreen { games, habits, cases, opened: 0, waiting })
    }

    fn show_case(&mut self, index: usize, cx: &mut Context) {
        if let Some(case) = self.cases.get(index) {
            self.games[case.game].open_mistake(&case.mistake, (index + 1, self.cases.len()), cx);
            self.opened = index;
        }
    }

    fn keep_next(&mut self, search: Option<&Snapshot>, cx: &mut Context) -> Step {
        self.waiting.pop().map_or(Ok(()), |keeper| keeper.keep(search, cx))
    }

    fn group(&self, index: usize, cost: &HabitCost, cx: &Context) -> RowGroup {
        let (texts, [name, cure]) = (cx.texts(), messages(cost.habit));
        let facts = [
            ("count", cost.cases.len().into()),
            ("total", self.games.len().into()),
            ("points", cost.points_lost.round().into()),
        ];
        let text = texts.sentences([texts.with("habits-cost", &facts), texts.get(cure)]);
        let entry = |(number, case): (i32, &Case)| {
            let (mut marks, size) = (Marks::default(), case.before.size());
            mark_mistake(&mut marks, &case.mistake, &case.before);
            let event = Event::Coach { action: CoachAction::ShowCase { number } };
            let label = texts.loss(size, case.mistake.made);
            Row::Entry {
                control: Control::new(format!("case-{number}"), label, event),
                detail: Some(texts.pairing(self.games[case.game].names(cx))),
                picture: Some(cx.display.picture(case.before.board(), &marks, PICTURE_DP)),
                actions: Vec::new(),
            }
        };
        let entries = (1..).zip(&self.cases).filter(|(_, case)| case.habit == index).map(entry);
        RowGroup::headed(
            texts.get(name),
            [Row::Paragraph { text }].into_iter().chain(entries).collect(),
        )
    }
}

impl Controller for HabitsScreen {
    fn screen(&self) -> Screen {
        Screen::Habits
    }

    fn update(&mut self, message: Message, cx: &mut Context) -> Step {
        match message {
            Message::Coach(CoachAction::ShowCase { number }) => {
                self.show_case((number as usize).wrapping_sub(1), cx);
            }
            // A mistake's screen has closed itself, and asks for the next.
            Message::Coach(CoachAction::Next) => self.show_case(self.opened + 1, cx),
            Message::Answer(Answer::Explored(found)) => {
                self.keep_next(Some(&found.snapshot), cx)?
            }
            Message::JobFailed => self.keep_next(None, cx)?,
            _ => {}
        }
        Ok(())
    }

    fn view(&self, cx: &Context) -> Content<'_> {
        let texts = cx.texts();
        let news = match self.waiting.len() {
            _ if self.habits.is_empty() => texts.get("habits-none"),
            0 => texts.get("habits-kept"),
            left => {
                let total = self.cases.len();
                texts.with(
                    "habits-keeping",
                    &[("done", (total - left).into()), ("total", total.into())],
                )
            }
        };
        let habits = self.habits.iter().enumerate().map(|(at, cost)| self.group(at, cost, cx));
        let groups = [RowGroup::paragraph(news)].into_iter().chain(habits);
        let groups = groups.chain([note(texts, "habits-whose")]).collect();
        Menu { title: "title-habits", groups, footer: Vec::new() }.into()
    }

    fn job(&self, _: &Context) -> Option<Work<'_>> {
        self.waiting.last().map(Keeper::job)
    }

    fn works_beneath(&self, top: Screen) -> bool {
        matches!(top, Screen::Mistake | Screen::Variation)
    }
}
