//! The game that Continue leads to.

use hoshi_rules::Game;
use hoshi_store::{SavedGame, Store, StoreError};

use crate::api::{Control, Event, Row, Tile};
use crate::context::Context;
use crate::ui::draw::Marks;

pub struct InProgress {
    saved: SavedGame,
    game: Game,
    pub resume: Event,
}

impl InProgress {
    /// The last game or, if that is over, the latest that is not.
    pub fn find(store: &Store) -> Result<Option<InProgress>, StoreError> {
        let last = match store.last_game()?.map(|id| store.game(id)) {
            Some(Err(StoreError::Missing)) => None,
            last => last.transpose()?.filter(|saved| saved.outcome.is_none()),
        };
        let (saved, resume) = if let Some(saved) = last {
            (saved, Event::ContinueGame)
        } else if let Some(saved) = store.latest_unfinished()?.and_then(|id| store.game(id).ok()) {
            let resume = Event::OpenGame { id: saved.id };
            (saved, resume)
        } else {
            return Ok(None);
        };
        Ok(Some(InProgress { game: store.replay(&saved)?, saved, resume }))
    }

    /// A card around a board of this side, or with no room for one, a line of a list.
    pub fn row(&self, side_dp: Option<f32>, cx: &Context) -> Row {
        let (texts, InProgress { saved, game, .. }) = (cx.texts(), self);
        let label = texts.pairing(texts.players(&saved.setup.players));
        let control = Control::new("latest", label, Event::OpenGame { id: saved.id });
        let detail = Some(texts.game_facts(saved, game, cx.clock.now()));
        let Some(side) = side_dp else {
            let picture = Some(cx.display.thumbnail(game.board()));
            return Row::Entry { control, detail, picture, actions: Vec::new() };
        };
        let picture = Some(cx.display.picture(game.board(), &Marks::of(game, None), side));
        Row::Tiles { tiles: vec![Tile { control, detail, picture }] }
    }
}
