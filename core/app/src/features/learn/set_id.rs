//! The names of the sets of problems.

use std::ops::RangeInclusive;

use hoshi_coach::{GRADES, Kind};
use hoshi_engine::{Level, Rank};

use super::course::COURSE;
use super::kinds;
use crate::services::daily::DAILY;
use crate::ui::texts::Texts;
use crate::ui::words::{MAX_NAME_LENGTH, sanitize};

/// Ten ranks each, from 30 kyu. The last holds the dan ranks.
pub const BANDS: usize = 4;
const BAND_RANKS: i8 = 10;
/// The ranks of the grades between the first and the last.
const GRADE_KYU: [(u8, u8); GRADES - 2] = [(25, 20), (19, 15), (14, 10)];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum SetId {
    Daily,
    /// The problems that are due, whatever their sets.
    Due,
    /// In one band of ranks.
    Kind(Kind, usize),
    /// Of the composed life and death.
    Grade(usize),
    /// Those that follow this chapter of the course.
    Drills(usize),
    Own(i64),
}

pub fn band_of(rank: Rank) -> usize {
    (rank.stones_above(Rank::LOWEST) / BAND_RANKS) as usize
}

fn ranks_of(band: usize) -> RangeInclusive<Rank> {
    let weakest = Rank::LOWEST.plus(band as i8 * BAND_RANKS);
    weakest..=weakest.plus(BAND_RANKS - 1)
}

fn kyu_range(weakest: u8, strongest: u8, texts: Texts) -> String {
    texts.with("drill-grade-kyu", &[("weakest", weakest.into()), ("strongest", strongest.into())])
}

pub fn band_label(band: usize, texts: Texts) -> String {
    match ranks_of(band).into_inner() {
        (weakest, _) if weakest.is_dan() => {
            texts.with("drill-band-top", &[("rank", texts.level(Level::Rank(weakest)).into())])
        }
        (weakest, strongest) => kyu_range(weakest.number(), strongest.number(), texts),
    }
}

impl SetId {
    pub fn named(name: &str) -> Option<SetId> {
        if let Some(id) = name.strip_prefix("set-") {
            return id.parse().ok().map(SetId::Own);
        }
        let bands = |kind| (0..BANDS).map(move |band| SetId::Kind(kind, band));
        ([SetId::Daily, SetId::Due].into_iter().chain((0..GRADES).map(SetId::Grade)))
            .chain((0..COURSE.len()).map(SetId::Drills))
            .chain(Kind::ALL.into_iter().flat_map(bands))
            .find(|set| set.name() == name)
    }

    pub fn name(self) -> String {
        match self {
            SetId::Daily => DAILY.to_owned(),
            SetId::Due => "due".to_owned(),
            SetId::Kind(kind, band) => format!("{}-{band}", kind.name()),
            SetId::Grade(grade) => format!("grade-{grade}"),
            SetId::Drills(chapter) => format!("after-{}", COURSE[chapter].name()),
            SetId::Own(id) => format!("set-{id}"),
        }
    }

    /// `title` is that of a set from a file.
    pub fn label(self, title: Option<&str>, length: usize, texts: Texts) -> String {
        match (self, title.map(str::trim)) {
            (SetId::Daily, _) => texts.get("title-daily"),
            (SetId::Due, _) => texts.get("drill-due"),
            (SetId::Kind(kind, _), _) => texts.get(kinds::title(kind)),
            (SetId::Grade(0), _) => texts.get("drill-grade-first"),
            (SetId::Grade(grade), _) => match GRADE_KYU.get(grade - 1) {
                Some(&(weakest, strongest)) => kyu_range(weakest, strongest, texts),
                None => texts.get("drill-grade-top"),
            },
            (SetId::Drills(chapter), _) => texts.get(COURSE[chapter].message),
            (SetId::Own(_), None) => texts.get("drill-personal"),
            (SetId::Own(_), Some("")) => texts.with("drill-count", &[("count", length.into())]),
            (SetId::Own(_), Some(title)) => sanitize(title, MAX_NAME_LENGTH),
        }
    }
}
