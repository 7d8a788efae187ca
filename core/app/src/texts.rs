//! The message catalogue: every sentence that a user reads or hears.

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use once_cell::sync::Lazy;

use crate::{Control, Event};

type Bundle = FluentBundle<FluentResource>;

/// Each language with its files. English is first, and fills any gap in the others.
const LANGUAGES: [(&str, &[&str]); 1] = [(
    "en",
    &[
        include_str!("../locales/en/game.ftl"),
        include_str!("../locales/en/help.ftl"),
        include_str!("../locales/en/menus.ftl"),
        include_str!("../locales/en/online.ftl"),
        include_str!("../locales/en/failures.ftl"),
        include_str!("../locales/en/terminal.ftl"),
        include_str!("../locales/en/web.ftl"),
    ],
)];

static BUNDLES: Lazy<[Bundle; LANGUAGES.len()]> = Lazy::new(|| LANGUAGES.map(bundle));

fn bundle((tag, files): (&str, &[&str])) -> Bundle {
    let mut bundle = Bundle::new_concurrent(tag.parse().into_iter().collect());
    // Terminals print the isolation marks. Names are cleared of direction marks instead.
    bundle.set_use_isolating(false);
    for &file in files {
        let resource = FluentResource::try_new(file.to_owned()).unwrap_or_else(|(part, _)| part);
        bundle.add_resource_overriding(resource);
    }
    bundle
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
        let wanted = locale.split(['-', '_', '.']).next().unwrap_or_default();
        let language = LANGUAGES.iter().position(|(tag, _)| tag.eq_ignore_ascii_case(wanted));
        Texts { language: language.unwrap_or(0) }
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

    fn bundles(self) -> impl Iterator<Item = &'static Bundle> {
        [self.language, 0].into_iter().map(|language| &BUNDLES[language])
    }
}

/// A widget's id is that of its label's message, less the first word.
pub(crate) fn widget_id(message: &str) -> &str {
    message.split_once('-').map_or(message, |(_, rest)| rest)
}
