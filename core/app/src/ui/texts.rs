//! The message catalogue: every sentence that a user reads or hears.

use std::io;

use flate2::read::DeflateDecoder;
use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use hoshi_rules::Score;
use once_cell::sync::OnceCell;

use super::parts;
use crate::api::{
    CoachAction, Control, ControlIcon, ControlStyle, Event, OnlineAction, PlayAction, Screen,
    StudyAction,
};

type Bundle = FluentBundle<FluentResource>;

struct Language {
    /// The name of its folder.
    tag: &'static str,
    /// What it calls itself. It is here, so that listing the languages unpacks none.
    name: &'static str,
    has_decimal_comma: bool,
    /// Empty if the language has to be fetched.
    packed: &'static [u8],
    bundle: OnceCell<Bundle>,
}

macro_rules! language {
    ($tag:literal, $name:literal, $decimal:literal) => {
        Language {
            tag: $tag,
            name: $name,
            has_decimal_comma: $decimal == ',',
            packed: include_bytes!(concat!(env!("OUT_DIR"), "/", $tag)),
            bundle: OnceCell::new(),
        }
    };
}

/// English is first, and fills any gap in the others.
static LANGUAGES: [Language; 7] = [
    language!("en", "English", '.'),
    language!("zh-Hans", "简体中文", '.'),
    language!("ja", "日本語", '.'),
    language!("ko", "한국어", '.'),
    language!("de", "Deutsch", ','),
    language!("fr", "Français", ','),
    language!("es", "Español", ','),
];

impl Language {
    fn bundle(&self) -> Option<&Bundle> {
        self.bundle.get_or_try_init(|| self.source().map(|text| self.parse(text)).ok_or(())).ok()
    }

    fn source(&self) -> Option<String> {
        if self.packed.is_empty() {
            return parts::fetch(self.tag);
        }
        io::read_to_string(DeflateDecoder::new(self.packed)).ok()
    }

    fn parse(&self, source: String) -> Bundle {
        let mut bundle = Bundle::new_concurrent(self.tag.parse().into_iter().collect());
        // Terminals print the isolation marks. Names are cleared of direction marks instead.
        bundle.set_use_isolating(false);
        if self.has_decimal_comma {
            bundle.set_formatter(Some(|value, _| match value {
                FluentValue::Number(number) => Some(number.as_string().replace('.', ",")),
                _ => None,
            }));
        }
        let resource = FluentResource::try_new(source).unwrap_or_else(|(part, _)| part);
        bundle.add_resource_overriding(resource);
        bundle
    }
}

/// A value for a message: text, or a number that can choose a plural.
pub type Argument<'a> = FluentValue<'a>;

/// The catalogue in one language. Write each id as one whole string literal, so that the test for
/// missing and unused messages sees it.
///
/// ```
/// let texts = hoshi_app::Texts::for_locale("en-NZ");
/// assert_eq!(texts.with("player-captures", &[("count", 1.into())]), "1 capture");
/// ```
#[derive(Clone, Copy, Debug, Default)]
pub struct Texts {
    language: usize,
}

impl Texts {
    /// The nearest language to a tag such as `en-GB` or `en_GB.UTF-8`; English if there is none.
    pub fn for_locale(locale: &str) -> Texts {
        let spoken = |tag: &str| tag.split(['-', '_', '.', '@']).next().map(str::to_lowercase);
        Texts::all().find(|texts| spoken(texts.tag()) == spoken(locale)).unwrap_or_default()
    }

    pub fn all() -> impl Iterator<Item = Texts> {
        (0..LANGUAGES.len()).map(|language| Texts { language })
    }

    pub fn tag(self) -> &'static str {
        LANGUAGES[self.language].tag
    }

    pub(crate) fn tagged(tag: &str) -> Option<Texts> {
        Texts::all().find(|texts| texts.tag() == tag)
    }

    /// False if a browser cannot fetch it now.
    pub(crate) fn is_at_hand(self) -> bool {
        LANGUAGES[self.language].bundle().is_some()
    }

    pub(crate) fn language_name(self) -> &'static str {
        LANGUAGES[self.language].name
    }

    pub(crate) fn score(self, score: Score) -> String {
        self.decimal(&score.to_string())
    }

    /// A number that is written with a point, as this language writes it.
    pub(crate) fn decimal(self, number: &str) -> String {
        let mark = if LANGUAGES[self.language].has_decimal_comma { "," } else { "." };
        number.replace('.', mark)
    }

    pub fn get(self, id: &str) -> String {
        self.with(id, &[])
    }

    /// A message with its variables filled in. An unknown id stands for itself.
    pub fn with(self, id: &str, arguments: &[(&str, Argument<'_>)]) -> String {
        let arguments: FluentArgs<'_> = arguments.iter().cloned().collect();
        let text = self.bundles().find_map(|bundle| {
            let pattern = bundle.get_message(id)?.value()?;
            let mut errors = Vec::new();
            let text = bundle.format_pattern(pattern, Some(&arguments), &mut errors).into_owned();
            debug_assert!(errors.is_empty(), "{id}: {errors:?}");
            Some(text)
        });
        debug_assert!(text.is_some(), "there is no message {id}");
        text.unwrap_or_else(|| id.to_owned())
    }

    /// A message's attributes in order, as name and text.
    pub(crate) fn parts(self, id: &str) -> Vec<(&'static str, String)> {
        let parts = self.bundles().find_map(|bundle| {
            let attributes = bundle.get_message(id)?.attributes();
            let text = |pattern| bundle.format_pattern(pattern, None, &mut Vec::new()).into_owned();
            Some(attributes.map(|part| (part.id(), text(part.value()))).collect())
        });
        parts.unwrap_or_default()
    }

    pub(crate) fn control(self, message: &str, event: Event) -> Control {
        Control::new(widget_id(message), self.get(message), event)
    }

    pub(crate) fn opener(self, message: &str, screen: Screen) -> Control {
        self.control(message, Event::Open { screen })
    }

    pub(crate) fn coach(self, message: &str, action: CoachAction) -> Control {
        self.control(message, Event::Coach { action })
    }

    pub(crate) fn online(self, message: &str, action: OnlineAction) -> Control {
        self.control(message, Event::Online { action })
    }

    pub(crate) fn play(self, message: &str, action: PlayAction) -> Control {
        self.control(message, Event::Play { action })
    }

    pub(crate) fn study(self, message: &str, action: StudyAction) -> Control {
        self.control(message, Event::Study { action })
    }

    pub(crate) fn back(self) -> Control {
        let back = self.control("action-back", Event::Back);
        back.with_icon(ControlIcon::Back).styled(ControlStyle::Quiet)
    }

    fn bundles(self) -> impl Iterator<Item = &'static Bundle> {
        [self.language, 0].into_iter().filter_map(|index| LANGUAGES[index].bundle())
    }
}

/// A widget's id is that of its label's message, less the first word.
pub(crate) fn widget_id(message: &str) -> &str {
    message.split_once('-').map_or(message, |(_, rest)| rest)
}
