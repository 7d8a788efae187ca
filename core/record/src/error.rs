use std::{fmt, io};

use hoshi_rules::{Illegal, SizeError};

use crate::limits::{MAX_BYTES, MAX_COLLECTION_NODES, MAX_GAMES, MAX_NODES, MAX_SETUP_POINTS};

/// Why a file could not be read, and where.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub struct ReadError {
    pub cause: Cause,
    pub place: Option<Place>,
}

/// A place in a file. Lines and columns count characters from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    pub line: usize,
    pub column: usize,
}

#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Cause {
    #[error("cannot read the file: {0}")]
    Io(io::Error),
    #[error("the file is larger than the limit of {} MB", MAX_BYTES >> 20)]
    TooLarge,
    #[error("the record has more nodes than the limit of {MAX_NODES}")]
    TooManyNodes,
    #[error("variations nest deeper than the limit of {MAX_NODES}")]
    TooDeep,
    #[error("the collection has more games than the limit of {MAX_GAMES}")]
    TooManyGames,
    #[error("the main line sets up more points than the limit of {MAX_SETUP_POINTS}")]
    TooMuchSetup,
    #[error("the file is empty")]
    Empty,
    #[error("this is {0}, not a game record")]
    OtherFormat(&'static str),
    #[error("not a game record: expected SGF, which starts with \"(;\", or GIB, NGF or UGF")]
    NotARecord,
    #[error("GM[{0}] is another game: Go is GM[1]")]
    NotGo(String),
    #[error("{0:?} is not a board size")]
    UnreadableSize(String),
    #[error(transparent)]
    Size(SizeError),
    #[error("unexpected {0:?}: expected a property, \";\", \"(\" or \")\"")]
    Unexpected(char),
    #[error("the property {0} has no value in [brackets]")]
    NoValue(String),
    #[error("the value of {0} has no closing \"]\": the file may be cut short")]
    UnclosedValue(String),
    #[error("{0:?} is not a move")]
    UnreadableMove(String),
    #[error("the {0} section is missing: the file may be cut short")]
    MissingSection(&'static str),
    #[error("the moves are encrypted")]
    Encrypted,
    #[error("the collection has more nodes than the limit of {MAX_COLLECTION_NODES}")]
    CollectionTooLarge,
}

/// Why an edit was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum EditError {
    #[error(transparent)]
    Illegal(#[from] Illegal),
    #[error("the record would have more nodes than the limit of {MAX_NODES}")]
    TooManyNodes,
    #[error("the record's file could grow past the limit of {} MB", MAX_BYTES >> 20)]
    TooLarge,
    #[error("the main line would set up more points than the limit of {MAX_SETUP_POINTS}")]
    TooMuchSetup,
    #[error("the root of a record cannot be deleted")]
    RootDeleted,
    #[error("the node is not in the tree")]
    NoSuchNode,
    #[error("no move leads to this position")]
    NoMove,
}

impl Place {
    pub(crate) const START: Place = Place { line: 1, column: 1 };

    pub(crate) fn after(text: &str) -> Place {
        Place {
            line: text.matches('\n').count() + 1,
            column: text.chars().rev().take_while(|&c| c != '\n').count() + 1,
        }
    }

    /// A place in a part of a file that begins at `start`, as a place in the file.
    pub(crate) fn counted_from(self, start: Place) -> Place {
        let column = if self.line == 1 { start.column + self.column - 1 } else { self.column };
        Place { line: start.line + self.line - 1, column }
    }
}

impl Cause {
    /// Places the cause at the start of `part`, which is a slice of `text`.
    pub(crate) fn at(self, text: &str, part: &str) -> ReadError {
        let offset = part.as_ptr().addr().wrapping_sub(text.as_ptr().addr());
        ReadError { cause: self, place: text.get(..offset).map(Place::after) }
    }
}

impl From<Cause> for ReadError {
    fn from(cause: Cause) -> ReadError {
        ReadError { cause, place: None }
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(Place { line, column }) = self.place {
            write!(f, "line {line}, column {column}: ")?;
        }
        self.cause.fmt(f)
    }
}

/// Enough of a file's text to recognise it in a message, with no control characters.
pub(crate) fn excerpt(text: &str) -> String {
    text.chars().take(30).map(|c| if c.is_control() { ' ' } else { c }).collect()
}
