//! What each reason claims, read from its sentence: true after the played move, and false after the
//! better one.

use hoshi_rules::{Game, Grid, Move, Point};

pub struct Claim<'a> {
    pub reason: &'a str,
    /// The one that the sentence names.
    pub point: Option<Point>,
    pub stones: Vec<Point>,
    /// Before the move.
    pub game: &'a Game,
    pub played: Move,
    pub better: Move,
}

pub fn after(game: &Game, played: impl Into<Move>) -> Game {
    let mut next = game.clone();
    next.play_unchecked(game.to_move(), played);
    next
}

fn tried(game: &Game, point: Point) -> Option<Game> {
    game.check(game.to_move(), point).ok().map(|()| after(game, point))
}

fn liberties(game: &Game, at: Point) -> Vec<Point> {
    game.board()[at].map_or(Vec::new(), |_| game.board().liberties(at))
}

/// The strings of the other colour that touch a string, each by a stone.
fn enemies(game: &Game, at: Point) -> Vec<Point> {
    let board = game.board();
    let around = board.string(at).into_iter().flat_map(|stone| game.size().neighbors(stone));
    around.filter(|&other| board[other].is_some() && board[other] != board[at]).collect()
}

/// Whether ataris alone capture the string, whichever side is to move.
fn is_laddered(game: &Game, prey: Point) -> bool {
    let free = liberties(game, prey);
    if game.board()[prey] != Some(game.to_move()) {
        let catches = |&point: &Point| tried(game, point).is_some_and(|it| is_laddered(&it, prey));
        return free.len() < 2 || (free.len() == 2 && free.iter().any(catches));
    }
    let mut ways = Vec::from_iter(enemies(game, prey).into_iter().map(|at| liberties(game, at)));
    ways.retain(|last| last.len() == 1);
    ways.push(free);
    ways.dedup();
    ways.concat()
        .into_iter()
        .filter_map(|point| tried(game, point))
        .all(|it| is_laddered(&it, prey))
}

/// Whether the player to move can part two strings there, with a stone that is not simply lost.
fn can_cut(game: &Game, point: Point) -> bool {
    let Some(cut) = tried(game, point) else { return false };
    let sides = cut.size().neighbors(point).filter(|&at| cut.board()[at] == Some(cut.to_move()));
    let sides = Vec::from_iter(sides.map(|at| (cut.board().string(at), liberties(&cut, at))));
    let is_parted = sides.iter().any(|(string, free)| {
        sides.iter().any(|other| {
            !other.0.contains(&string[0]) && !other.1.iter().any(|at| free.contains(at))
        })
    });
    is_parted && !is_laddered(&cut, point)
}

impl Claim<'_> {
    /// `owners` says how far each point of a position will be the player's, from −1 to 1.
    pub fn holds(&self, owners: impl Fn(&Game) -> Grid<f32>) -> bool {
        self.by_rules().unwrap_or_else(|| self.by_ownership(owners) == Some(true))
    }

    /// `None` if the rules alone cannot tell.
    fn by_rules(&self) -> Option<bool> {
        let (game, own) = (self.game, Some(self.game.to_move()));
        let [played, better] = [self.played, self.better].map(|made| after(game, made));
        let is_lone_on_edge = |made: Move| {
            made.point().is_some_and(|at| {
                let mut around = game.size().points().filter(|other| other.reach(at) == 1);
                game.size().neighbors(at).count() < 4 && around.all(|it| game.board()[it].is_none())
            })
        };
        let apart = self.played.point().zip(self.better.point()).map(|(a, b)| a.distance(b));
        let count = |game: &Game, at| liberties(game, at).len();
        let is_string = |game: &Game, at| game.board().string(at).len() == self.stones.len();
        Some(match (self.reason, self.point) {
            ("passed", _) => self.played == Move::Pass && self.better != Move::Pass,
            ("should_pass", _) => self.played != Move::Pass && self.better == Move::Pass,
            ("on_edge", _) => is_lone_on_edge(self.played) && !is_lone_on_edge(self.better),
            ("nearby", _) => apart.is_some_and(|lines| lines <= 3),
            ("elsewhere", _) => apart.is_some_and(|lines| lines > 3),
            ("forestalled", Some(at)) => {
                tried(&played, at).is_some() && tried(&better, at).is_none()
            }
            ("cut_allowed", Some(at)) => can_cut(&played, at) && !can_cut(&better, at),
            ("left_in_atari", Some(at)) => {
                played.board()[at] == own
                    && is_string(&played, at)
                    && count(&played, at) == 1
                    && self.stones.iter().all(|&stone| count(&better, stone) != 1)
            }
            ("missed_capture", Some(_)) => self.stones.iter().all(|&stone| {
                played.board()[stone] == Some(played.to_move()) && better.board()[stone].is_none()
            }),
            ("caught_in_ladder", Some(at)) => {
                let has_run = |game: &Game| {
                    game.board().string(at).len() > self.game.board().string(at).len()
                };
                count(game, at) == 1
                    && has_run(&played)
                    && is_laddered(&played, at)
                    && !(has_run(&better) && is_laddered(&better, at))
            }
            ("broken_ladder", Some(at)) => {
                count(&played, at) == 1 && !is_laddered(&played, at) && count(&better, at) != 1
            }
            ("lost_race", Some(at)) => {
                let is_lost_by_one = |&rival: &Point| {
                    let can_run = |&free: &Point| {
                        let mut run = played.clone();
                        run.play_unchecked(game.to_move(), free);
                        count(&run, at) >= count(&played, at) + 2
                    };
                    !liberties(&played, at).iter().any(can_run)
                        && count(&played, at) == count(&played, rival)
                        && count(&better, at) > count(&better, rival)
                };
                // The count must be borne out by what becomes of the stones.
                return (!enemies(&played, at).iter().any(is_lost_by_one)).then_some(false);
            }
            _ => return None,
        })
    }

    fn by_ownership(&self, owners: impl Fn(&Game) -> Grid<f32>) -> Option<bool> {
        let [played, better] =
            [self.played, self.better].map(|made| owners(&after(self.game, made)));
        let [with_played, with_better] = [&played, &better].map(|grid| {
            self.stones.iter().map(|&at| grid[at]).sum::<f32>() / self.stones.len() as f32
        });
        let gain_around = |centre: Point, reach: u8| {
            let near = self.game.size().points().filter(|at| at.reach(centre) <= reach);
            near.map(|at| played[at] - better[at]).sum::<f32>()
        };
        let point = self.played.point()?;
        Some(match self.reason {
            "lost_group" | "spared_group" | "lost_race" => with_played < 0.0 && with_better > 0.0,
            "weak_group" => with_played < 0.8 && with_better > with_played + 0.1,
            "missed_attack" => with_better > -0.8 && with_better > with_played + 0.1,
            "doomed" => played[point] < 0.0 && better[self.better.point()?] > 0.0,
            "needless" => better[point] > 0.5 && played[self.better.point()?] < 0.8,
            "lost_ground" => gain_around(self.point?, 1) < 0.0,
            "small_move" => {
                point.distance(self.point?) > 3
                    && gain_around(point, 2) < -gain_around(self.point?, 2)
            }
            _ => false,
        })
    }
}
