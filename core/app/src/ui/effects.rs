//! What is to be heard, felt or done once, beside the next view.

use hoshi_rules::{Game, Move};

use super::settings::Settings;
use super::texts::Texts;
use crate::api::{CourierOrder, Effect, HapticCue, SoundCue};

#[derive(Default)]
pub struct Effects {
    list: Vec<Effect>,
    /// Where in the list the status line is to be spoken, once the view has one.
    status_at: Option<usize>,
}

impl Effects {
    pub fn push(&mut self, effect: Effect) {
        self.list.push(effect);
    }

    pub fn order(&mut self, order: CourierOrder) {
        self.push(Effect::Courier { order });
    }

    pub fn sound(&mut self, cue: SoundCue) {
        self.push(Effect::Sound { cue });
    }

    pub fn haptic(&mut self, cue: HapticCue) {
        self.push(Effect::Haptic { cue });
    }

    pub fn announce(&mut self, text: String) {
        self.push(Effect::Announce { text });
    }

    pub fn announce_status(&mut self) {
        self.status_at = Some(self.list.len());
    }

    /// The sound and the feel of the last move.
    pub fn sound_move(&mut self, game: &Game) {
        let Some(turn) = game.turns().last() else { return };
        self.sound(match turn.played {
            Move::Pass => SoundCue::Pass,
            Move::Play(_) if turn.removed.is_empty() => SoundCue::Stone,
            Move::Play(_) => SoundCue::Capture,
        });
        self.haptic(HapticCue::Stone);
    }

    /// Likewise, and it is spoken.
    pub fn tell_of_move(&mut self, texts: Texts, game: &Game) {
        self.sound_move(game);
        if let Some(text) = texts.last_turn(game) {
            self.announce(text);
        }
    }

    /// Drops what a step that panicked had to tell. Timers are counted on, so they still start.
    pub fn abandon(&mut self) {
        self.list.retain(|effect| matches!(effect, Effect::Courier { .. }));
        self.status_at = None;
    }

    /// All that the settings allow. `status` is that of the view which they go with.
    pub fn take(&mut self, settings: Settings, status: Option<&str>) -> Vec<Effect> {
        let Effects { mut list, status_at } = std::mem::take(self);
        if let (Some(index), Some(text)) = (status_at, status) {
            list.insert(index, Effect::Announce { text: text.to_owned() });
        }
        list.retain(|effect| match effect {
            Effect::Sound { .. } => settings.sound,
            Effect::Haptic { .. } => settings.haptics,
            _ => true,
        });
        list
    }
}
