//! Editing what a record says about its game.

use super::Cursor;
use crate::error::EditError;
use crate::info::{APPLICATION, Info};
use crate::tree::Tree;
use crate::value::escape;

impl Cursor {
    /// Changes the players, the date, the result, the komi or the rules. The size and the handicap
    /// belong to the stones, and stay.
    pub fn set_info(&mut self, info: Info) -> Result<(), EditError> {
        let old = &self.record.info;
        let info = Info { size: old.size, handicap: old.handicap, ..info };
        let has_new_terms = (info.komi, info.rules) != (old.komi, old.rules);
        let facts = info.properties().into_iter().zip(self.record.in_tree.properties());
        let is_due = |now: &(&str, String), then: &(&str, String)| {
            now != then || has_new_terms && matches!(now.0, "KM" | "RU")
        };
        let mut due = Vec::from_iter(facts.filter(|it| is_due(&it.0, &it.1)).map(|it| it.0));
        // A reader repairs the komi of other programs, and must not repair this one.
        due.extend(has_new_terms.then(|| ("AP", APPLICATION.to_owned())));
        self.set_facts(&due)?;
        self.take_info(info.clone(), info);
        self.update_position();
        Ok(())
    }

    /// Sets a property of the game that [`Info`] does not hold, such as `EV`. An empty one is removed.
    pub fn set_fact(&mut self, name: &str, value: &str) -> Result<(), EditError> {
        self.set_facts(&[(name, value.to_owned())])
    }

    pub(super) fn take_info(&mut self, info: Info, in_tree: Info) {
        let terms = |info: &Info| (info.size, info.komi, info.handicap, info.rules);
        let has_new_terms = terms(&info) != terms(&self.record.info);
        (self.record.info, self.record.in_tree) = (info, in_tree);
        if has_new_terms {
            self.path.replay_afresh(&self.record);
        }
    }

    fn set_facts(&mut self, facts: &[(&str, String)]) -> Result<(), EditError> {
        let tree = &mut self.record.tree;
        tree.check_room(0, facts.iter().map(|it| it.0.len() + escape(&it.1).len() + 2).sum())?;
        for (name, value) in facts {
            // Or else an old value from further down would show through an empty one.
            let holders = tree.fact_nodes().skip(1).filter(|node| node.value(name).is_some());
            for id in Vec::from_iter(holders.map(|node| node.id())) {
                tree.set(id, name, "");
            }
            tree.set(Tree::ROOT, name, value);
        }
        Ok(())
    }
}
