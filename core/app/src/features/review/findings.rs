//! A review's findings as they are stored.

use hoshi_coach::{Finding, Review};
use hoshi_engine::Analysis;
use hoshi_rules::{Grid, Size};
use hoshi_store::SavedFinding;

/// A stored byte is this much of a point's ownership, counted from White's.
const OWNERSHIP_STEP: f32 = 0.01;
/// It names the large network that comes with this version.
const LARGE_KEY: &str = " b10c384";

pub fn pack(review: &Review, positions: &[usize], evaluator: &str) -> Vec<SavedFinding> {
    positions.iter().filter_map(|&position| packed(review, position, evaluator)).collect()
}

/// Takes back those that the review's networks found, in positions that the game still has.
pub fn restore(review: &mut Review, kept: &[SavedFinding], evaluator: &str) {
    let size = review.record().info.size;
    let still_holds = |saved: &SavedFinding| {
        let (position, finding) = unpacked(saved, size)?;
        let is_planned = review.plan().uses_large_network() || !finding.is_by_large_network();
        (is_planned && saved.basis == basis(review, position, &finding, evaluator))
            .then_some((position, finding))
    };
    review.restore(Vec::from_iter(kept.iter().filter_map(still_holds)));
}

fn basis(review: &Review, position: usize, finding: &Finding, evaluator: &str) -> String {
    let large = if finding.is_by_large_network() { LARGE_KEY } else { "" };
    format!("{:016x} {evaluator}{large}", review.fingerprint(position).unwrap_or_default())
}

fn packed(review: &Review, position: usize, evaluator: &str) -> Option<SavedFinding> {
    let (finding, size) = (review.finding(position)?, review.record().info.size);
    let Finding { pass, analysis } = finding;
    let line: Vec<String> = analysis.line.iter().map(|&played| size.move_name(played)).collect();
    let bytes = |grid: &Grid<f32>| {
        grid.iter().map(|(_, share)| ((share + 1.0) / OWNERSHIP_STEP).round() as u8).collect()
    };
    Some(SavedFinding {
        position: position as u32,
        basis: basis(review, position, finding, evaluator),
        pass: *pass as u32,
        black_lead: analysis.black_lead,
        line: line.join(" "),
        ownership: analysis.ownership.as_ref().map(bytes),
    })
}

fn unpacked(saved: &SavedFinding, size: Size) -> Option<(usize, Finding)> {
    let line = saved.line.split_whitespace().map(|name| size.parse_move(name).ok());
    let bytes = saved.ownership.as_deref().filter(|bytes| bytes.len() == size.area());
    let grid = |bytes: &[u8]| {
        Grid::from_fn(size, |at| f32::from(bytes[size.index(at)]) * OWNERSHIP_STEP - 1.0)
    };
    let black_lead = Some(saved.black_lead).filter(|lead| lead.is_finite())?;
    let analysis =
        Analysis { black_lead, line: line.collect::<Option<_>>()?, ownership: bytes.map(grid) };
    Some((saved.position as usize, Finding { pass: saved.pass as usize, analysis }))
}
