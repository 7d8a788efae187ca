//! The rows that choose a game's terms, and the player's colour.

use hoshi_game::Terms;
use hoshi_rules::{Color, Preset, Score, Size};

use super::rows::{choice, chosen, stepper};
use super::texts::Texts;
use crate::api::{GameChoice, Row, RowGroup};

const SIZES: [Size; 3] = [Size::NINE, Size::THIRTEEN, Size::NINETEEN];
const MAX_HANDICAP: i32 = 9;
const MAX_KOMI: f64 = 150.0;

#[derive(Clone, Copy)]
pub struct TermsForm {
    pub terms: Terms,
    /// `None` draws lots.
    pub color: Option<Color>,
}

impl Default for TermsForm {
    fn default() -> TermsForm {
        TermsForm { terms: Terms::even(Size::NINE), color: Some(Color::Black) }
    }
}

impl TermsForm {
    /// A choice that makes no sense, or is about something else, changes nothing.
    pub fn choose(&mut self, choice: GameChoice) {
        let terms = &mut self.terms;
        let before = (terms.rules, terms.handicap);
        match choice {
            GameChoice::BoardSize { side } => {
                let offered = SIZES.into_iter().find(|size| i32::from(size.width()) == side);
                terms.size = offered.unwrap_or(terms.size);
            }
            GameChoice::PlayAs { side } => self.color = side.map(Color::from),
            GameChoice::Handicap { stones } => {
                terms.handicap = if stones < 2 { 0 } else { stones.min(MAX_HANDICAP) as usize };
            }
            GameChoice::Komi { points } => {
                let komi = Score::from_f64(points.clamp(-MAX_KOMI, MAX_KOMI));
                terms.komi = komi.unwrap_or(terms.komi);
            }
            GameChoice::Rules { name } => terms.rules = name.parse().unwrap_or(terms.rules),
            _ => {}
        }
        if (terms.rules, terms.handicap) != before {
            terms.komi = terms.rules.komi(terms.handicap);
        }
    }

    pub fn size_row(&self, texts: Texts) -> Row {
        let size = |size: Size| chosen(GameChoice::BoardSize { side: size.width().into() });
        let sizes = SIZES.map(|each| (each.width(), texts.size(each), size(each)));
        choice(texts, "new-size", &size(self.terms.size), sizes)
    }

    pub fn color_row(&self, texts: Texts) -> Row {
        let color = |of: Option<Color>| chosen(GameChoice::PlayAs { side: of.map(Into::into) });
        let colors = Color::BOTH.map(|each| (each.name(), texts.color(each), color(Some(each))));
        let by_lot = ("random", texts.get("color-random"), color(None));
        choice(texts, "new-color", &color(self.color), colors.into_iter().chain([by_lot]))
    }

    /// Handicap, komi and rules.
    pub fn details(&self, texts: Texts) -> RowGroup {
        let (stones, komi) = (self.terms.handicap as i32, self.terms.komi.to_f64());
        let handicap = [(stones - 1, stones > 0), ((stones + 1).max(2), stones < MAX_HANDICAP)]
            .map(|(stones, possible)| (GameChoice::Handicap { stones }, possible));
        let komis = [(komi - 0.5, komi > -MAX_KOMI), (komi + 0.5, komi < MAX_KOMI)]
            .map(|(points, possible)| (GameChoice::Komi { points }, possible));
        let stones_text = texts.with("new-handicap-stones", &[("count", stones.into())]);
        let rules = |rules: Preset| chosen(GameChoice::Rules { name: rules.to_string() });
        let presets = Preset::ALL.map(|each| (each, texts.rules(each), rules(each)));
        let rows = vec![
            stepper(texts, "new-handicap", stones_text, handicap),
            stepper(texts, "new-komi", texts.score(self.terms.komi), komis),
            choice(texts, "new-rules", &rules(self.terms.rules), presets),
        ];
        RowGroup::headed(texts.get("new-terms"), rows)
    }
}
