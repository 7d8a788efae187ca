//! Failures, and the prompts that tell of them.

use std::any::Any;
use std::sync::Arc;

use hoshi_coach::{MAX_PROBLEMS, SetError};
use hoshi_engine::Level;
use hoshi_protocol::Reason;
use hoshi_record::ReadError;
use hoshi_store::StoreError;

use super::texts::Texts;
use super::words::sanitize;
use crate::api::{Control, ControlStyle, Event, GameChoice, Prompt, PromptKind};

const MAX_CAUSE_LENGTH: usize = 400;
const STAND_IN: &str = "stand-in";

pub type Step = Result<(), Failure>;

#[derive(Clone, Debug)]
pub enum Failure {
    Store(StoreError),
    Record(String),
    Unreadable(Arc<ReadError>),
    ProblemSet(Arc<SetError>),
    /// `title` is the id of a message.
    Library {
        title: &'static str,
        text: String,
    },
    Unreviewable,
    /// Help was asked for in a game that is being played against someone else.
    Unfair,
    /// Or in one whose players have agreed to do without.
    Unaided,
    Share(String),
    Link(String),
    Setup(String),
    Edit(String),
    NetworkFile(String),
    /// The default one takes its place.
    ChosenNetworkLost(String),
    /// An analysis goes on without it.
    NetworkLost(String),
    NotKept(String),
    /// A language or the problems, in a browser.
    NotFetched,
    /// The id of a message.
    Online(&'static str),
    /// By the server.
    Refused(Reason),
    /// The server no longer knows the user.
    LoggedOut {
        was_guest: bool,
    },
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

impl From<ReadError> for Failure {
    fn from(error: ReadError) -> Failure {
        Failure::Unreadable(Arc::new(error))
    }
}

impl From<SetError> for Failure {
    fn from(error: SetError) -> Failure {
        Failure::ProblemSet(Arc::new(error))
    }
}

impl Failure {
    /// If it is one that a developer could use, and no mistake of the user's.
    pub fn technical_cause(&self) -> Option<String> {
        match self {
            Failure::Store(StoreError::Stale | StoreError::Finished | StoreError::Missing) => None,
            Failure::Store(error) => Some(error.to_string()),
            Failure::Bug(cause)
            | Failure::Share(cause)
            | Failure::NotKept(cause)
            | Failure::NetworkLost(cause)
            | Failure::ChosenNetworkLost(cause) => Some(cause.clone()),
            _ => None,
        }
    }

    pub fn prompt(&self, texts: Texts) -> Prompt {
        let (title, text) = match self {
            Failure::Store(error) => store_words(texts, error),
            Failure::Record(cause) => {
                (texts.get("failure-record-title"), because(texts, "failure-record", cause))
            }
            Failure::Unreadable(error) => {
                return Failure::Record(texts.read_error(error)).prompt(texts);
            }
            Failure::ProblemSet(error) => {
                let cause = match &**error {
                    SetError::Unreadable(error) => texts.read_error(error),
                    SetError::TooMany => {
                        texts.with("drill-too-many", &[("most", MAX_PROBLEMS.into())])
                    }
                    _ => texts.get("drill-no-problem"),
                };
                (texts.get("failure-record-title"), because(texts, "failure-set", &cause))
            }
            Failure::Library { title, text } => (texts.get(title), text.clone()),
            Failure::Unreviewable => {
                let most = [("most", hoshi_coach::MAX_MOVES.into())];
                (texts.get("failure-review-title"), texts.with("failure-review", &most))
            }
            Failure::Unfair => (texts.get("failure-review-title"), texts.get("failure-unfair")),
            Failure::Unaided => (texts.get("failure-review-title"), texts.get("failure-unaided")),
            Failure::Link(cause) => {
                (texts.get("failure-link-title"), because(texts, "failure-link", cause))
            }
            Failure::Edit(cause) => {
                (texts.get("failure-edit-title"), because(texts, "failure-edit", cause))
            }
            Failure::Share(cause) => {
                (texts.get("failure-share-title"), because(texts, "failure-share", cause))
            }
            Failure::NetworkFile(cause) => {
                (texts.get("failure-network-title"), because(texts, "failure-network-file", cause))
            }
            Failure::ChosenNetworkLost(cause) => {
                let text = because(texts, "failure-network-chosen", cause);
                return Prompt::notice(texts, "failure-network-title", text);
            }
            Failure::NetworkLost(cause) => {
                let text = because(texts, "failure-network-lost", cause);
                return Prompt::notice(texts, "failure-network-lost-title", text);
            }
            Failure::NotKept(cause) => {
                let text = because(texts, "failure-not-kept", cause);
                return Prompt::notice(texts, "failure-not-kept-title", text);
            }
            Failure::NotFetched => (texts.get("web-absent-title"), texts.get("web-absent")),
            Failure::Online(message) => (texts.get("refused-title"), texts.get(message)),
            Failure::Refused(reason) => return Failure::Online(refusal(*reason)).prompt(texts),
            Failure::LoggedOut { was_guest } => {
                let message = if *was_guest { "online-sitting-over" } else { "online-logged-out" };
                return Prompt::notice(texts, "title-online", texts.get(message));
            }
            Failure::Setup(cause) => {
                (texts.get("failure-setup-title"), sanitize(cause, MAX_CAUSE_LENGTH))
            }
            Failure::Bug(cause) => {
                (texts.get("failure-bug-title"), because(texts, "failure-bug", cause))
            }
        };
        Prompt::telling(texts, PromptKind::Failure, title, text)
    }
}

fn because(texts: Texts, id: &str, cause: &str) -> String {
    texts.with(id, &[("cause", sanitize(cause, MAX_CAUSE_LENGTH).into())])
}

fn refusal(reason: Reason) -> &'static str {
    match reason {
        Reason::BadName => "refused-bad-name",
        Reason::BadPassword => "refused-bad-password",
        Reason::BadEmail => "refused-bad-email",
        Reason::NameTaken => "refused-name-taken",
        Reason::WrongPassword => "refused-wrong-password",
        Reason::Banned => "refused-banned",
        Reason::NeedsAccount => "refused-needs-account",
        Reason::NotFound => "refused-not-found",
        Reason::InviteTaken => "refused-invite-taken",
        Reason::TooManyGames => "refused-too-many-games",
        Reason::NoReset => "refused-no-reset",
        Reason::BadResetLink => "refused-bad-reset-link",
        Reason::NoPush => "refused-no-push",
        Reason::TooFast => "refused-too-fast",
        Reason::Unavailable => "refused-unavailable",
        _ => "refused-other",
    }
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
    fn telling(texts: Texts, kind: PromptKind, title: String, text: String) -> Prompt {
        Prompt { kind, title, text, controls: vec![texts.control("action-ok", Event::Dismiss)] }
    }

    /// `title` is the id of a message.
    pub(crate) fn notice(texts: Texts, title: &str, text: String) -> Prompt {
        Prompt::telling(texts, PromptKind::Notice, texts.get(title), text)
    }

    /// Offers another opponent for a level that cannot play without its network.
    pub(crate) fn stand_in(texts: Texts, [level, other]: [Level; 2], cause: &str) -> Prompt {
        let words = [
            ("level", texts.level(level).into()),
            ("other", texts.level(other).into()),
            ("cause", sanitize(cause, MAX_CAUSE_LENGTH).into()),
        ];
        let choose = Event::Choose { choice: GameChoice::Level { name: other.to_string() } };
        Prompt {
            kind: PromptKind::Question,
            title: texts.with("failure-level-title", &words),
            text: texts.with("failure-level", &words),
            controls: vec![
                texts.control("action-cancel", Event::Dismiss),
                Control::new(STAND_IN, texts.with("action-stand-in", &words), choose),
                texts.control("action-retry", Event::Retry).primary(),
            ],
        }
    }

    /// Whether it asks what to do about a level that cannot play. The control `stand-in` then goes
    /// on against another.
    pub fn offers_stand_in(&self) -> bool {
        self.controls.iter().any(|control| control.id == STAND_IN)
    }

    /// Asks before something that cannot be undone.
    pub(crate) fn question(texts: Texts, title: &str, text: String, confirm: Control) -> Prompt {
        let confirm = Control { id: "confirm".to_owned(), ..confirm.styled(ControlStyle::Danger) };
        let controls = vec![texts.control("action-cancel", Event::Dismiss), confirm];
        Prompt { kind: PromptKind::Question, title: texts.get(title), text, controls }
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
