//! What the page shows while there is no view.

use std::collections::BTreeMap;

use hoshi_app::Texts;
use hoshi_protocol::calls::NoticeKind;
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

/// Stands in place of the app. Its button starts the app again.
#[derive(Serialize, Tsify)]
pub struct Halt {
    pub title: String,
    pub text: String,
    pub button: String,
    /// A second button, which starts it without the store.
    pub unkept_button: Option<String>,
}

impl Halt {
    pub fn retry(texts: Texts, title: String, text: String) -> Halt {
        Halt { title, text, button: texts.get("action-retry"), unkept_button: None }
    }

    pub fn held(texts: Texts) -> Halt {
        let halt = Halt::retry(texts, texts.get("web-elsewhere-title"), texts.get("web-held"));
        Halt { unkept_button: Some(texts.get("web-go-on-unkept")), ..halt }
    }

    pub fn elsewhere(texts: Texts) -> Halt {
        let (title, text) = (texts.get("web-elsewhere-title"), texts.get("web-elsewhere"));
        Halt { title, text, button: texts.get("web-play-here"), unkept_button: None }
    }
}

/// For each language, the words that the build writes into the page and its manifest.
#[wasm_bindgen]
pub fn page_words() -> String {
    let ids = [
        "web-link-copied",
        "web-ready-offline",
        "title-home",
        "web-description",
        "web-loading",
        "web-unsupported",
    ];
    let words = |texts: Texts| (texts.tag(), BTreeMap::from(ids.map(|id| (id, texts.get(id)))));
    crate::json(&BTreeMap::from_iter(Texts::all().map(words)))
}

/// Likewise for the service worker, by the kinds that the server names.
#[wasm_bindgen]
pub fn notice_words() -> String {
    use NoticeKind::*;
    let words = |texts: Texts| {
        let name = |kind| crate::json(&kind).replace('"', "");
        let titles = [Begun, Turn, Result, Rematch, Other].map(|it| (name(it), texts.notice(it)));
        let guest = ("guest".to_owned(), texts.get("player-guest"));
        (texts.tag(), BTreeMap::from_iter(titles.into_iter().chain([guest])))
    };
    crate::json(&BTreeMap::from_iter(Texts::all().map(words)))
}
