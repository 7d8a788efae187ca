//! One set as a grid to pick from. It is also where a set ends.

use hoshi_engine::Level;

use super::daily;
use super::set_id::{BANDS, SetId, band_label};
use super::sets::{Entry, Sets};
use crate::api::{
    CoachAction, Control, ControlIcon, Event, NameField, Row, RowGroup, Screen, TextKind, Tile,
};
use crate::context::Context;
use crate::controller::{Controller, Message};
use crate::route::Route;
use crate::ui::Content;
use crate::ui::draw::Marks;
use crate::ui::failure::{Failure, Step};
use crate::ui::rows::{Field, Menu, choice, tile};
use crate::ui::texts::Texts;
use crate::ui::words::MAX_NAME_LENGTH;

/// It fills its rows, of three cells or of four.
const PAGE_LENGTH: usize = 24;
/// What the margins and gaps of a row of four take, beside their pictures.
const ROW_MARGINS_DP: f32 = 112.0;
const NAME: Field =
    Field::new(NameField::GameName, "drill-set-name", TextKind::Name, MAX_NAME_LENGTH);

pub struct ProblemGrid {
    set: SetId,
    sets: Sets,
    entries: Vec<Entry>,
    page: usize,
    /// The student has come here from the last problem.
    has_ended: bool,
}

fn show(set: SetId) -> Event {
    Event::Coach { action: CoachAction::ShowProblems { shelf: set.name() } }
}

impl ProblemGrid {
    /// At the page of the most urgent problem.
    pub fn open(
        name: &str,
        has_ended: bool,
        cx: &mut Context,
    ) -> Result<Option<ProblemGrid>, Failure> {
        let Some(set) = SetId::named(name) else { return Ok(None) };
        let mut grid =
            ProblemGrid { set, sets: Sets::default(), entries: Vec::new(), page: 0, has_ended };
        grid.load(cx)?;
        grid.page = grid.next(cx).unwrap_or(0) / PAGE_LENGTH;
        Ok(Some(grid))
    }

    fn load(&mut self, cx: &mut Context) -> Step {
        self.sets = Sets::load(cx)?;
        if self.set == SetId::Daily {
            daily::draw(&mut self.sets, cx)?;
        }
        self.entries = self.sets.entries(self.set, cx.now());
        self.page = self.page.min(self.last_page());
        Ok(())
    }

    fn next(&self, cx: &Context) -> Option<usize> {
        self.sets.pick(self.set, &self.entries, cx.now())
    }

    fn last_page(&self) -> usize {
        self.entries.len().saturating_sub(1) / PAGE_LENGTH
    }

    fn summary(&self, cx: &Context) -> RowGroup {
        let (texts, set) = (cx.texts(), self.set);
        let label = set.label(self.sets.title(set), self.entries.len(), texts);
        let solved = self.sets.solved_words(set, &self.entries, texts);
        let (heading, lines) = match set {
            SetId::Daily => {
                let is_done = self.next(cx).is_none();
                let heading =
                    texts.get(if is_done { "drill-daily-done" } else { "drill-daily-open" });
                let farewell = is_done.then(|| texts.get("drill-tomorrow"));
                (
                    heading,
                    Vec::from_iter(
                        [solved, self.sets.standing_words(cx)].into_iter().chain(farewell),
                    ),
                )
            }
            _ if self.has_ended => (label, vec![texts.get("drill-end"), solved]),
            _ => (label, vec![solved]),
        };
        let mut rows = vec![Row::Paragraph { text: texts.lines(lines) }];
        if let SetId::Kind(kind, _) = set {
            let bands = (0..BANDS).map(|band| (band, SetId::Kind(kind, band)));
            let bands = bands.filter(|it| it.1 == set || !self.sets.entries(it.1, 0).is_empty());
            let options = bands.map(|(band, set)| (band, band_label(band, texts), show(set)));
            rows.push(choice(texts, "drill-band", &show(set), options));
        }
        RowGroup::headed(heading, rows)
    }

