//! What the list shows of a record, and what a search finds it by.

use hoshi_record::Record;
use hoshi_store::{Card, Imported, NewRecord, Query};

use crate::fingerprint::fingerprint;
use crate::fold::fold;

/// Of a name, an event, a date or a result, in characters.
const MAX_FACT_LENGTH: usize = 200;

fn cut(fact: &str) -> String {
    fact.trim().chars().take(MAX_FACT_LENGTH).collect()
}

pub fn summary(record: &Record) -> Imported {
    Imported {
        names: record.info.names.each_ref().map(|name| cut(name)),
        result: Some(cut(&record.info.result)).filter(|result| !result.is_empty()),
        moves: record.move_count(),
        board: record.replay().board().clone(),
    }
}

/// `file` holds this record, and is kept as it is.
pub fn new_record(record: &Record, file: Vec<u8>) -> NewRecord {
    let mut card = card_of(record);
    card.fingerprint = Some(fingerprint(record));
    NewRecord { file, summary: summary(record), card }
}

/// With no fingerprint.
pub(crate) fn card_of(record: &Record) -> Card {
    let fact = |name| record.tree.main_line().find_map(|node| node.value(name)).unwrap_or_default();
    let (event, title) = (fact("EV"), fact("GN"));
    let event = if event.trim().is_empty() { &title } else { &event };
    card(&record.info.names, &record.info.date, event, &title)
}

pub(crate) fn card([black, white]: &[String; 2], date: &str, event: &str, title: &str) -> Card {
    let mut card = Card::default();
    (card.date, card.event) = (cut(date), cut(event));
    card.day = day(&fold(&card.date)).unwrap_or(0);
    let title = if title == event { "" } else { title };
    card.words = fold(&[black, white, event, title, date].map(cut).join("\n"));
    card
}

/// Finds the games whose players, event, title and date have each of these words between them.
pub fn search(text: &str) -> Query {
    let mut query = Query::default();
    query.words = fold(text).split_whitespace().map(str::to_owned).collect();
    query
}

/// A date's first day as YYYYMMDD. Unless the year leads, only the year is sure.
fn day(date: &str) -> Option<u32> {
    let numbers =
        Vec::from_iter(date.split(|c: char| !c.is_ascii_digit()).filter(|it| !it.is_empty()));
    let at = numbers.iter().position(|number| matches!(number.len(), 4 | 8))?;
    let year: u32 = numbers[at].parse().ok()?;
    if numbers[at].len() == 8 {
        return Some(year);
    }
    let part = |index: usize, most| {
        numbers.get(index)?.parse::<u32>().ok().filter(|&number| at == 0 && number <= most)
    };
    let month_and_day = part(1, 12).map(|month| month * 100 + part(2, 31).unwrap_or(0));
    Some(year * 10_000 + month_and_day.unwrap_or(0))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn dates_as_records_write_them_can_be_sorted() {
        for (date, expected) in [
            ("2016-03-09", Some(20160309)),
            ("1846-09-11,14,15", Some(18460911)),
            ("2016/3/9 13:00", Some(20160309)),
            ("２０１６年３月９日", Some(20160309)),
            ("20160309", Some(20160309)),
            ("2016-03", Some(20160300)),
            ("09.03.2016", Some(20160000)),
            ("Published 1933", Some(19330000)),
            ("spring", None),
        ] {
            assert_eq!(day(&fold(date)), expected, "{date}");
        }
    }
}
