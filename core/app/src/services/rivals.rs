//! The record between two named people, and the handicap that it suggests.

use hoshi_rules::Size;
use hoshi_store::{Meeting, Store, StoreError};

/// The handicap moves by a stone after so many wins in a row at it.
const STREAK: usize = 2;

pub struct Rivalry {
    pub names: [String; 2],
    /// The latest first.
    pub meetings: Vec<Meeting>,
}

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub struct Suggestion {
    /// Which of the names takes Black.
    pub black: usize,
    pub stones: usize,
}

/// People do not always type their own names alike.
pub fn is_same_name(one: &str, other: &str) -> bool {
    one.trim().to_lowercase() == other.trim().to_lowercase()
}

/// Those who met last come first.
pub fn load(store: &Store) -> Result<Vec<Rivalry>, StoreError> {
    let mut all = Vec::<Rivalry>::new();
    for meeting in store.meetings()? {
        let [black, white] = &meeting.names;
        match all.iter_mut().find(|known| known.is_between(black, white)) {
            Some(known) => known.meetings.push(meeting),
            None if is_same_name(black, white) => {}
            None => all.push(Rivalry { names: meeting.names.clone(), meetings: vec![meeting] }),
        }
    }
    Ok(all)
}

impl Rivalry {
    pub fn is_between(&self, one: &str, other: &str) -> bool {
        self.index_of(one).zip(self.index_of(other)).is_some_and(|(one, other)| one != other)
    }

    pub fn index_of(&self, name: &str) -> Option<usize> {
        self.names.iter().position(|own| is_same_name(own, name))
    }

    fn winner(&self, meeting: &Meeting) -> Option<usize> {
        self.index_of(&meeting.names[meeting.winner?.index()])
    }

    pub fn wins(&self) -> [usize; 2] {
        [0, 1].map(|who| self.meetings.iter().filter(|it| self.winner(it) == Some(who)).count())
    }

    /// The steps of help that the first name had: one for two stones, and negative if it gave them.
    fn odds(&self, meeting: &Meeting) -> i32 {
        let steps = meeting.handicap.saturating_sub(1) as i32;
        if self.index_of(&meeting.names[0]) == Some(0) { steps } else { -steps }
    }

    /// From their games on this board, or else from those on the last one, in proportion to its area.
    pub fn suggestion(&self, size: Size) -> Suggestion {
        let last = self.meetings.iter().find(|it| it.size == size).unwrap_or(&self.meetings[0]);
        let (odds, winner) = (self.odds(last), self.winner(last));
        let alike = self.meetings.iter().filter(|it| it.size == last.size);
        let streak = alike.take_while(|it| (self.odds(it), self.winner(it)) == (odds, winner));
        let step = winner.filter(|_| streak.count() >= STREAK).map_or(0, |who| [-1, 1][who]);
        let odds = ((odds + step) as f32 * size.area() as f32 / last.size.area() as f32).round();
        let stones = (odds.abs() as usize + 1).min(size.max_handicap());
        match stones {
            // In an even game, whoever lost last begins.
            ..2 => Suggestion {
                black: self.winner(&self.meetings[0]).map_or(0, |who| 1 - who),
                stones: 0,
            },
            _ => Suggestion { black: usize::from(odds < 0.0), stones },
        }
    }
}
