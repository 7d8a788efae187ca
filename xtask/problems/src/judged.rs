//! Cuts, connections, endgames and whole-board choices, on which deep searches must agree.

use std::sync::Arc;

use hoshi_coach::Kind;
use hoshi_engine::{Cancel, Config, Engine, Network, Snapshot};
use hoshi_rules::{Board, Color, Game, Move, Point, Score};

use crate::found::{Found, after, sign};
use crate::glance::Glance;

/// A move within `TOLERANCE` of the best is right, and one that loses `MISTAKE` is wrong. A position
/// with a move in between is no problem.
const TOLERANCE: f32 = 1.0;
const MISTAKE: f32 = 2.0;
/// So many of the likeliest moves are weighed.
const ALTERNATIVES: usize = 7;
/// Of each of the three searches of the position, and of one of the position after a move.
const VISITS: u32 = 64;
const VISITS_AFTER: u32 = 10;
const ORIENTATIONS: [u8; 3] = [0, 3, 5];

/// A position where the default network sees one clear move, which the player missed.
pub struct Lead {
    pub kind: Kind,
    /// With a komi that makes it even, since a network that is sure to win counts badly.
    game: Game,
    best: Point,
    missed_by: Point,
}

pub fn notice(
    game: &Game,
    played: Point,
    now: &Glance,
    network: &Network,
    is_wanted: impl Fn(Kind) -> bool,
) -> Option<Lead> {
    let student = game.to_move();
    let likeliest = now.likeliest(game.size().points(), ALTERNATIVES);
    let best = *likeliest.first().filter(|&&at| at != played && now.0.policy[at] > 0.4)?;
    let is_quiet = after(game, best)?.turns().last()?.removed.is_empty()
        && game.board().strings().iter().all(|it| {
            game.board().liberties(it[0]).len() > 1
                || now.hold(game.board()[it[0]].unwrap_or(student), it) < -0.5 && it.len() == 1
        });
    let kind = kind_of(game, best, played, now).filter(|&kind| is_quiet && is_wanted(kind))?;
    let mut even = game.clone();
    even.komi =
        Score::half_points(2 * (game.komi.to_f64() as f32 - now.0.white_lead).floor() as i32 + 1);
    let lead = |at: Point| Some(Glance::at(&after(&even, at)?, network).lead(student));
    let most = lead(best)?;
    let is_worse = |&at: &Point| lead(at).is_none_or(|it| it <= most - MISTAKE - 0.5);
    let rivals = || likeliest[1..].iter().filter(|it| !is_worse(it)).count();
    (even.komi.to_f64().abs() < 25.0 && is_worse(&played) && rivals() <= 1).then_some(Lead {
        kind,
        game: even,
        best,
        missed_by: played,
    })
}

fn kind_of(game: &Game, best: Point, played: Point, now: &Glance) -> Option<Kind> {
    let (board, size, student) = (game.board(), game.size(), game.to_move());
    let strings = |color: Color| {
        let own = size.neighbors(best).filter(|&at| board[at] == Some(color));
        let mut firsts = Vec::from_iter(own.filter_map(|at| board.string(at).into_iter().min()));
        firsts.sort();
        firsts.dedup();
        firsts
    };
    // Strings that share a second liberty are joined already.
    let are_apart = |firsts: &[Point]| match *firsts {
        [a, b] => {
            board.liberties(a).iter().filter(|at| board.liberties(b).contains(at)).count() == 1
        }
        _ => false,
    };
    let settled = now.0.white_ownership.iter().filter(|it| it.1.abs() > 0.7).count();
    let is_late = 10 * settled >= 8 * size.area() && 3 * board.stones().count() >= size.area();
    let last = game.turns().last()?.played.point()?;
    Some(if is_late {
        Kind::Endgame
    } else if are_apart(&strings(student)) && !are_apart(&strings(student.opponent())) {
        Kind::Connect
    } else if are_apart(&strings(student.opponent())) && !are_apart(&strings(student)) {
        Kind::Cut
    } else if best.reach(played) >= 4
        && best.reach(last) >= 3
        && 3 * board.stones().count() < size.area()
    {
        Kind::WholeBoard
    } else {
        return None;
    })
}

