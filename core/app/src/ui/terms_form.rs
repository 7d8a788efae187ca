//! The rows that choose a game's terms, and the player's colour.

use hoshi_game::Terms;
use hoshi_rules::{Color, Preset, Score, Size};

use super::rows::{choice, chosen, stepper};
use super::texts::Texts;
use crate::api::{GameChoice, Row, RowGroup};

const SIDES: [i32; 5] = [5, 7, 9, 13, 19];
/// Those that every server plays on.
const USUAL_SIDES: &[i32] = SIDES.split_at(2).1;
const MIN_SIDE: i32 = 2;
const MAX_KOMI: f64 = 150.0;

#[derive(Clone, Copy)]
pub struct TermsForm {
    pub terms: Terms,
    /// `None` draws lots.
    pub color: Option<Color>,
    offers_any_size: bool,
    /// The sides are chosen one by one.
    is_size_custom: bool,
    /// A komi that the user chose stays, whatever the rules and the handicap become.
    is_komi_chosen: bool,
}

impl Default for TermsForm {
    fn default() -> TermsForm {
        TermsForm {
            terms: Terms::even(Size::NINE),
            color: Some(Color::Black),
            offers_any_size: false,
            is_size_custom: false,
            is_komi_chosen: false,
        }
    }
}

impl TermsForm {
    pub fn of_any_size() -> TermsForm {
        TermsForm { offers_any_size: true, ..TermsForm::default() }
    }

    fn sides(&self) -> &'static [i32] {
        if self.offers_any_size { &SIDES } else { USUAL_SIDES }
    }

    /// A choice that makes no sense, or is about something else, changes nothing.
    pub fn choose(&mut self, choice: GameChoice) {
        match choice {
            GameChoice::BoardSize { side } if self.sides().contains(&side) => {
                self.resize(side, side, false)
            }
            GameChoice::BoardSides { width, height } if self.offers_any_size => {
                self.resize(width, height, true)
            }
            GameChoice::PlayAs { side } => self.color = side.map(Color::from),
            GameChoice::Handicap { stones } => {
                self.terms.handicap = if stones < 2 { 0 } else { stones as usize };
            }
            GameChoice::Komi { points } => {
                if let Ok(komi) = Score::from_f64(points.clamp(-MAX_KOMI, MAX_KOMI)) {
                    self.terms.komi = komi;
                    self.is_komi_chosen = komi != self.terms.rules.komi(self.terms.handicap);
                }
            }
            GameChoice::Rules { name } => {
                self.terms.rules = name.parse().unwrap_or(self.terms.rules)
            }
            _ => {}
        }
        let terms = &mut self.terms;
        terms.handicap = terms.handicap.min(terms.size.max_handicap());
        if !self.is_komi_chosen {
            terms.komi = terms.rules.komi(terms.handicap);
        }
    }

    pub fn set_size(&mut self, size: Size) {
        let [width, height] = [size.width(), size.height()].map(i32::from);
        self.resize(width, height, width != height || !self.sides().contains(&width));
    }

    fn resize(&mut self, width: i32, height: i32, is_custom: bool) {
        let size =
            (width.min(height) >= MIN_SIDE).then(|| Size::new(width as usize, height as usize));
        if let Some(Ok(size)) = size {
            (self.terms.size, self.is_size_custom) = (size, is_custom);
        }
    }

    pub fn size_rows(&self, texts: Texts) -> Vec<Row> {
        let [width, height] = [self.terms.size.width(), self.terms.size.height()].map(i32::from);
        let square = |side: i32| chosen(GameChoice::BoardSize { side });
        let label = |side: i32| {
            texts.with("board-size", &[("width", side.into()), ("height", side.into())])
        };
        let squares =
            self.sides().iter().map(|&side| (side.to_string(), label(side), square(side)));
        let custom = chosen(GameChoice::BoardSides { width, height });
        let other = self
            .offers_any_size
            .then(|| ("other".to_owned(), texts.get("new-other-size"), custom.clone()));
        let selected = if self.is_size_custom { custom } else { square(width) };
        let mut rows = vec![choice(texts, "new-size", &selected, squares.chain(other))];
        if self.is_size_custom {
            let step = |width: i32, height: i32| {
                let fits = [width, height]
                    .iter()
                    .all(|it| (MIN_SIDE..=Size::MAX_SIDE.into()).contains(it));
                (GameChoice::BoardSides { width, height }, fits)
            };
            rows.push(stepper(
                texts,
                "new-width",
                width.to_string(),
                [-1, 1].map(|by| step(width + by, height)),
            ));
            rows.push(stepper(
                texts,
                "new-height",
                height.to_string(),
                [-1, 1].map(|by| step(width, height + by)),
            ));
        }
        rows
    }

    pub fn color_row(&self, texts: Texts) -> Row {
        let color = |of: Option<Color>| chosen(GameChoice::PlayAs { side: of.map(Into::into) });
        let colors = Color::BOTH.map(|each| (each.name(), texts.color(each), color(Some(each))));
        let by_lot = ("random", texts.get("color-random"), color(None));
        choice(texts, "new-color", &color(self.color), colors.into_iter().chain([by_lot]))
    }

    /// Handicap, komi and rules.
    pub fn details(&self, texts: Texts) -> RowGroup {
        let stones = self.terms.handicap as i32;
        let handicap = [
            (stones - 1, stones > 0),
            ((stones + 1).max(2), self.terms.handicap < self.terms.size.max_handicap()),
        ]
        .map(|(stones, possible)| (GameChoice::Handicap { stones }, possible));
        let stones_text = texts.with("new-handicap-stones", &[("count", stones.into())]);
        let mut rows = vec![stepper(texts, "new-handicap", stones_text, handicap)];
        rows.extend(self.komi_and_rules(texts));
        RowGroup::headed(texts.get("new-terms"), rows)
    }

    pub fn komi_and_rules(&self, texts: Texts) -> Vec<Row> {
        let komi = self.terms.komi.to_f64();
        let komis = [(komi - 0.5, komi > -MAX_KOMI), (komi + 0.5, komi < MAX_KOMI)]
            .map(|(points, possible)| (GameChoice::Komi { points }, possible));
        let rules = |rules: Preset| chosen(GameChoice::Rules { name: rules.to_string() });
        let presets = Preset::ALL.map(|each| (each, texts.rules(each), rules(each)));
        vec![
            stepper(texts, "new-komi", texts.score(self.terms.komi), komis),
            choice(texts, "new-rules", &rules(self.terms.rules), presets),
        ]
    }
}
