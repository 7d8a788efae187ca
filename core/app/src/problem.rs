//! Failures, and the prompts that tell of them.

use std::any::Any;

use hoshi_store::StoreError;

use crate::words::harmless;
use crate::{Control, ControlStyle, Event, Prompt, PromptKind, Texts};

pub type Step = Result<(), Problem>;

#[derive(Debug)]
pub enum Problem {
    Store(StoreError),
    Record(String),
    Share(String),
    Setup(String),
    NetworkFile(String),
    NetworkLost(String),
    NotKept(String),
    /// The id of a message.
    Online(&'static str),
    /// A panic, or something else that only a fault of this program explains.
    Bug(String),
}

/// What can befall the app in a browser, each with its technical cause.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Mishap {
    /// Storage was denied, so the store is in memory.
    NotKept(String),
    /// The app was started again after a panic that could not be caught.
    Crashed(String),
}

impl From<Mishap> for Problem {
    fn from(mishap: Mishap) -> Problem {
        match mishap {
            Mishap::NotKept(cause) => Problem::NotKept(cause),
            Mishap::Crashed(cause) => Problem::Bug(cause),
        }
    }
}

impl From<StoreError> for Problem {
    fn from(error: StoreError) -> Problem {
        Problem::Store(error)
    }
}

impl Problem {
    pub fn prompt(&self, texts: Texts) -> Prompt {
        let (title, text) = match self {
            Problem::Store(error) => store_words(texts, error),
            Problem::Record(cause) => {
                (texts.get("problem-record-title"), because(texts, "problem-record", cause))
            }
            Problem::Share(cause) => {
                (texts.get("problem-share-title"), because(texts, "problem-share", cause))
            }
            Problem::NetworkFile(cause) => {
                (texts.get("problem-network-title"), because(texts, "problem-network-file", cause))
            }
            Problem::NetworkLost(cause) => {
                let text = because(texts, "problem-network-lost", cause);
                let title = texts.get("problem-network-title");
                return Prompt::telling(texts, PromptKind::Notice, title, text);
            }
            Problem::NotKept(cause) => {
                let text = because(texts, "problem-not-kept", cause);
                let title = texts.get("problem-not-kept-title");
                return Prompt::telling(texts, PromptKind::Notice, title, text);
            }
            Problem::Online(message) => (texts.get("refused-title"), texts.get(message)),
            Problem::Setup(cause) => (texts.get("problem-setup-title"), harmless(cause, 400)),
            Problem::Bug(cause) => {
                (texts.get("problem-bug-title"), because(texts, "problem-bug", cause))
            }
        };
        Prompt::telling(texts, PromptKind::Failure, title, text)
    }
}

fn because(texts: Texts, id: &str, cause: &str) -> String {
    texts.with(id, &[("cause", harmless(cause, 400).into())])
}

fn store_words(texts: Texts, error: &StoreError) -> (String, String) {
    let (title, id) = match error {
        StoreError::NewerVersion { .. } => ("problem-newer-title", "problem-newer"),
        StoreError::Full => ("problem-full-title", "problem-full"),
        StoreError::Damaged(_) => ("problem-damaged-title", "problem-damaged"),
        StoreError::Stale | StoreError::Finished => ("problem-stale-title", "problem-stale"),
        StoreError::Missing => ("problem-missing-title", "problem-missing"),
        StoreError::Unreadable(_) => ("problem-unreadable-title", "problem-unreadable"),
        _ => ("problem-disk-title", "problem-disk"),
    };
    (texts.get(title), because(texts, id, &error.to_string()))
}

impl Prompt {
    pub(crate) fn telling(texts: Texts, kind: PromptKind, title: String, text: String) -> Prompt {
        Prompt { kind, title, text, controls: vec![texts.control("action-ok", Event::Dismiss)] }
    }

    /// Asks before something that cannot be undone.
    pub(crate) fn asking(texts: Texts, title: String, text: String, confirm: Control) -> Prompt {
        let confirm = Control { id: "confirm".to_owned(), ..confirm.styled(ControlStyle::Danger) };
        let controls = vec![texts.control("action-cancel", Event::Dismiss), confirm];
        Prompt { kind: PromptKind::Question, title, text, controls }
    }
}

/// Why the app cannot start, in words for the user.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum OpenError {
    /// The games were saved by a later version, and have not been touched.
    #[error("{title}: {text}")]
    NewerVersion { title: String, text: String },
    /// The folder cannot be read or written. It may work later.
    #[error("{title}: {text}")]
    Storage { title: String, text: String },
}

impl OpenError {
    pub fn new(texts: Texts, error: &StoreError) -> OpenError {
        if let StoreError::NewerVersion { .. } = error {
            let (title, text) = store_words(texts, error);
            return OpenError::NewerVersion { title, text };
        }
        let text = because(texts, "problem-open", &error.to_string());
        OpenError::Storage { title: texts.get("problem-open-title"), text }
    }
}

pub fn panic_message(panic: &(dyn Any + Send)) -> String {
    let text = panic.downcast_ref::<String>().map(String::as_str);
    text.or_else(|| panic.downcast_ref::<&str>().copied()).unwrap_or("panic").to_owned()
}
