//! A review as a record that can be shared.

use hoshi_coach::{Review, ReviewedMove};
use hoshi_record::{Note, Record};

use crate::ui::texts::Texts;

/// The reviewed record, with the lead after each move and the better line for each mistake.
pub fn annotated_record(texts: Texts, review: &Review) -> Record {
    let (mut record, size) = (review.record().clone(), review.record().info.size);
    let note = |made: ReviewedMove| {
        let (number, lead) = (made.number, texts.rough_lead(made.black_lead));
        let Some(mistake) = review.mistakes().iter().find(|listed| listed.made.number == number)
        else {
            return Note { number, comment: lead, better: None };
        };
        let colors = [made.color, made.color.opponent()].into_iter().cycle();
        let line = colors.zip(mistake.line.iter().copied()).collect();
        let lead_kept = review.black_lead(number - 1).map(|lead| texts.rough_lead(lead));
        let comment = texts.lines([texts.loss(size, made), texts.explanation(size, mistake), lead]);
        Note { number, comment, better: Some((line, lead_kept.unwrap_or_default())) }
    };
    let reviewed = (1..=review.move_count()).filter_map(|number| review.reviewed(number));
    record.annotate(&reviewed.map(note).collect::<Vec<_>>());
    record
}
