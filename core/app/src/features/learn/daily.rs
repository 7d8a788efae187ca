//! Draws the day's set of problems.

use hoshi_coach::{Kind, Listed, catalog};
use hoshi_engine::Rank;
use hoshi_store::{Progress, StoreError};
use rand::RngExt;

use super::schedule::is_due;
use super::set_id::SetId;
use super::sets::{Entry, Sets};
use crate::context::Context;
use crate::services::daily::{DAILY_LENGTH, Daily};

const MAX_FROM_GAMES: usize = 2;
const MAX_RETURNING: usize = 3;
/// The ranks of the new problems, beside the student's own. Most should be solved.
const OFFSETS: [i8; DAILY_LENGTH] = [0, -4, 2, -2, -6, 1, -3, -1];
/// A choice counts as so many ranks off for each problem of its kind that the set has, and for
/// having been tried before. Chance adds up to the last.
const SAME_KIND: f32 = 5.0;
const TRIED: f32 = 12.0;
const CHANCE: f32 = 2.0;
/// Likewise for what a beginner has not met yet. One is a beginner for so many ranks.
const UNFAMILIAR: f32 = 20.0;
const BEGINNER_RANKS: i8 = 6;

fn is_for_beginners(listed: &Listed) -> bool {
    use Kind::*;
    matches!(listed.kind, Capture | Escape | Ladder | Net | Connect | Cut)
        && !listed.is_on_large_board()
}

/// Unless today has its set already.
pub fn draw(sets: &mut Sets, cx: &mut Context) -> Result<(), StoreError> {
    if sets.daily.is_some() {
        return Ok(());
    }
    let (now, rating, kept) = (cx.now(), sets.rating(cx), from_games(sets, cx.now()));
    let due = sets.entries(SetId::Due, now).into_iter().filter_map(|entry| match entry {
        Entry::Ours(listed) => Some(listed),
        Entry::Own { .. } => None,
    });
    let mut ours = Vec::from_iter(due.take(MAX_RETURNING));
    let is_tried = |it: &'static Listed| sets.progress_in(Entry::Ours(it)) != Progress::default();
    let choices = Vec::from_iter(catalog().iter().map(|it| (it, is_tried(it))));
    let is_beginner = rating.rank().stones_above(Rank::LOWEST) < BEGINNER_RANKS;
    for offset in OFFSETS.into_iter().take(DAILY_LENGTH - kept.len() - ours.len()) {
        let wanted = rating.rank().plus(offset);
        let free = choices.iter().filter(|it| ours.iter().all(|taken| taken.id != it.0.id));
        let scored = free.map(|&(it, is_tried)| {
            let like = ours.iter().filter(|taken| taken.kind == it.kind).count();
            let distance = f32::from(it.rank.stones_above(wanted).abs());
            let staleness = SAME_KIND * like as f32 + if is_tried { TRIED } else { 0.0 };
            let novelty = if is_beginner && !is_for_beginners(it) { UNFAMILIAR } else { 0.0 };
            (distance + staleness + novelty + cx.random.random_range(0.0..CHANCE), it)
        });
        let best = scored.min_by(|one, other| one.0.total_cmp(&other.0));
        ours.extend(best.map(|(_, listed)| listed));
    }
    ours.sort_by_key(|listed| listed.rank);
    let entries = ours.into_iter().map(Entry::Ours).chain(kept);
    let problems = entries.map(|entry| (entry.item(), None)).collect();
    sets.save_daily(Daily { day: cx.today(), rating: rating.points, problems }, cx)
}

/// Of the mistakes that were kept: those that are due, and then the latest that are new.
fn from_games(sets: &Sets, now: i64) -> Vec<Entry> {
    let kept = sets.own.iter().filter(|set| set.name.is_none());
    let mut kept = Vec::from_iter(kept.flat_map(|set| sets.entries(SetId::Own(set.id), now)));
    kept.retain(|&it| {
        is_due(sets.progress_in(it), now) || sets.progress_in(it) == Progress::default()
    });
    kept.reverse();
    kept.sort_by_cached_key(|&entry| sets.progress_in(entry).due.unwrap_or(i64::MAX));
    kept.truncate(MAX_FROM_GAMES);
    kept
}
