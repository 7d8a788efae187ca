//! Ladders and nets: a string on the open board is free once it has three liberties.

use hoshi_rules::{Game, Move, Point};

use crate::judge::{Judge, Response, Verdict};

/// Enough for a ladder across the largest board.
const MAX_DEPTH: usize = 100;

pub struct Chase {
    pub prey: Point,
}

/// What `look` finds after the move, if it is legal.
fn after<T>(game: &mut Game, played: Move, look: impl FnOnce(&mut Game) -> T) -> Option<T> {
    game.play(game.to_move(), played).ok()?;
    let found = look(game);
    game.undo();
    Some(found)
}

impl Chase {
    /// Ataris, and if a net may still be cast, the points next to those.
    fn hunts(&self, game: &Game, may_net: bool) -> Vec<Point> {
        let mut points = game.board().liberties(self.prey);
        if points.len() > 2 {
            return Vec::new();
        }
        if may_net && points.len() == 2 {
            for near in points.clone().into_iter().flat_map(|point| game.size().neighbors(point)) {
                points.extend((!points.contains(&near)).then_some(near));
            }
        }
        points
    }

    /// Running, and capturing a hunter's stone.
    fn flights(&self, game: &Game) -> Vec<Move> {
        let board = game.board();
        let around = board.string(self.prey).into_iter().flat_map(|at| game.size().neighbors(at));
        let hunters = around.filter(|&at| board[at].is_some() && board[at] != board[self.prey]);
        let captures =
            hunters.map(|at| board.liberties(at)).filter(|free| free.len() == 1).flatten();
        captures.chain(board.liberties(self.prey)).map(Move::Play).chain([Move::Pass]).collect()
    }

    fn catches(&self, game: &mut Game, point: Point, may_net: bool, depth: usize) -> bool {
        let may_net = may_net && game.board().liberties(self.prey).contains(&point);
        let is_caught = |game: &mut Game| {
            game.board()[self.prey].is_none() || self.escape(game, may_net, depth + 1).is_none()
        };
        depth < MAX_DEPTH && after(game, point.into(), is_caught) == Some(true)
    }

    fn escape(&self, game: &mut Game, may_net: bool, depth: usize) -> Option<Move> {
        let is_free = |game: &mut Game| {
            let hunts = self.hunts(game, may_net);
            !hunts.into_iter().any(|point| self.catches(game, point, may_net, depth + 1))
        };
        self.flights(game).into_iter().find(|&flight| after(game, flight, is_free) == Some(true))
    }
}

impl Judge for Chase {
    fn answers(&mut self, game: &Game, _: usize) -> Vec<Move> {
        let (hunts, game) = (self.hunts(game, true), &mut game.clone());
        hunts
            .into_iter()
            .filter(|&point| self.catches(game, point, true, 0))
            .map(Move::Play)
            .collect()
    }

    fn respond(&mut self, game: &Game, _: usize) -> Response {
        let game = &mut game.clone();
        if game.board()[self.prey].is_none() {
            return Response { reply: None, verdict: Some(Verdict::Solved) };
        }
        if let Some(escape) = self.escape(game, true, 0) {
            return Response { reply: Some(escape), verdict: Some(Verdict::Failed) };
        }
        let room = |game: &mut Game| game.board().liberties(self.prey).len();
        let runs = self.flights(game).into_iter().filter(|&flight| flight != Move::Pass);
        let rated = runs.filter_map(|flight| Some((after(game, flight, room)?, flight)));
        let longest = rated.max_by_key(|&(room, _)| room).map_or(Move::Pass, |(_, flight)| flight);
        Response { reply: Some(longest), verdict: None }
    }
}
