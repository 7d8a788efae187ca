//! The board teaches people to tap twice, so they tap buttons twice too. The second tap must not
//! press the same control again, nor whatever the first has put in its place.
//!
//! A control that was already there is somewhere else, so a press on it is meant, however soon.

use crate::api::{
    CoachAction, Control, Event, Frame, PlayAction, PointerAction, Row, Screen, ScreenContent,
    StudyAction, View,
};

/// From the view that a press brought about. Android's own limit for a double tap is 300 ms.
const WINDOW_MILLIS: i64 = 350;

/// Something that a finger can land on. It is another one once it has moved.
#[derive(Clone, PartialEq)]
struct Target {
    screen: Screen,
    /// A board has none.
    id: Option<String>,
    place: Place,
}

#[derive(Clone, PartialEq)]
enum Place {
    Frame(Frame),
    /// Only the shell knows where a row or a prompt's button is.
    Order(usize),
    Footer(usize, usize),
    Prompt(String),
}

struct FirstTap {
    /// All that was in sight, less the control that was pressed, unless that is one to repeat.
    others: Vec<Target>,
    /// `None` until its view has been made.
    shown_at: Option<i64>,
}

#[derive(Default)]
pub struct DoubleTapGuard {
    /// With the event of each that is enabled, and whether it is meant to be repeated.
    in_sight: Vec<(Target, Option<Event>, bool)>,
    first: Option<FirstTap>,
}

fn is_repeated(event: &Event) -> bool {
    matches!(
        event,
        Event::Seek { .. }
            | Event::Coach { action: CoachAction::Previous }
            | Event::Study {
                action: StudyAction::Step { .. } | StudyAction::Undo | StudyAction::Redo
            }
            | Event::Play { action: PlayAction::PressClock { .. } }
    )
}

impl DoubleTapGuard {
    fn recent(&self, now: i64) -> Option<&FirstTap> {
        let is_recent = |then| (0..WINDOW_MILLIS).contains(&(now - then));
        self.first.as_ref().filter(|first| first.shown_at.is_none_or(is_recent))
    }

    /// The event to handle, if any. Only presses, and fingers that follow one, are ever dropped.
    pub fn admit(&mut self, event: Event, now: i64) -> Option<Event> {
        let id = match &event {
            Event::Press { id } => Some(id),
            Event::Pointer { action: PointerAction::Down, .. } => None,
            Event::TapBesidePrompt if self.recent(now).is_some() => return None,
            _ => return Some(event),
        };
        let found = self.in_sight.iter().find(|(target, ..)| target.id.as_ref() == id);
        let Some((target, action, repeats)) = found else { return id.is_none().then_some(event) };
        if self.recent(now).is_some_and(|it| !it.others.contains(target)) {
            return None;
        }
        if id.is_none() {
            return Some(event);
        }
        let action = action.clone()?;
        let others = self.in_sight.iter().map(|(other, ..)| other.clone());
        let others = others.filter(|other| *repeats || other != target).collect();
        self.first = Some(FirstTap { others, shown_at: None });
        Some(action)
    }

    /// Told of each view as it is made.
    pub fn note(&mut self, view: &View, now: i64) {
        if let Some(first) = &mut self.first {
            first.shown_at.get_or_insert(now);
        }
        let target = |id, place| Target { screen: view.screen, id, place };
        let is_step = |control: &Control| {
            let mut steppers = view.rows().filter(|row| matches!(row, Row::Stepper { .. }));
            steppers.any(|row| row.controls().iter().any(|step| step.id == control.id))
        };
        let controls = view.controls().into_iter().enumerate().map(|(order, control)| {
            let place = place(view, control).unwrap_or(Place::Order(order));
            let repeats = is_repeated(&control.event) || is_step(control);
            let event = control.enabled.then(|| control.event.clone());
            (target(Some(control.id.clone()), place), event, repeats)
        });
        let board = view.board().filter(|_| view.prompt.is_none());
        let board = board.map(|board| (target(None, Place::Frame(board.frame)), None, true));
        self.in_sight = controls.chain(board).collect();
    }
}

/// `None` for a control of a row.
fn place(view: &View, control: &Control) -> Option<Place> {
    if let Some(prompt) = &view.prompt {
        return Some(Place::Prompt(prompt.title.clone()));
    }
    match &view.content {
        ScreenContent::Board { board } => {
            let drawn = board.strips.iter().flat_map(|strip| &strip.controls);
            let mut placed = board.controls.iter().chain(&board.toolbar).chain(drawn);
            placed.find(|it| it.control.id == control.id).map(|it| Place::Frame(it.frame))
        }
        ScreenContent::Menu { page } => {
            let at = page.footer.iter().chain(&view.back).position(|it| it.id == control.id)?;
            Some(Place::Footer(at, page.footer.len()))
        }
    }
}
