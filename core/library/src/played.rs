//! A game that was played in the app, as a record.

use hoshi_game::{GameClock, Player, SECOND, Timing};
use hoshi_record::{Info, Record, TimeLeft};
use hoshi_store::{Outcome, SavedGame, Store, StoreError};
use time::UtcDateTime;

/// The game as it was played, with its clock, and with no edit of its study.
pub fn played_record(
    store: &Store,
    saved: &SavedGame,
    names: [String; 2],
    utc_offset_minutes: i32,
) -> Result<Record, StoreError> {
    let info = Info {
        rules: saved.setup.rules,
        names,
        date: date_of(saved.created_at, utc_offset_minutes),
        result: saved.outcome.map(result).unwrap_or_default(),
        ..Info::default()
    };
    let mut record = Record::from_game(&store.replay(saved)?, info);
    add_times(&mut record, saved, store)?;
    Ok(record)
}

/// The players' names where no language is chosen.
pub fn plain_names(players: &[Player; 2]) -> [String; 2] {
    players.each_ref().map(|player| match &player.level {
        Some(level) => format!("Computer ({level})"),
        None => player.name.clone(),
    })
}

/// The local date of a time in seconds since 1970, as SGF writes it.
pub fn date_of(time: i64, utc_offset_minutes: i32) -> String {
    let local = time.saturating_add(i64::from(utc_offset_minutes) * 60);
    UtcDateTime::from_unix_timestamp(local).map(|it| it.date().to_string()).unwrap_or_default()
}

fn add_times(record: &mut Record, saved: &SavedGame, store: &Store) -> Result<(), StoreError> {
    let timing = store.house_rules(saved.id)?.timing;
    // In the words that servers write, and other programs read.
    let (main, overtime) = match timing {
        Timing::Fischer { main, increment: 0 } => (main, String::new()),
        Timing::Fischer { main, increment } => (main, format!("{increment} fischer")),
        Timing::ByoYomi { main, period, periods } => (main, format!("{periods}x{period} byo-yomi")),
        Timing::Canadian { main, period, stones } => (main, format!("{stones}/{period} Canadian")),
        Timing::None | Timing::Days { .. } => return Ok(()),
    };
    let (mut clock, mut left) = (GameClock::new(timing), Vec::new());
    for (made, time) in saved.moves.iter().zip(store.times(saved.id)?.moves).skip(saved.placed()) {
        time.into_iter().for_each(|millis| clock.take_turn(made.color, millis));
        let millis = clock.reading(made.color, 0).map_or(0, |reading| reading.millis);
        left.push(TimeLeft::new(
            millis as f64 / SECOND as f64,
            clock.overtime_count(made.color, 0),
        ));
    }
    record.set_times(main, &overtime, &left);
    Ok(())
}

/// SGF has no letter for a win by the first capture.
fn result(outcome: Outcome) -> String {
    match outcome {
        Outcome::Capture { winner } => format!("{}+", winner.letter()),
        _ => outcome.to_string(),
    }
}
