//! A game's clock, as SGF has it.

use hoshi_rules::Color;

use crate::record::Record;

/// A player's clock after a move.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct TimeLeft {
    pub seconds: f64,
    /// In overtime, the periods that are left or the stones that are due.
    pub count: Option<i64>,
}

impl TimeLeft {
    pub fn new(seconds: f64, count: Option<i64>) -> TimeLeft {
        TimeLeft { seconds, count }
    }
}

impl Record {
    /// Notes the main time, the overtime in words, and the clock after each move of the main line.
    ///
    /// ```
    /// use hoshi_record::TimeLeft;
    /// let mut record = hoshi_record::read(b"(;SZ[9];B[aa];W[bb])")?;
    /// let left = [TimeLeft::new(58.5, None), TimeLeft::new(30.0, Some(4))];
    /// record.set_times(60, "5x30 byo-yomi", &left);
    /// assert!(record.to_sgf().contains("TM[60]OT[5x30 byo-yomi]"));
    /// assert!(record.to_sgf().contains("W[bb]WL[30]OW[4]"));
    /// # Ok::<(), hoshi_record::ReadError>(())
    /// ```
    pub fn set_times(&mut self, main_seconds: u32, overtime: &str, left: &[TimeLeft]) {
        self.tree.set_in_root("TM", &main_seconds.to_string());
        self.tree.set_in_root("OT", overtime);
        let nodes = self.tree.main_line();
        let moves = nodes.flat_map(|node| node.moves().map(move |(color, _)| (node.id(), color)));
        for ((node, color), left) in Vec::from_iter(moves).into_iter().zip(left) {
            let (time, count) = if color == Color::Black { ("BL", "OB") } else { ("WL", "OW") };
            self.tree.set(node, time, &left.seconds.to_string());
            self.tree.set(node, count, &left.count.map(|it| it.to_string()).unwrap_or_default());
        }
    }
}
