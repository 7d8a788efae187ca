/// The open screen that a request was made for. No two screens ever have the same, so an answer
/// cannot reach a later screen of the same kind.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Owner(u64);

impl Owner {
    pub fn next(self) -> Owner {
        Owner(self.0 + 1)
    }
}
