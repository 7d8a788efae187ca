//! A review's findings as they are stored.

use hoshi_coach::{Finding, Review};
use hoshi_engine::Analysis;
use hoshi_rules::{Grid, Size};
use hoshi_store::SavedFinding;

/// A stored byte is this much of a point's ownership, counted from White's.
const OWNERSHIP_STEP: f32 = 0.01;

pub fn pack(review: &Review, positions: &[usize], evaluator: &str) -> Vec<SavedFinding> {
    positions.iter().filter_map(|&position| packed(review, position, evaluator)).collect()
}

/// Takes back those that this evaluator found, in positions that the game still has.
pub fn restore(review: &mut Review, mut kept: Vec<SavedFinding>, evaluator: &str) {
    kept.retain(|saved| saved.basis == basis(review, saved.position as usize, evaluator));
    let size = review.record().info.size;
    review.restore(kept.into_iter().filter_map(|saved| unpacked(saved, size)));
}

fn basis(review: &Review, position: usize, evaluator: &str) -> String {
    format!("{:016x} {evaluator}", review.fingerprint(position).unwrap_or_default())
}

fn packed(review: &Review, position: usize, evaluator: &str) -> Option<SavedFinding> {
    let (Finding { pass, analysis }, size) = (review.finding(position)?, review.record().info.size);
    let line: Vec<String> = analysis.line.iter().map(|&played| size.move_name(played)).collect();
    let bytes = |grid: &Grid<f32>| {
        grid.iter().map(|(_, share)| ((share + 1.0) / OWNERSHIP_STEP).round() as u8).collect()
    };
    Some(SavedFinding {
        position: position as u32,
        basis: basis(review, position, evaluator),
        pass: *pass as u32,
        black_lead: analysis.black_lead,
        line: line.join(" "),
        ownership: analysis.ownership.as_ref().map(bytes),
    })
}

fn unpacked(saved: SavedFinding, size: Size) -> Option<(usize, Finding)> {
    let line = saved.line.split_whitespace().map(|name| size.parse_move(name).ok());
    let bytes = saved.ownership.filter(|bytes| bytes.len() == size.area());
    let grid = |bytes: Vec<u8>| {
        Grid::from_fn(size, |at| f32::from(bytes[size.index(at)]) * OWNERSHIP_STEP - 1.0)
    };
    let black_lead = Some(saved.black_lead).filter(|lead| lead.is_finite())?;
    let analysis =
        Analysis { black_lead, line: line.collect::<Option<_>>()?, ownership: bytes.map(grid) };
    Some((saved.position as usize, Finding { pass: saved.pass as usize, analysis }))
}
