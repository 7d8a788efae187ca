//! The few things that online players can say.

use hoshi_protocol::{GameState, Phrase};

use crate::api::{ControlStyle, Event, OnlineAction, Prompt, PromptKind};
use crate::ui::texts::Texts;

/// Two each for the beginning, the middle and the end of a game.
const PHRASES: [(Phrase, &str); 6] = [
    (Phrase::Hello, "phrase-hello"),
    (Phrase::HaveAGoodGame, "phrase-good-game"),
    (Phrase::NiceMove, "phrase-nice-move"),
    (Phrase::OneMoment, "phrase-one-moment"),
    (Phrase::WellPlayed, "phrase-well-played"),
    (Phrase::Thanks, "phrase-thanks"),
];
const GREETING_MOVES: usize = 6;

pub fn numbered(number: i32) -> Option<Phrase> {
    PHRASES.get(usize::try_from(number).ok()?).map(|known| known.0)
}

pub fn words(texts: Texts, phrase: Phrase) -> Option<String> {
    PHRASES.iter().find(|known| known.0 == phrase).map(|known| texts.get(known.1))
}

pub fn prompt(texts: Texts, state: &GameState) -> Prompt {
    let first = match state.game.turns().len() {
        _ if state.result.is_some() || state.game.is_over() => 4,
        ..GREETING_MOVES => 0,
        _ => 2,
    };
    let say = |at: usize| texts.online(PHRASES[at].1, OnlineAction::Say { phrase: at as i32 });
    let cancel = texts.control("action-cancel", Event::Dismiss).styled(ControlStyle::Quiet);
    Prompt {
        kind: PromptKind::Question,
        title: texts.get("action-say"),
        text: texts.get("ask-phrase"),
        controls: vec![say(first), say(first + 1), cancel],
    }
}
