//! What the page shows while there is no view.

use std::collections::BTreeMap;

use hoshi_app::Texts;
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

/// Stands in place of the app. Its button starts the app again.
#[derive(Serialize, Tsify)]
pub struct Halt {
    pub title: String,
    pub text: String,
    pub button: String,
}

impl Halt {
    pub fn retry(texts: Texts, title: String, text: String) -> Halt {
        Halt { title, text, button: texts.get("action-retry") }
    }

    pub fn held(texts: Texts) -> Halt {
        Halt::retry(texts, texts.get("web-elsewhere-title"), texts.get("web-held"))
    }

    pub fn elsewhere(texts: Texts) -> Halt {
        let (title, text) = (texts.get("web-elsewhere-title"), texts.get("web-elsewhere"));
        Halt { title, text, button: texts.get("web-play-here") }
    }
}

/// For each language, the words that the build writes into the page and its manifest.
#[wasm_bindgen]
pub fn page_words() -> String {
    let ids =
        ["web-link-copied", "title-home", "web-description", "web-loading", "web-unsupported"];
    let words = |texts: Texts| (texts.tag(), BTreeMap::from(ids.map(|id| (id, texts.get(id)))));
    crate::json(&BTreeMap::from_iter(Texts::all().map(words)))
}
