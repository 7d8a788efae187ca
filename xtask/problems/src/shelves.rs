//! The catalog as it fills, and how many of each kind it still wants.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::{fs, io};

use hoshi_coach::{Kind, Listed};
use hoshi_engine::Rank;

/// Besides the problems of the first release.
fn quota(kind: Kind) -> usize {
    match kind {
        Kind::Capture => 590,
        Kind::Escape => 510,
        Kind::Race => 200,
        Kind::Net | Kind::Endgame => 100,
        Kind::Ladder => 110,
        Kind::Ko => 70,
        Kind::Snapback => 80,
        Kind::Cut | Kind::WholeBoard => 50,
        Kind::Connect | Kind::Seki => 40,
        _ => 0,
    }
}

pub struct Shelves {
    path: PathBuf,
    /// By id.
    lines: BTreeMap<u32, (Listed, &'static str)>,
}

impl Shelves {
    /// With what the file has already, so that a run can be stopped and taken up again.
    pub fn open(path: PathBuf) -> io::Result<Shelves> {
        let (text, mut shelves) =
            (fs::read_to_string(&path)?, Shelves { path, lines: BTreeMap::new() });
        text.lines().for_each(|line| shelves.add(line.to_owned()));
        Ok(shelves)
    }

    pub fn add(&mut self, line: String) {
        let line: &str = line.leak();
        self.lines.extend(Listed::parse(line).map(|listed| (listed.id, (listed, line))));
    }

    /// Each problem, with its line less the rank.
    pub fn all(&self) -> Vec<(Listed, &'static str)> {
        let unranked = |line: &'static str| line.split_once(' ').map_or(line, |it| it.1);
        self.lines.values().map(|(listed, line)| (listed.clone(), unranked(line))).collect()
    }

    pub fn has(&self, id: u32) -> bool {
        self.lines.contains_key(&id)
    }

    fn of(&self, kind: Kind) -> impl Iterator<Item = Rank> {
        self.lines
            .values()
            .filter(move |it| it.0.kind == kind && !it.1.contains('#'))
            .map(|it| it.0.rank)
    }

    pub fn wants(&self, kind: Kind) -> bool {
        self.of(kind).count() < quota(kind)
    }

    /// No more than a third of a kind lie within three stones of one rank.
    pub fn has_room(&self, kind: Kind, rank: Rank) -> bool {
        3 * self.of(kind).filter(|other| other.stones_above(rank).abs() <= 3).count() < quota(kind)
    }

    pub fn save(&self) -> io::Result<()> {
        let mut all = Vec::from_iter(self.lines.values());
        all.sort_by_key(|it| (it.0.rank, it.0.id));
        fs::write(&self.path, String::from_iter(all.into_iter().map(|it| format!("{}\n", it.1))))
    }

    pub fn summary(&self) -> String {
        let count =
            |kind: Kind| format!("{} {}/{}", kind.name(), self.of(kind).count(), quota(kind));
        format!("{} problems: {}", self.lines.len(), Kind::ALL.map(count).join(", "))
    }
}
