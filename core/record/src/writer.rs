//! The program that wrote a record, as far as its habits bear on reading it.

use crate::tree::Tree;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Writer {
    /// Its komi and rules mean what they say.
    Hoshi,
    Fox,
    Other,
}

impl Writer {
    pub fn of(tree: &Tree) -> Writer {
        let root = tree.root();
        let by = |program: &str| {
            root.values("AP").any(|value| {
                value
                    .split(':')
                    .next()
                    .is_some_and(|name| name.trim().eq_ignore_ascii_case(program))
            })
        };
        // Fox goes by several names, but only it writes a clock as `TC` and `TT`.
        let has_fox_clock = root.value("TC").is_some() && root.value("TT").is_some();
        if by("Hoshi") {
            Writer::Hoshi
        } else if by("foxwq") || has_fox_clock {
            Writer::Fox
        } else {
            Writer::Other
        }
    }
}
