//! Failures, and the prompts that tell of them.

use std::any::Any;

use hoshi_store::StoreError;

use crate::words::harmless;
use crate::{Control, ControlStyle, Event, Prompt, PromptKind, Texts};

pub type Step = Result<(), Failure>;

#[derive(Debug)]
pub enum Failure {
    Store(StoreError),
    Record(String),
    ProblemSet(String),
    Unreviewable,
    Share(String),
    Link(String),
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

impl From<Mishap> for Failure {
    fn from(mishap: Mishap) -> Failure {
        match mishap {
            Mishap::NotKept(cause) => Failure::NotKept(cause),
            Mishap::Crashed(cause) => Failure::Bug(cause),
        }
    }
}

impl From<StoreError> for Failure {
    fn from(error: StoreError) -> Failure {
        Failure::Store(error)
    }
}

impl Failure {
    pub fn prompt(&self, texts: Texts) -> Prompt {
        let (title, text) = match self {
            Failure::Store(error) => store_words(texts, error),
            Failure::Record(cause) => {
                (texts.get("failure-record-title"), because(texts, "failure-record", cause))
            }
            Failure::ProblemSet(cause) => {
                (texts.get("failure-record-title"), because(texts, "failure-set", cause))
            }
            Failure::Unreviewable => {
                let most = [("most", hoshi_coach::MOST_MOVES.into())];
                (texts.get("failure-review-title"), texts.with("failure-review", &most))
            }
            Failure::Link(cause) => {
                (texts.get("failure-link-title"), because(texts, "failure-link", cause))
            }
            Failure::Share(cause) => {
                (texts.get("failure-share-title"), because(texts, "failure-share", cause))
            }
            Failure::NetworkFile(cause) => {
                (texts.get("failure-network-title"), because(texts, "failure-network-file", cause))
            }
            Failure::NetworkLost(cause) => {
                let text = because(texts, "failure-network-lost", cause);
                let title = texts.get("failure-network-title");
                return Prompt::telling(texts, PromptKind::Notice, title, text);
            }
            Failure::NotKept(cause) => {
                let text = because(texts, "failure-not-kept", cause);
                let title = texts.get("failure-not-kept-title");
                return Prompt::telling(texts, PromptKind::Notice, title, text);
            }
            Failure::Online(message) => (texts.get("refused-title"), texts.get(message)),
            Failure::Setup(cause) => (texts.get("failure-setup-title"), harmless(cause, 400)),
            Failure::Bug(cause) => {
                (texts.get("failure-bug-title"), because(texts, "failure-bug", cause))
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
        StoreError::NewerVersion { .. } => ("failure-newer-title", "failure-newer"),
        StoreError::Full => ("failure-full-title", "failure-full"),
        StoreError::Damaged(_) => ("failure-damaged-title", "failure-damaged"),
        StoreError::Stale | StoreError::Finished => ("failure-stale-title", "failure-stale"),
        StoreError::Missing => ("failure-missing-title", "failure-missing"),
        StoreError::Unreadable(_) => ("failure-unreadable-title", "failure-unreadable"),
        _ => ("failure-disk-title", "failure-disk"),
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
        let text = because(texts, "failure-open", &error.to_string());
        OpenError::Storage { title: texts.get("failure-open-title"), text }
    }
}

pub fn panic_message(panic: &(dyn Any + Send)) -> String {
    let text = panic.downcast_ref::<String>().map(String::as_str);
    text.or_else(|| panic.downcast_ref::<&str>().copied()).unwrap_or("panic").to_owned()
}
