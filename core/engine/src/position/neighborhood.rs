use hoshi_rules::Color;

use super::Cell;

/// The eight cells around a location, two bits each, in the order of `Layout::ring`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Neighborhood(pub u16);

/// For each place in the ring, the place from which that neighbour sees the centre.
pub const OPPOSITE: [usize; 8] = [3, 2, 1, 0, 7, 6, 5, 4];

/// For four cells packed in a byte, how many there are of each kind.
static TALLIES: [[u8; 4]; 256] = {
    let mut tallies = [[0; 4]; 256];
    let mut index = 0;
    while index < 256 * 4 {
        let (byte, place) = (index / 4, index % 4);
        tallies[byte][(byte >> (2 * place)) & 3] += 1;
        index += 1;
    }
    tallies
};

impl Neighborhood {
    pub fn of(ring: [Cell; 8]) -> Neighborhood {
        Neighborhood(ring.iter().rev().fold(0, |code, &cell| code << 2 | cell as u16))
    }

    /// Adds a stone at an empty place, or takes it away again.
    pub fn toggle(&mut self, place: usize, stone: Cell) {
        self.0 ^= (stone as u16) << (2 * place);
    }

    pub fn sides(self, cell: Cell) -> u8 {
        TALLIES[usize::from(self.0 as u8)][cell as usize]
    }

    pub fn corners(self, cell: Cell) -> u8 {
        TALLIES[usize::from(self.0 >> 8)][cell as usize]
    }

    /// The places in the ring, one bit each at even positions, that hold `cell`.
    pub fn places_of(self, cell: Cell) -> u16 {
        let differing = self.0 ^ (cell as u16 * 0x5555);
        !(differing | differing >> 1) & 0x5555
    }

    /// Every side is a `color` stone or the edge.
    pub fn is_enclosed_by(self, color: Color) -> bool {
        let bit = Cell::from(color) as u16 * 0x55;
        self.0 & bit == bit
    }

    /// Enclosed, and the opponent holds too few corners to make the eye false.
    pub fn is_eye_of(self, color: Color) -> bool {
        self.is_enclosed_by(color)
            && self.corners(color.opponent().into()) + self.corners(Cell::Edge).min(1) < 2
    }
}
