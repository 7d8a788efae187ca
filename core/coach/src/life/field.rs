//! The space inside the wall, one bit for each point.

use hoshi_rules::{Board, Color, Point};

/// The most points that may be empty or change hands.
const MAX_OPEN_POINTS: usize = 18;
/// A wall needs so many liberties outside to be safe.
const WALL_LIBERTIES: usize = 4;

pub type Bits = u64;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stones {
    pub attackers: Bits,
    pub defenders: Bits,
}

#[derive(Clone, Copy, Debug)]
pub struct Field {
    corner: Point,
    /// A row has one bit to spare, so that shifts do not join its ends.
    stride: u32,
    pub all: Bits,
    /// Next to the wall, where an attacker's stone is safe.
    anchored: Bits,
    pub target: Bits,
}

pub fn each_bit(mut bits: Bits) -> impl Iterator<Item = Bits> {
    std::iter::from_fn(move || {
        let lowest = bits & bits.wrapping_neg();
        bits ^= lowest;
        (lowest != 0).then_some(lowest)
    })
}

impl Field {
    pub fn around(board: &Board, target: Point, defender: Color) -> Option<Field> {
        let size = board.size();
        let outside = size.components(|at| board[at].is_none()).into_iter().max_by_key(Vec::len)?;
        let is_safe = |string: &Vec<Point>| {
            let free = board.liberties(string[0]).into_iter().filter(|at| outside.contains(at));
            board[string[0]] != Some(defender) && free.count() >= WALL_LIBERTIES
        };
        let wall: Vec<Point> = board.strings().into_iter().filter(is_safe).flatten().collect();
        let inside = size.flood(target, |at| !wall.contains(&at));
        let (xs, ys) = (inside.iter().map(|at| at.x), inside.iter().map(|at| at.y));
        let corner = Point::new(xs.clone().min()?, ys.clone().min()?);
        let stride = u32::from(xs.max()? - corner.x) + 2;
        let fits =
            stride * (u32::from(ys.max()? - corner.y) + 1) <= Bits::BITS && stride < Bits::BITS;
        let open = inside.len() - board.string(target).len();
        if inside.contains(&outside[0]) || !fits || open > MAX_OPEN_POINTS {
            return None;
        }
        let mut field = Field { corner, stride, all: Bits::MAX, anchored: 0, target: 0 };
        let by_wall = |at: &&Point| size.neighbors(**at).any(|near| wall.contains(&near));
        field.anchored = inside.iter().filter(by_wall).map(|&at| field.bit(at)).sum();
        field.target = field.bit(target);
        field.all = inside.iter().map(|&at| field.bit(at)).sum();
        Some(field)
    }

    /// Zero for a point outside.
    pub fn bit(&self, point: Point) -> Bits {
        let bit = || {
            let x = u32::from(point.x.checked_sub(self.corner.x)?);
            let y = u32::from(point.y.checked_sub(self.corner.y)?);
            Bits::from(x < self.stride).checked_shl(y * self.stride + x)
        };
        bit().unwrap_or(0) & self.all
    }

    pub fn point(&self, bit: Bits) -> Point {
        let index = bit.trailing_zeros();
        let (x, y) = (index % self.stride, index / self.stride);
        Point::new(self.corner.x + x as u8, self.corner.y + y as u8)
    }

    pub fn points(&self) -> impl Iterator<Item = Point> {
        each_bit(self.all).map(|bit| self.point(bit))
    }

    pub fn target(&self) -> Point {
        self.point(self.target)
    }

    /// A bit that no point has.
    pub fn spare(&self) -> Bits {
        1 << (self.stride - 1)
    }

    pub fn stones(&self, board: &Board, defender: Color) -> Stones {
        let of = |color| board.stones().filter(|it| it.1 == color).map(|it| self.bit(it.0)).sum();
        Stones { attackers: of(defender.opponent()), defenders: of(defender) }
    }

    pub fn adjacent(&self, bits: Bits) -> Bits {
        (bits << 1 | bits >> 1 | bits << self.stride | bits >> self.stride) & self.all
    }

    /// `from`, and all that paths inside `within` join to it.
    pub fn spread(&self, mut from: Bits, within: Bits) -> Bits {
        loop {
            let grown = from | self.adjacent(from) & within;
            if grown == from {
                return from;
            }
            from = grown;
        }
    }

    fn parts(&self, mut bits: Bits) -> impl Iterator<Item = Bits> {
        std::iter::from_fn(move || {
            let part = self.spread(each_bit(bits).next()?, bits);
            bits ^= part;
            Some(part)
        })
    }

    pub fn empty(&self, stones: Stones) -> Bits {
        self.all & !(stones.attackers | stones.defenders)
    }

    /// The liberties of the string at `bit`, which are many if it joins the wall.
    pub fn liberties(&self, stones: Stones, bit: Bits) -> u32 {
        let attacks = stones.attackers & bit != 0;
        let string = self.spread(bit, if attacks { stones.attackers } else { stones.defenders });
        let outside =
            if attacks && string & self.anchored != 0 { WALL_LIBERTIES as u32 } else { 0 };
        outside + (self.adjacent(string) & self.empty(stones)).count_ones()
    }

    /// The stones after a move on an empty point, and those that it took. `None` for a suicide.
    pub fn play(&self, mut stones: Stones, bit: Bits, attacks: bool) -> Option<(Stones, Bits)> {
        let airy = |stones: Stones| self.adjacent(self.empty(stones));
        let smothered = |stones: Stones, of_attacker: bool| match of_attacker {
            true => {
                let own = stones.attackers;
                own ^ self.spread(own & (airy(stones) | self.anchored), own)
            }
            false => {
                stones.defenders ^ self.spread(stones.defenders & airy(stones), stones.defenders)
            }
        };
        *if attacks { &mut stones.attackers } else { &mut stones.defenders } |= bit;
        let taken = smothered(stones, !attacks);
        stones =
            Stones { attackers: stones.attackers & !taken, defenders: stones.defenders & !taken };
        (taken != 0 || smothered(stones, attacks) == 0).then_some((stones, taken))
    }

    /// Benson's test: the target cannot be captured even if the defender always passes.
    pub fn is_immortal(&self, stones: Stones) -> bool {
        let (empty, rest) = (self.empty(stones), self.all & !stones.defenders);
        let mut eyes = rest ^ self.spread(rest & self.anchored, rest);
        let mut living = stones.defenders;
        while self.parts(eyes).nth(1).is_some() {
            let has_two_eyes = |&string: &Bits| {
                let near = self.adjacent(string);
                let is_vital = |eye: &Bits| eye & near != 0 && eye & empty & !near == 0;
                self.parts(eyes).filter(is_vital).nth(1).is_some()
            };
            let survivors: Bits = self.parts(living).filter(has_two_eyes).sum();
            if survivors & self.target == 0 || survivors == living {
                return survivors & self.target != 0;
            }
            eyes ^= self.spread(eyes & self.adjacent(living ^ survivors), eyes);
            living = survivors;
        }
        false
    }
}
