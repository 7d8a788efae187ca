use hoshi_rules::{Board, Color, Game, Move, Preset};

use crate::error::ReadError;
use crate::info::{APPLICATION, Info};
use crate::tree::{Node, Tree};
use crate::warning::{Warning, Warnings};
use crate::{handicap, replay, setup, sgf, terms};

/// One game, with its variations and comments.
#[derive(Clone, Debug)]
pub struct Record {
    /// Changes made here are replayed and written.
    pub info: Info,
    /// Each repair or guess that was made in reading.
    pub warnings: Vec<Warning>,
    pub tree: Tree,
    /// The facts that the tree gives, so that the unchanged ones are written in its own words.
    pub(crate) in_tree: Info,
}

impl Record {
    pub(crate) fn from_tree(mut tree: Tree, mut warnings: Warnings) -> Result<Record, ReadError> {
        let info = Info::read(&mut tree, &mut warnings)?;
        replay::replay(&tree, &info, usize::MAX, &mut warnings);
        Ok(Record { in_tree: info.clone(), info, warnings: warnings.0, tree })
    }

    /// The record of a game. Its size, komi, handicap and rules replace those in `info`.
    ///
    /// ```
    /// use hoshi_record::{Info, Record};
    /// use hoshi_rules::{Board, Color, Game, Point, Rules, Score, Size};
    /// let mut game = Game::new(Size::NINE, Rules::default(), Score::half_points(15));
    /// game.play(Color::Black, Point::new(2, 4))?;
    /// let record = Record::from_game(&game, Info { result: "B+R".into(), ..Info::default() });
    /// assert!(record.to_sgf().ends_with("RE[B+R]\n;B[ce])\n"));
    /// # Ok::<(), hoshi_rules::Illegal>(())
    /// ```
    pub fn from_game(game: &Game, info: Info) -> Record {
        let mut presets = [info.rules].into_iter().chain(Preset::ALL);
        let rules = presets.find(|preset| preset.rules() == game.rules).unwrap_or(info.rules);
        let info =
            Info { size: game.size(), komi: game.komi, handicap: game.handicap, rules, ..info };
        let mut tree = Tree::default();
        tree.set_in_root("AP", APPLICATION);
        info.properties().iter().for_each(|(name, value)| tree.set_in_root(name, value));

        let mut start = game.clone();
        while start.undo().is_some() {}
        tree.replace(Tree::ROOT, &setup::difference(&Board::empty(info.size), start.board()));
        if start.to_move() == Color::White {
            tree.set_in_root("PL", "W");
        }
        let mut last = Tree::ROOT;
        for turn in game.turns() {
            last = tree.add_move_unchecked(last, turn.color, turn.played);
        }
        Record { in_tree: info.clone(), info, warnings: Vec::new(), tree }
    }

    /// A property of the game as one line, such as `EV`. It is empty if the record has none.
    pub fn fact(&self, name: &str) -> String {
        self.tree.fact(name)
    }

    /// How many moves the main line has, passes included.
    pub fn move_count(&self) -> usize {
        self.tree.main_line().flat_map(Node::moves).count()
    }

    /// The game at the end of the main line. Its history goes back to the last setup stones.
    pub fn replay(&self) -> Game {
        self.replay_to(usize::MAX)
    }

    /// The game after so many moves of the main line, or at its end if there are fewer.
    pub fn replay_to(&self, moves: usize) -> Game {
        replay::replay(&self.tree, &self.info, moves, &mut Warnings::default())
    }

    /// Replays the main line once. `before` sees each move with the game as it was.
    pub fn replay_with(&self, mut before: impl FnMut(&Game, Color, Move)) -> Game {
        replay::watch(&self.tree, &self.info, usize::MAX, &mut Warnings::default(), &mut before)
    }

    /// The record as SGF version 4, to be saved as UTF-8.
    pub fn to_sgf(&self) -> String {
        let format = [("GM", "1"), ("FF", "4"), ("CA", "UTF-8")];
        // Signed as ours, the komi and the rules are believed when the file is read.
        let signature = terms::look_wrong(&self.tree, &self.info).then_some(("AP", APPLICATION));
        let is_due = |name| name == "SZ" || signature.is_some() && matches!(name, "KM" | "RU");
        let facts = self.info.properties().into_iter().zip(self.in_tree.properties());
        let changed = facts.filter(|(now, then)| is_due(now.0) || now != then).map(|fact| fact.0);
        let header =
            format.into_iter().chain(signature).map(|(name, value)| (name, value.to_owned()));
        sgf::write(&self.tree, &header.chain(changed).collect::<Vec<_>>())
    }

    /// Moves or deletes nodes. A fact of the game that the main line loses by it goes to the root.
    pub(crate) fn reshape(&mut self, edit: impl FnOnce(&mut Tree)) {
        let facts = self.info.properties().map(|(name, _)| (name, self.tree.fact(name)));
        edit(&mut self.tree);
        for (name, value) in facts {
            if !value.is_empty() && self.tree.fact(name) != value {
                self.tree.set_in_root(name, &value);
            }
        }
    }

    /// A reader would put such a handicap on the usual points. Returns whether there was one.
    pub(crate) fn drop_handicap_without_stones(&mut self) -> bool {
        let is_bare = !handicap::has_stones(&self.tree, self.info.size, self.info.handicap);
        if is_bare {
            (self.info.handicap, self.in_tree.handicap) = (0, 0);
            self.tree.set_in_root("HA", "0");
        }
        is_bare
    }
}
