//! A saved game with its review, as far as that has been kept.

use hoshi_coach::{Mistake, Plan, Review};
use hoshi_game::Player;
use hoshi_record::Record;
use hoshi_rules::Color;

use super::findings;
use crate::context::Context;
use crate::route::{Branch, ListedMistake, Route};
use crate::services::fair_play::{HelpPermit, Subject};
use crate::services::records::{self, StoredRecord};
use crate::ui::failure::Failure;
use crate::ui::words::lone_person;

pub struct ReviewedGame {
    pub id: i64,
    pub permit: HelpPermit,
    /// If the game was played here.
    players: Option<[Player; 2]>,
    /// The colour of whoever uses the app, if it is one of their games.
    pub own_side: Option<Color>,
    pub review: Review,
}

/// As much as this device can do in about a minute.
pub fn plan(cx: &Context) -> Plan {
    if !cx.networks.max_has_large() || cx.networks.is_rough() {
        Plan::Small
    } else if cx.networks.max_has_download() || cx.threads < 2 {
        // Only a browser downloads it, and runs it on one core.
        Plan::Brief
    } else {
        Plan::Large
    }
}

/// The person who played the computer, or else the one player who has the user's name.
pub fn own_side(stored: &StoredRecord, cx: &Context) -> Result<Option<Color>, Failure> {
    let typed = cx.store.settings()?.remove("new.name").unwrap_or_default();
    let account = cx.account.identity().map_or(cx.account.last_name(), |it| &it.name);
    let is_own = |name: &String| !name.is_empty() && [typed.trim(), account].contains(&name.trim());
    let named = match stored.record.info.names.each_ref().map(is_own) {
        [true, false] => Some(Color::Black),
        [false, true] => Some(Color::White),
        _ => None,
    };
    Ok(stored.saved.as_ref().and_then(|saved| lone_person(&saved.setup.players)).or(named))
}

fn permit(stored: &StoredRecord, cx: &Context) -> Result<HelpPermit, Failure> {
    let is_recording = stored.study.as_ref().is_some_and(|study| study.is_recording);
    let (subject, refusal) = match &stored.saved {
        _ if is_recording && stored.record.info.result.is_empty() => {
            (Subject::UnaidedGame, Failure::Unaided)
        }
        Some(saved) if saved.outcome.is_none() && cx.store.house_rules(stored.id)?.is_unaided => {
            (Subject::UnaidedGame, Failure::Unaided)
        }
        Some(_) => (Subject::OwnGame, Failure::Unfair),
        None => (Subject::Record(&stored.record), Failure::Unfair),
    };
    cx.fair_play.permit(subject).ok_or(refusal)
}

/// A review that was finished stays as it is, though the large network has since come or gone.
fn resume(id: i64, record: &Record, side: Option<Color>, cx: &Context) -> Result<Review, Failure> {
    let kept = cx.store.findings(id)?;
    let with = |plan| {
        let review = Review::new(record.clone(), side).ok().filter(|it| it.move_count() > 0);
        let mut review = review.ok_or(Failure::Unreviewable)?.with_plan(plan);
        findings::restore(&mut review, &kept, cx.networks.evaluator());
        Ok::<_, Failure>(review)
    };
    let wanted = with(plan(cx))?;
    if wanted.next_batch().is_none() {
        return Ok(wanted);
    }
    let other = with(if wanted.plan() == Plan::Small { Plan::Brief } else { Plan::Small })?;
    Ok(if other.next_batch().is_none() { other } else { wanted })
}

impl ReviewedGame {
    pub fn new(stored: &StoredRecord, cx: &Context) -> Result<ReviewedGame, Failure> {
        let own_side = own_side(stored, cx)?;
        Ok(ReviewedGame {
            id: stored.id,
            review: resume(stored.id, &stored.record, own_side, cx)?,
            permit: permit(stored, cx)?,
            players: stored.saved.as_ref().map(|saved| saved.setup.players.clone()),
            own_side,
        })
    }

    /// Begins again from what is kept, for the networks that there are now.
    pub fn reload(&mut self, cx: &Context) -> Result<(), Failure> {
        self.review = resume(self.id, self.review.record(), self.review.side(), cx)?;
        Ok(())
    }

    pub fn names(&self, cx: &Context) -> [String; 2] {
        records::names(cx.texts(), self.review.record(), self.players.as_ref())
    }

    pub fn branch(&self, position: usize, cx: &Context) -> Branch {
        // The large network may fail to load, and its lead must not be set against another's.
        let found = self.review.finding(position);
        let found = found.filter(|it| it.is_close_look() && !it.is_by_large_network());
        Branch {
            game: self.review.game(position),
            analysis: found.map(|found| found.analysis.clone()),
            plan: if plan(cx).uses_large_network() { self.review.plan() } else { Plan::Small },
            near: self.own_side.unwrap_or(Color::Black),
            permit: self.permit,
        }
    }

    /// `place` is the mistake's in a list, from 1, and the list's length.
    pub fn open_mistake(&self, mistake: &Mistake, place: (usize, usize), cx: &mut Context) {
        cx.open(Route::Mistake(Box::new(ListedMistake {
            mistake: mistake.clone(),
            before: self.branch(mistake.made.number - 1, cx),
            place,
            names: self.names(cx),
        })));
        cx.effects.announce_status();
    }
}
