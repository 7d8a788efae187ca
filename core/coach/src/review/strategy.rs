//! The reasons that rest on who will own each point: the fate of groups, and the size of moves.

use hoshi_rules::{Color, Game, Point};

use super::Reason;
use super::comparison::{Comparison, Story};

/// Stones have changed hands if the ownership was beyond this before, and beyond it the other way
/// after.
const LEANING: f32 = 0.3;
const SETTLED: f32 = 0.8;
/// A group is weak if it is held less surely than this, and so much less than it could have been.
const WEAK: f32 = 0.55;
const WEAKENING: f32 = 0.3;
/// With more liberties than this, nobody is counting yet.
const MAX_RACE_LIBERTIES: usize = 6;
/// Points no farther apart than this, along the lines, are in one fight.
const NEAR: u8 = 3;
/// So many points of ownership, within one step of a point, are ground worth naming.
const GROUND: f32 = 1.5;
/// A big move takes at least so many points around it, and so many times what a small one does.
const BIG: f32 = 3.0;
const BIGGER: f32 = 2.0;

/// A string that can gain two liberties with a move is in the open, and in no race.
fn is_shut_in(game: &Game, stone: Point) -> bool {
    let liberties = game.board().liberties(stone);
    liberties.iter().all(|&at| {
        let mut extended = game.board().clone();
        extended.set(at, game.board()[stone]);
        extended.liberties(stone).len() <= liberties.len() + 1
    })
}

impl Comparison<'_> {
    /// The largest group among the strings of a colour whose holds, after the better move and after
    /// the played one, pass a test.
    fn group(&self, owner: Color, fits: impl Fn(f32, f32) -> bool) -> Vec<Point> {
        let mut strings = self.game.board().strings();
        strings.retain(|string| {
            self.has_ownership()
                && self.game.board()[string[0]] == Some(owner)
                && self.played.game.board()[string[0]] == Some(owner)
                && fits(self.better.mean_hold(string), self.played.mean_hold(string))
        });
        let mut groups: Vec<Vec<Point>> = Vec::new();
        for string in strings {
            let is_near = |group: &Vec<Point>| {
                group.iter().any(|at| string.iter().any(|other| at.distance(*other) <= 2))
            };
            let (mut near, far): (Vec<_>, _) = groups.into_iter().partition(is_near);
            near.push(string);
            near.sort_by_key(|part| std::cmp::Reverse(part.len()));
            groups = far;
            groups.push(near.concat());
        }
        groups.into_iter().max_by_key(Vec::len).unwrap_or_default()
    }

    fn turned(&self, owner: Color) -> Vec<Point> {
        self.group(owner, |better, played| better > LEANING && played < -LEANING)
    }

    pub fn lost_group(&self) -> Option<Story> {
        Story::of(self.turned(self.color), |stones, at| Reason::LostGroup { stones, at })
    }

    pub fn spared_group(&self) -> Option<Story> {
        let stones = self.turned(self.color.opponent());
        Story::of(stones, |stones, at| Reason::SparedGroup { stones, at })
    }

    pub fn lost_race(&self) -> Option<Story> {
        let (own, rivals) = (self.turned(self.color), self.turned(self.color.opponent()));
        let is_race = |at: Point, rival: Point| {
            let liberties = self.played.liberties(at);
            (2..=MAX_RACE_LIBERTIES).contains(&liberties)
                && liberties == self.played.liberties(rival)
                && self.better.liberties(at) > self.better.liberties(rival)
                && [at, rival].into_iter().all(|stone| is_shut_in(&self.played.game, stone))
        };
        let at = own.iter().copied().find(|&at| {
            let mut around = self.game.size().neighbors(at);
            around.any(|rival| rivals.contains(&rival) && is_race(at, rival))
        })?;
        let stones = self.played.game.board().string(at);
        let story = Story::of(stones, |stones, _| Reason::LostRace { stones, at })?;
        Some(Story { weight: (own.len() + rivals.len()) as f32, ..story })
    }

    pub fn weak_group(&self) -> Option<Story> {
        let is_weakened = |better: f32, played: f32| {
            better > LEANING && played < WEAK && better - played >= WEAKENING
        };
        let stones = self.group(self.color, is_weakened);
        self.shift(Story::of(stones, |stones, at| Reason::WeakGroup { stones, at })?)
    }

    pub fn missed_attack(&self) -> Option<Story> {
        let is_relieved = |better: f32, played: f32| {
            played < -LEANING && better > -WEAK && better - played >= WEAKENING
        };
        let stones = self.group(self.color.opponent(), is_relieved);
        self.shift(Story::of(stones, |stones, at| Reason::MissedAttack { stones, at })?)
    }

    /// Stones that change hands in part weigh as much less. The better move has to be about them.
    fn shift(&self, story: Story) -> Option<Story> {
        let best = self.better.made.point()?;
        let weight = story.stones.iter().map(|&at| self.fall(at)).sum::<f32>() / 2.0;
        let is_about_them = story.stones.iter().any(|at| at.distance(best) <= NEAR);
        (is_about_them && weight >= WEAKENING).then_some(Story { weight, ..story })
    }

    /// What is wrong with the point itself, when no stones are at stake.
    pub fn placement(&self, point: Point, best: Point) -> Reason {
        let size = self.game.size();
        let is_stray = |point: Point| {
            size.neighbors(point).count() < 4
                && self.game.board().stones().all(|(at, _)| at.reach(point) > 1)
        };
        let is_near = point.distance(best) <= NEAR;
        if is_stray(point) && !is_stray(best) {
            Reason::OnEdge
        } else if self.played.hold(point) < -SETTLED / 2.0 && self.better.hold(best) > LEANING {
            Reason::Doomed
        } else if !is_near && self.better.hold(point) > SETTLED && self.played.hold(best) < WEAK {
            Reason::Needless
        } else if !is_near && self.is_small(point, best) {
            Reason::SmallMove { big: best }
        } else if self.reply == Some(best) {
            Reason::Forestalled { reply: best }
        } else if let Some(around) = self.lost_ground(best) {
            Reason::LostGround { around }
        } else if is_near {
            Reason::Nearby
        } else {
            Reason::Elsewhere
        }
    }

    fn is_small(&self, point: Point, best: Point) -> bool {
        let fall_around = |centre: Point, other: Point| {
            let is_its =
                |at: &Point| at.reach(centre) <= NEAR && at.distance(centre) < at.distance(other);
            self.game.size().points().filter(is_its).map(|at| self.fall(at)).sum::<f32>()
        };
        fall_around(best, point) >= BIG.max(-BIGGER * fall_around(point, best))
    }

    /// Far from the better move, a change is mostly the chance of which line the search followed.
    fn lost_ground(&self, best: Point) -> Option<Point> {
        let points = || self.game.size().points();
        let fall_around = |centre: Point| {
            let near = points().filter(|at| at.reach(centre) <= 1);
            (centre, near.map(|at| self.fall(at)).sum::<f32>())
        };
        let near = points().filter(|at| at.distance(best) < NEAR).map(fall_around);
        near.max_by(|a, b| a.1.total_cmp(&b.1)).filter(|most| most.1 >= GROUND).map(|most| most.0)
    }
}
