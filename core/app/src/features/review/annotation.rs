//! A review as a record that can be shared.

use hoshi_coach::{Review, ReviewedMove};
use hoshi_record::{Note, Record};

use crate::ui::texts::Texts;

/// The reviewed record, with the lead after each move and the better line for each mistake.
/// They take the place of those of an earlier review.
pub fn annotated_record(texts: Texts, review: &Review) -> Record {
    let (mut record, size) = (review.record().clone(), review.record().info.size);
    let highlights = review.highlights();
    let note = |made: ReviewedMove| {
        let number = made.number;
        let lead = texts.standing(review, number).unwrap_or_default();
        let Some(mistake) = review.mistakes().iter().find(|listed| listed.made.number == number)
        else {
            let praise = highlights.contains(&made).then(|| texts.verdict(size, made));
            let comment = texts.lines(praise.into_iter().chain([lead]));
            return Note { number, comment, better: None };
        };
        let colors = [made.color, made.color.opponent()].into_iter().cycle();
        let line = colors.zip(mistake.line.iter().copied()).collect();
        let lead_kept = review.black_lead(number - 1).map(|lead| texts.rough_lead(lead));
        let comment = texts.lines([texts.loss(size, made), texts.explanation(size, mistake), lead]);
        Note { number, comment, better: Some((line, lead_kept.unwrap_or_default())) }
    };
    record.replace_notes(&Vec::from_iter(review.reviewed_moves().map(note)));
    record
}
