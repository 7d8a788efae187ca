//! A file's games, for work that goes on from one slice to the next.

use std::iter::Peekable;

use hoshi_record::{Game, Games, ReadError, games};

type Unread<'a> = Peekable<Games<'a>>;

self_cell::self_cell!(
    pub(crate) struct Reader {
        owner: Vec<u8>,
        #[not_covariant]
        dependent: Unread,
    }
);

impl Reader {
    pub fn open(file: Vec<u8>) -> Result<Reader, ReadError> {
        Reader::try_new(file, |file| games(file).map(Iterator::peekable))
    }

    pub fn has_more(&mut self) -> bool {
        self.with_dependent_mut(|_, games| games.peek().is_some())
    }
}

impl Iterator for Reader {
    type Item = Result<Game, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        self.with_dependent_mut(|_, games| games.next())
    }
}
