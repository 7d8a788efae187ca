//! The large network as a download, which the user starts, cancels and removes.

use std::sync::Arc;

use super::network_file::{NetworkFile, Source};
use crate::api::{Control, Event, Prompt, PromptKind, Row, RowGroup};
use crate::ui::texts::Texts;

/// What a [`Runner`](crate::Runner) is to do about the
/// [offered network](crate::Options::offered_network_bytes).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum OfferOrder {
    /// Fetch it, check its sum and keep it, with [news](crate::App::report_offer) on the way.
    Download,
    /// Stop any download, and delete what is kept.
    Remove,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum OfferNews {
    Percent(u8),
    Kept,
    Failed(OfferFailure),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum OfferFailure {
    Connection,
    WrongSum,
    NoRoom,
}

enum State {
    Absent,
    Downloading(u8),
    Failed(OfferFailure),
    Kept(Arc<NetworkFile>),
    /// It was kept, but a job could not load it.
    Lost,
}

pub struct Offer {
    bytes: u32,
    state: State,
    orders: Vec<OfferOrder>,
}

impl State {
    fn kept() -> State {
        State::Kept(NetworkFile::new(Source::Offered))
    }
}

impl Offer {
    pub fn new(bytes: u32, is_kept: bool) -> Offer {
        let state = if is_kept { State::kept() } else { State::Absent };
        Offer { bytes, state, orders: Vec::new() }
    }

    pub fn file(&self) -> Option<&Arc<NetworkFile>> {
        match &self.state {
            State::Kept(file) => Some(file),
            _ => None,
        }
    }

    pub fn download(&mut self) {
        if !matches!(self.state, State::Downloading(_) | State::Kept(_)) {
            self.state = State::Downloading(0);
            self.orders.push(OfferOrder::Download);
        }
    }

    pub fn remove(&mut self) {
        self.state = State::Absent;
        self.orders.push(OfferOrder::Remove);
    }

    /// Returns whether it was kept until now.
    pub fn lose(&mut self) -> bool {
        let was_kept = self.file().is_some();
        if was_kept {
            self.state = State::Lost;
        }
        was_kept
    }

    /// Returns whether this ends the download. News of a cancelled one is dropped.
    pub fn hear(&mut self, news: OfferNews) -> bool {
        if !matches!(self.state, State::Downloading(_)) {
            return false;
        }
        self.state = match news {
            OfferNews::Percent(percent) => State::Downloading(percent.min(100)),
            OfferNews::Kept => State::kept(),
            OfferNews::Failed(failure) => State::Failed(failure),
        };
        !matches!(news, OfferNews::Percent(_))
    }

    pub fn take_orders(&mut self) -> Vec<OfferOrder> {
        std::mem::take(&mut self.orders)
    }

    pub fn status(&self, texts: Texts) -> String {
        let size = ("size", self.megabytes().into());
        match self.state {
            State::Absent => texts.with("offer-absent", &[size]),
            State::Downloading(percent) => {
                texts.with("offer-downloading", &[size, ("percent", percent.into())])
            }
            State::Failed(OfferFailure::Connection) => texts.get("offer-no-connection"),
            State::Failed(OfferFailure::WrongSum) => texts.get("offer-wrong-sum"),
            State::Failed(OfferFailure::NoRoom) => texts.with("offer-no-room", &[size]),
            State::Kept(_) => texts.with("offer-kept", &[size]),
            State::Lost => texts.get("offer-lost"),
        }
    }

    /// Without `may_remove` a file that is kept has no button.
    pub fn group(&self, texts: Texts, may_remove: bool) -> RowGroup {
        let remove = texts.control("action-remove-large", Event::RemoveLargeNetwork);
        let controls = match self.state {
            State::Absent => {
                let label = texts.with("offer-download", &[("size", self.megabytes().into())]);
                vec![Control::new("download", label, Event::DownloadLargeNetwork)]
            }
            State::Downloading(_) => {
                vec![texts.control("action-cancel", Event::RemoveLargeNetwork)]
            }
            State::Failed(_) => vec![retry(texts)],
            State::Kept(_) => Vec::from_iter(may_remove.then_some(remove)),
            State::Lost => vec![retry(texts), remove],
        };
        let mut rows = vec![Row::Paragraph { text: self.status(texts) }];
        rows.extend(controls.into_iter().map(|control| Row::Button { control }));
        RowGroup::headed(texts.get("offer-heading"), rows)
    }

    /// Tells of a failure on a screen that does not show the offer.
    pub fn prompt(&self, texts: Texts) -> Prompt {
        Prompt {
            kind: PromptKind::Question,
            title: texts.get("offer-heading"),
            text: self.status(texts),
            controls: vec![texts.control("action-cancel", Event::Dismiss), retry(texts).primary()],
        }
    }

    fn megabytes(&self) -> u32 {
        (self.bytes.saturating_add(500_000) / 1_000_000).max(1)
    }
}

fn retry(texts: Texts) -> Control {
    texts.control("action-retry", Event::DownloadLargeNetwork)
}
