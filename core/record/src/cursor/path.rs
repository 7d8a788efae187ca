//! The way from the root to a cursor, replayed so that it can be taken back step by step.

use std::collections::VecDeque;

use hoshi_rules::Game;

use crate::record::Record;
use crate::replay::Replayer;
use crate::setup::PendingSetup;
use crate::tree::{Node, NodeId};
use crate::warning::Warnings;

/// A file can set up stones in every node, and to undo each takes a copy of the board. Only so many
/// are kept, and going back past them replays the line.
const MAX_SAVED: usize = 256;

/// A step enters a node, or makes one of its moves.
#[derive(Clone, Debug)]
pub(super) struct Path {
    replayer: Replayer,
    visits: Vec<Visit>,
    moves: usize,
    saved: VecDeque<Saved>,
    /// So many steps can no longer be undone.
    fixed_steps: usize,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Visit {
    pub node: NodeId,
    pub moves_before: usize,
}

/// What a step changed that [`Game::undo`] does not bring back.
#[derive(Clone, Debug)]
struct Saved {
    steps_before: usize,
    setup: PendingSetup,
    game: Option<Game>,
}

impl Path {
    /// It has not entered the root yet.
    pub fn new(record: &Record) -> Path {
        let replayer = Replayer::new(&record.info);
        Path { replayer, visits: Vec::new(), moves: 0, saved: VecDeque::new(), fixed_steps: 0 }
    }

    pub fn replayer(&self) -> &Replayer {
        &self.replayer
    }

    pub fn visits(&self) -> &[Visit] {
        &self.visits
    }

    pub fn moves(&self) -> usize {
        self.moves
    }

    /// How many moves of the last node have been made.
    pub fn moves_in_node(&self) -> usize {
        self.visits.last().map_or(0, |visit| self.moves - visit.moves_before)
    }

    /// Goes into a child of the last node, whose moves have all been made.
    pub fn enter(&mut self, node: Node) {
        if PendingSetup::is_changed_by(node) {
            self.save(None);
            self.replayer.enter(node, &mut Warnings::default());
        }
        self.visits.push(Visit { node: node.id(), moves_before: self.moves });
    }

    /// Makes up to so many more moves of `node`, which is the last.
    pub fn play(&mut self, node: Node, count: usize) {
        for (color, raw) in node.moves().skip(self.moves_in_node()).take(count) {
            if self.replayer.restarts_history(Some(color)) {
                self.save(Some(self.replayer.game.clone()));
            } else if !self.replayer.setup.is_empty() {
                self.save(None);
            }
            self.moves += 1;
            self.replayer.apply_setup(Some(color));
            self.replayer.play(self.moves, color, raw, &mut Warnings::default());
        }
    }

    /// Goes back to where so many nodes had been entered, and so many moves made.
    pub fn rewind(&mut self, record: &Record, nodes: usize, moves: usize) {
        if nodes + moves < self.fixed_steps {
            self.visits.truncate(nodes);
            self.moves = moves;
            return self.replay_afresh(record);
        }
        while self.steps() > nodes + moves {
            self.undo();
        }
    }

    /// Goes back to where so many nodes had been entered, and no move of a later one made.
    pub fn truncate(&mut self, record: &Record, nodes: usize) {
        if let Some(next) = self.visits.get(nodes) {
            self.rewind(record, nodes, next.moves_before);
        }
    }

    pub fn replay_afresh(&mut self, record: &Record) {
        let old = std::mem::replace(self, Path::new(record));
        for node in old.visits.iter().map(|visit| record.tree.at(visit.node)) {
            self.enter(node);
            self.play(node, old.moves - self.moves);
        }
    }

    fn steps(&self) -> usize {
        self.visits.len() + self.moves
    }

    fn save(&mut self, game: Option<Game>) {
        let (steps_before, setup) = (self.steps(), self.replayer.setup.clone());
        if self.saved.len() == MAX_SAVED
            && let Some(oldest) = self.saved.pop_front()
        {
            self.fixed_steps = oldest.steps_before + 1;
        }
        self.saved.push_back(Saved { steps_before, setup, game });
    }

    fn undo(&mut self) {
        if self.moves_in_node() > 0 {
            self.moves -= 1;
            self.replayer.game.undo();
        } else {
            self.visits.pop();
        }
        let steps = self.steps();
        if let Some(saved) = self.saved.pop_back_if(|saved| saved.steps_before == steps) {
            self.replayer.setup = saved.setup;
            if let Some(game) = saved.game {
                self.replayer.game = game;
            }
        }
    }
}
