//! A phone's look for news of its online games, with or without the app open.

use std::path::Path;

use hoshi_protocol::calls::{ListNotices, Notice, Notices};
use hoshi_protocol::{Fault, Reason};
use hoshi_store::{Store, StoreError};

use super::account::{Account, Server};
use super::address;
use super::http::http_call;
use crate::api::{GameNotification, HttpCall, NoticeReport};
use crate::ui::settings::Settings;
use crate::ui::texts::Texts;
use crate::ui::words::name_or_guest;

/// The shell makes the `call`, and passes its answer to `finish`.
pub struct NoticeCheck {
    store: Store,
    account: Account,
    texts: Texts,
    /// The setting with the time of the last notice that was shown, and that time.
    shown_until: (String, i64),
}

impl NoticeCheck {
    pub fn open(
        folder: &Path,
        locale: &str,
        built_in_server: &str,
    ) -> Result<NoticeCheck, StoreError> {
        let store = Store::open(folder)?;
        let (stored, mut account) = (store.settings()?, Account::default());
        account.turn_to(Server::of_app(built_in_server, &stored), &stored);
        let texts = Settings::from_stored(&stored).language.unwrap_or(Texts::for_locale(locale));
        let key = format!("online.notices {}", account.address().unwrap_or_default());
        let time = stored.get(&key).and_then(|text| text.parse().ok()).unwrap_or(0);
        Ok(NoticeCheck { store, account, texts, shown_until: (key, time) })
    }

    /// `None` if nobody is logged in.
    pub fn call(&self) -> Option<HttpCall> {
        let call = http_call(&ListNotices { after: self.shown_until.1 }, &self.account);
        call.filter(|_| self.account.is_registered())
    }

    /// If there was no answer, `status` is 0. Each notice is reported once.
    pub fn finish(mut self, status: i32, body: &str) -> NoticeReport {
        let reply = serde_json::from_str::<Notices>(body).ok().filter(|_| status == 200);
        let is_logged_out = !self.account.is_registered()
            || serde_json::from_str(body).is_ok_and(|it: Fault| it.reason == Reason::LoggedOut);
        let Notices { is_on, notices } =
            reply.unwrap_or(Notices { is_on: !is_logged_out, notices: Vec::new() });
        if let Some(last) = notices.last() {
            // On a full disk they are told again.
            self.store.save_settings(&[(&self.shown_until.0, last.at.to_string())]).ok();
        }
        NoticeReport {
            notifications: notices.iter().filter_map(|notice| self.notification(notice)).collect(),
            goes_on: is_on,
            channel: self.texts.get("notice-channel"),
        }
    }

    fn notification(&self, notice: &Notice) -> Option<GameNotification> {
        Some(GameNotification {
            title: self.texts.notice(notice.kind),
            text: name_or_guest(self.texts, &notice.opponent),
            link: address::for_app(&address::game(self.account.address()?, notice.game)),
        })
    }
}