    /// A kind shows each problem's rank, and the daily set its position.
    fn cell(&self, entry: Entry, control: Control, cx: &Context) -> Tile {
        match (self.set, entry) {
            (SetId::Kind(..), Entry::Ours(listed)) => {
                Tile { detail: Some(cx.texts().level(Level::Rank(listed.rank))), ..tile(control) }
            }
            (SetId::Daily, Entry::Ours(listed)) => {
                let width = cx.display.page_frame().width / cx.display.viewport.density;
                let (problem, side) = (listed.problem(0), (width - ROW_MARGINS_DP).max(0.0) / 4.0);
                let picture = cx.display.picture(problem.start.board(), &Marks::default(), side);
                Tile { picture: Some(picture), ..tile(control) }
            }
            (SetId::Daily, Entry::Own { .. }) => tile(control.with_icon(ControlIcon::Review)),
            _ => tile(control),
        }
    }

    fn tiles(&self, cx: &Context) -> Vec<Tile> {
        let (next, outcomes) = (self.next(cx), self.sets.outcomes(self.set, &self.entries));
        let cell = |(index, (entry, outcome)): (usize, (&Entry, Option<bool>))| {
            let message = match outcome {
                Some(true) => "drill-cell-solved",
                Some(false) => "drill-cell-missed",
                None => "drill-cell",
            };
            let label = cx.texts().with(message, &[("number", (index + 1).to_string().into())]);
            let action = CoachAction::OpenProblem { shelf: self.set.name(), index: index as i32 };
            let control =
                Control::new(format!("problem-{}", index + 1), label, Event::Coach { action });
            self.cell(*entry, control.primary_if(next == Some(index) && outcome != Some(true)), cx)
        };
        let cells = self.entries.iter().zip(outcomes).enumerate();
        cells.skip(self.page * PAGE_LENGTH).take(PAGE_LENGTH).map(cell).collect()
    }

    fn footer(&self, texts: Texts) -> Vec<Control> {
        if self.set == SetId::Daily {
            return vec![texts.coach("drill-more", CoachAction::Next)];
        }
        let previous =
            texts.coach("action-previous", CoachAction::Previous).enabled_if(self.page > 0);
        let next =
            texts.coach("action-next", CoachAction::Next).enabled_if(self.page < self.last_page());
        if self.last_page() > 0 { vec![previous, next] } else { Vec::new() }
    }
}

impl Controller for ProblemGrid {
    fn screen(&self) -> Screen {
        Screen::ProblemSet
    }

    fn update(&mut self, message: Message, cx: &mut Context) -> Step {
        match (message, self.set) {
            (Message::Refresh, _) => self.load(cx)?,
            (Message::Coach(CoachAction::Previous), _) => self.page = self.page.saturating_sub(1),
            // Above this screen, the list would be closed by the first grid that it opened.
            (Message::Coach(CoachAction::Next), SetId::Daily) => cx.start(Route::Problems),
            (Message::Coach(CoachAction::Next), _) => {
                self.page = self.last_page().min(self.page + 1)
            }
            (Message::Event(Event::Edit { field, text }), SetId::Own(id)) if field == NAME.name => {
                cx.store.rename_problem_set(id, &NAME.filled(&text).text)?;
                self.sets.own = cx.store.problem_sets()?;
            }
            _ => {}
        }
        Ok(())
    }

    /// A set left open overnight gives way to the new day's.
    fn sync(&mut self, cx: &mut Context) {
        if self.set == SetId::Daily
            && cx.is_showing()
            && self.sets.daily.iter().any(|it| !it.holds_on(cx.today()))
        {
            self.load(cx).ok();
        }
    }

    fn view(&self, cx: &Context) -> Content<'_> {
        let (texts, tiles) = (cx.texts(), self.tiles(cx));
        // A rank needs the wider cell.
        let columns = if matches!(self.set, SetId::Kind(..)) { 3 } else { 4 };
        let rows = tiles.chunks(columns).map(|tiles| Row::Tiles { tiles: tiles.to_vec() });
        let mut groups = vec![self.summary(cx)];
        groups.extend(
            (!tiles.is_empty())
                .then(|| RowGroup::headed(texts.get("drill-legend"), rows.collect())),
        );
        let name = self.sets.title(self.set).map(|title| NAME.filled(title).row(texts));
        groups.extend(name.map(|row| RowGroup::plain(vec![row])));
        let title = if self.set == SetId::Daily { "title-daily" } else { "title-problems" };
        Menu { title, groups, footer: self.footer(texts) }.into()
    }
}
