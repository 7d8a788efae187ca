use hoshi_rules::{Color, Illegal, Preset, Score};

const MAX_LISTED: usize = 50;

/// A repair or a guess that was made in reading a record.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Warning {
    #[error("no charset is named; the text was read as {0}")]
    GuessedCharset(&'static str),
    #[error("the text is not in the charset {named:?} that it names; it was read as {used}")]
    WrongCharset { named: String, used: &'static str },
    #[error("some bytes are not valid {0} and were replaced")]
    DamagedText(&'static str),
    #[error("text before the game was skipped")]
    TextBefore,
    #[error("text after the game was skipped")]
    TextAfter,
    #[error("the file holds {0} games; this is the first")]
    Collection(usize),
    #[error("the record stops before its end: the file may be cut short")]
    CutShort,
    #[error("a missing \";\" was supplied")]
    MissingSemicolon,
    #[error("a \"]\" inside the value of {0} was read as text")]
    UnescapedBracket(String),
    #[error("the property name {written} was read as {read}")]
    PropertyName { written: String, read: String },
    #[error("the komi {written:?} was read as {read}")]
    Komi { written: String, read: Score },
    #[error("the komi {0:?} is not a number; no komi is counted")]
    UnreadableKomi(String),
    #[error("the extra points DUM:{0} are not counted in the komi")]
    ExtraKomi(String),
    #[error("the rules {written:?} are unknown; {used} rules are used")]
    UnknownRules { written: String, used: Preset },
    #[error("no rules are named; {0} rules are usual with this record's source or komi")]
    GuessedRules(Preset),
    #[error("the handicap of {0} has no stones; they were put on the usual points")]
    HandicapPlaced(usize),
    #[error("Black's first {0} stones were taken as a handicap")]
    HandicapInferred(usize),
    #[error("the handicap {0:?} does not fit the game and was ignored")]
    HandicapIgnored(String),
    #[error("move {number}, {color} {vertex}, is illegal ({why}) but was played")]
    IllegalMove { number: usize, color: Color, vertex: String, why: Illegal },
    #[error("move {number}, {written:?}, is not a point of the board and was read as a pass")]
    MoveOffBoard { number: usize, written: String },
    #[error("the setup stone {0:?} is not on the board and was skipped")]
    StoneOffBoard(String),
    #[error("coordinates in capital letters were read as small ones")]
    CapitalCoordinates,
    #[error("more warnings are not listed")]
    More,
    #[error(
        "halves of characters were escaped as if they were \"\\\" or \"]\"; they were joined again"
    )]
    EscapedBytes,
    #[error("no komi is given, so none is counted")]
    NoKomi,
    #[error("the rules {written:?} were read as {used} rules, which are the nearest")]
    NearestRules { written: String, used: Preset },
}

/// Collects warnings, each once and not too many.
#[derive(Clone, Default)]
pub(crate) struct Warnings(pub Vec<Warning>);

impl Warnings {
    pub fn add(&mut self, warning: Warning) {
        if self.0.len() <= MAX_LISTED && !self.0.contains(&warning) {
            self.0.push(if self.0.len() < MAX_LISTED { warning } else { Warning::More });
        }
    }
}
