//! How a rank chooses its moves. `docs/engine.md` says how the numbers were found.

use hoshi_rules::Size;

use crate::Rank;

#[derive(Clone, Copy, Debug)]
pub struct Skill {
    /// At 0 it goes by local shape alone, and at 1 by the network too, as far as people do.
    pub knowledge: f32,
    /// How much chance decides what comes to mind. At 1 it is as much as for people.
    pub whim: f32,
    /// How many moves come to mind.
    pub ideas: usize,
    /// The visits with which each of them is read, if there are several.
    pub visits: u32,
    /// What a point, found by reading, is worth in logits.
    pub care: f32,
    pub sees_ataris: bool,
}

/// At some ranks: knowledge, whim, ideas, visits and care. Other ranks lie between.
type Row = (&'static str, [f32; 5]);

const NINE: [Row; 7] = [
    ("30k", [0.0, 1.45, 1.0, 1.0, 0.0]),
    ("24k", [0.22, 1.35, 1.0, 1.0, 0.0]),
    ("16k", [0.6, 1.25, 1.0, 1.0, 0.0]),
    ("8k", [1.0, 1.2, 2.0, 1.0, 0.25]),
    ("2k", [1.0, 1.2, 4.0, 1.0, 0.5]),
    ("2d", [1.0, 1.2, 6.0, 1.0, 0.8]),
    ("7d", [1.2, 1.0, 8.0, 4.0, 2.0]),
];
const NINETEEN: [Row; 7] = [
    ("30k", [0.0, 1.45, 1.0, 1.0, 0.0]),
    ("24k", [0.22, 1.28, 1.0, 1.0, 0.0]),
    ("16k", [0.52, 1.14, 1.0, 1.0, 0.0]),
    ("8k", [1.0, 1.0, 1.0, 1.0, 0.0]),
    ("2k", [1.0, 1.0, 4.0, 1.0, 0.5]),
    ("2d", [1.0, 1.0, 6.0, 1.0, 0.9]),
    ("7d", [1.2, 1.0, 8.0, 4.0, 2.0]),
];

impl Skill {
    pub fn of(rank: Rank, size: Size) -> Skill {
        let side = (size.area() as f32).sqrt();
        let towards_nineteen = ((side - 9.0) / 10.0).clamp(0.0, 1.0);
        let [knowledge, whim, ideas, visits, care] =
            between(row_of(&NINE, rank), row_of(&NINETEEN, rank), towards_nineteen);
        let (ideas, visits) = (ideas.round() as usize, visits.round() as u32);
        Skill { knowledge, whim, ideas, visits, care, sees_ataris: Some(rank) >= Rank::kyu(25) }
    }
}

fn row_of(rows: &[Row], rank: Rank) -> [f32; 5] {
    let stones = |row: &Row| Rank::named(row.0).map_or(0.0, |at| f32::from(at.stones_above(rank)));
    let above = rows.partition_point(|row| stones(row) < 0.0).clamp(1, rows.len() - 1);
    let (low, high) = (&rows[above - 1], &rows[above]);
    between(low.1, high.1, stones(low) / (stones(low) - stones(high)))
}

fn between(from: [f32; 5], to: [f32; 5], share: f32) -> [f32; 5] {
    std::array::from_fn(|place| from[place] + share * (to[place] - from[place]))
}

#[test]
fn no_part_of_skill_falls_as_the_rank_rises() {
    for size in [Size::NINE, Size::THIRTEEN, Size::NINETEEN, Size::new(2, 25).unwrap()] {
        let parts = Vec::from_iter(Rank::all().map(|rank| {
            let Skill { knowledge, whim, ideas, visits, care, .. } = Skill::of(rank, size);
            [knowledge, -whim, ideas as f32, visits as f32, care]
        }));
        for pair in parts.windows(2) {
            assert!((0..5).all(|part| pair[0][part] <= pair[1][part]), "{size}: {pair:?}");
            assert_ne!(pair[0], pair[1], "{size}");
        }
    }
}