fn turned(at: Point, side: u8, orientation: u8) -> Point {
    let flip = |line: u8, bit: u8| if orientation >> bit & 1 == 1 { side - 1 - line } else { line };
    let (x, y) = (flip(at.x, 1), flip(at.y, 2));
    if orientation & 1 == 1 { Point::new(y, x) } else { Point::new(x, y) }
}

/// With no history, which could only mislead.
fn oriented(game: &Game, orientation: u8) -> Game {
    let mut board = Board::empty(game.size());
    for (at, color) in game.board().stones() {
        board.set(turned(at, game.size().width(), orientation), Some(color));
    }
    Game::from_position(board, game.to_move(), game.rules, game.komi)
}

pub struct Judge(Engine);

impl Judge {
    pub fn new(network: Arc<Network>) -> Judge {
        let mut engine = Engine::new(Config { threads: 1, seed: 1 });
        engine.set_network(Some(network));
        Judge(engine)
    }

    fn search(&self, game: &Game, visits: u32) -> Snapshot {
        let mut search = self.0.search(game, game.to_move());
        search.step(visits, &Cancel::default());
        search.snapshot()
    }

    /// The lead of whoever made the move, and the opponent's reply.
    fn weigh(&self, game: &Game, played: Move) -> Option<(f32, Option<Point>)> {
        let found = self.search(&after(game, played)?, VISITS_AFTER);
        Some((sign(game.to_move()) * found.black_lead, found.candidates.first()?.played.point()))
    }

    pub fn confirm(&self, Lead { kind, mut game, best, missed_by }: Lead) -> Option<Found> {
        // The problem has no prisoners, so they go into the komi.
        let prisoners = game.captures(Color::White) as i32 - game.captures(Color::Black) as i32;
        game.komi = game.komi + Score::half_points(2 * prisoners);
        let (plain, size) = (oriented(&game, 0), game.size());
        let mut others =
            Glance::at(&plain, self.0.network()?).likeliest(size.points(), ALTERNATIVES);
        if !others.iter().take(2).any(|&at| at == best) {
            return None;
        }
        others.retain(|&at| at != best && at != missed_by);
        others.push(missed_by);
        let (most, mut answers, mut refutations) =
            (self.weigh(&plain, best.into())?.0, vec![best], Vec::new());
        for at in others {
            let (lead, reply) = self.weigh(&plain, at.into())?;
            match most - lead {
                loss if loss.abs() <= TOLERANCE && answers.len() < 2 && at != missed_by => {
                    answers.push(at)
                }
                loss if loss >= MISTAKE => refutations.extend(reply.map(|reply| (at, reply))),
                _ => return None,
            }
        }
        let agrees = |&orientation: &u8| {
            let found = self.search(&oriented(&game, orientation), VISITS);
            let is_answer = |played: Move| {
                answers.iter().any(|&at| played == turned(at, size.width(), orientation).into())
            };
            let own = |lead: f32| sign(game.to_move()) * lead;
            let Some((first, rest)) = found.candidates.split_first() else { return false };
            let mut rivals = rest.iter().filter(|it| it.visits >= 3 && !is_answer(it.played));
            is_answer(first.played)
                && rivals.all(|it| own(it.black_lead) < own(first.black_lead) - TOLERANCE)
        };
        if !ORIENTATIONS.iter().all(agrees) {
            return None;
        }
        let punishment = self.weigh(&plain, Move::Pass)?.1?;
        if matches!(kind, Kind::Connect | Kind::Cut) && punishment != best {
            return None;
        }
        let answers = Vec::from_iter(answers.iter().map(|&at| size.vertex(at))).join(",");
        let refutations = refutations
            .iter()
            .map(|&(at, reply)| format!(" {}>{}", size.vertex(at), size.vertex(reply)));
        let komi = sign(game.to_move()) * game.komi.to_f64() as f32;
        let goal = format!(
            "{komi} {answers} {}{}",
            size.vertex(punishment),
            String::from_iter(refutations)
        );
        Some(Found { kind, game, goal })
    }
}
