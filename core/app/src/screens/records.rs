//! Records coming in from other apps, and going out to them.

use hoshi_record::{Info, Record};
use hoshi_rules::Color;
use hoshi_store::{Entry, Imported, SavedGame, Setup, StoreError};
use time::UtcDateTime;

use crate::failure::{Failure, Step};
use crate::state::State;
use crate::words::{MAX_NAME_LENGTH, harmless, lone_person};
use crate::{Effect, Texts};

/// As the file gives it.
pub fn result_of(record: &Record) -> Option<String> {
    Some(harmless(&record.info.result, 40)).filter(|result| !result.is_empty())
}

impl Texts {
    /// `setup` is there if the game was played here.
    pub(crate) fn names_in(self, record: &Record, setup: Option<&Setup>) -> [String; 2] {
        setup.map_or_else(|| self.record_names(&record.info.names), |setup| self.players(setup))
    }

    pub(crate) fn record_names(self, names: &[String; 2]) -> [String; 2] {
        Color::BOTH.map(|color| self.name_or_color(&names[color.index()], color))
    }
}

fn read(file: &[u8]) -> Result<Record, Failure> {
    hoshi_record::read(file).map_err(|error| Failure::Record(error.to_string()))
}

impl State {
    pub fn ask_for_record(&mut self) {
        self.effects.push(Effect::PickFile);
    }

    pub fn open_record(&mut self, file: &[u8]) -> Step {
        let (id, record) = self.import(file)?;
        self.show_replay(id, record, None)
    }

    pub fn review_file(&mut self, file: &[u8]) -> Step {
        let (id, _) = self.import(file)?;
        self.open_review(id)
    }

    pub fn share_file(&mut self, file: &[u8]) -> Step {
        read(file).map(|record| self.share_record(&record))
    }

    fn import(&mut self, file: &[u8]) -> Result<(i64, Record), Failure> {
        let record = read(file)?;
        let summary = Imported {
            names: record.info.names.each_ref().map(|name| harmless(name, MAX_NAME_LENGTH)),
            result: result_of(&record),
            moves: record.move_count(),
            board: record.replay().board().clone(),
        };
        Ok((self.store.import(file, &summary, self.clock.now())?, record))
    }

    /// Any entry as a record, with the saved game too if it was played here.
    pub fn record(&self, id: i64) -> Result<(Record, Option<SavedGame>), Failure> {
        match self.store.entry(id)? {
            Entry::Played(saved) => {
                Ok((Record::from_game(&saved.replay()?, self.info(&saved)), Some(saved)))
            }
            Entry::Imported { .. } => Ok((read(&self.store.imported_file(id)?)?, None)),
            Entry::Unreadable { cause, .. } => Err(StoreError::Unreadable(cause).into()),
        }
    }

    fn info(&self, saved: &SavedGame) -> Info {
        let setup = &saved.setup;
        let mut names = self.texts.players(setup);
        // "You" would mean someone else to whoever receives the record.
        if let Some(person) = lone_person(setup) {
            names[person.index()].clone_from(&setup.players[person.index()].name);
        }
        let offset = i64::from(self.environment.utc_offset_minutes) * 60;
        let begun = UtcDateTime::from_unix_timestamp(saved.created_at.saturating_add(offset));
        Info {
            rules: setup.rules,
            names,
            date: begun.map(|time| time.date().to_string()).unwrap_or_default(),
            result: saved.outcome.map(|outcome| outcome.to_string()).unwrap_or_default(),
            ..Info::default()
        }
    }

    pub fn share(&mut self, id: i64) -> Step {
        let (record, _) = self.record(id)?;
        self.share_record(&record);
        Ok(())
    }

    pub fn share_record(&mut self, record: &Record) {
        let [black, white] = self.texts.record_names(&record.info.names);
        // Letters and digits only, so that no name can be taken for a path.
        let title = format!("{} {black} {white}", harmless(&record.info.date, 10));
        let words = title.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
        let stem = harmless(&["hoshi"].into_iter().chain(words).collect::<Vec<_>>().join("-"), 60);
        self.effects.push(Effect::Share {
            file_name: format!("{stem}.sgf"),
            media_type: "application/x-go-sgf".to_owned(),
            text: record.to_sgf(),
        });
    }
}
