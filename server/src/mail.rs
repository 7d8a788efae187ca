//! The one mail that the server sends.

use std::time::Duration;

use lettre::message::{Mailbox, SinglePart};
use lettre::{Message, SmtpTransport, Transport};
use url::Url;

use crate::db::failed;
use crate::{Result, secrets};

/// The seconds before each try. A relay that greylists wants a few minutes, and a link lasts an hour.
const PAUSES: [u64; 5] = [0, 2, 60, 300, 900];

#[derive(Clone)]
pub struct Mailer {
    transport: SmtpTransport,
    from: Mailbox,
    /// Links never come from a request's own `Host`, which anyone can forge.
    site: String,
}

impl Mailer {
    pub fn new(smtp: &str, from: &str, site: &str) -> Result<Mailer> {
        let transport = protected(smtp).and_then(|url| SmtpTransport::from_url(url.as_str()).ok());
        let transport = transport.ok_or_else(|| failed("the SMTP URL is not valid"))?;
        Ok(Mailer {
            transport: transport.timeout(Some(Duration::from_secs(20))).build(),
            from: from.parse().map_err(|_| failed("the sender is not a mail address"))?,
            site: site.trim_end_matches('/').to_owned(),
        })
    }

    /// Returns at once, so that the time taken does not show whether an account has an address.
    pub(crate) fn send_reset(&self, name: &str, to: &str, secret: &str) {
        let Ok(to) = to.parse() else { return };
        let body = format!(
            "Someone asked for a new password for the Hoshi account {name}.\n\n\
             To choose one, open this link within an hour. It works once.\n\n\
             {}/#reset={secret}\n\nIf it was not you, there is nothing to do.\n",
            self.site
        );
        let head = Message::builder().from(self.from.clone()).to(Mailbox::new(None, to));
        let id = format!("<{}@{}>", &secrets::token()[..32], self.from.email.domain());
        let head = head.message_id(Some(id)).subject("Your Hoshi password");
        if let Ok(message) = head.singlepart(SinglePart::plain(body)) {
            tokio::spawn(deliver(self.transport.clone(), message));
        }
    }
}

/// A password goes over TLS, unless the relay is on this machine.
fn protected(smtp: &str) -> Option<Url> {
    let mut url = Url::parse(smtp).ok()?;
    let is_local = matches!(url.host_str()?, "localhost" | "127.0.0.1" | "[::1]");
    if url.scheme() == "smtp" && url.password().is_some() && !is_local {
        // With no port, asking for TLS would change the default one.
        let has_tls = url.query_pairs().any(|(key, value)| key == "tls" && !value.is_empty());
        url.set_port(url.port().or((!has_tls).then_some(25))).ok()?;
        url.set_query(Some("tls=required"));
    }
    Some(url)
}

async fn deliver(transport: SmtpTransport, message: Message) {
    for pause in PAUSES {
        tokio::time::sleep(Duration::from_secs(pause)).await;
        let (transport, message) = (transport.clone(), message.clone());
        let sent = tokio::task::spawn_blocking(move || transport.send(&message)).await;
        let Ok(Err(error)) = sent else { return };
        // The relay's own words may quote the address.
        let status = error.status().map(|code| code.to_string());
        tracing::error!(status, tls = error.is_tls(), "a mail could not be sent");
        if error.is_permanent() {
            return;
        }
    }
}

#[test]
fn a_password_never_leaves_the_machine_in_the_clear() {
    for (given, used) in [
        ("smtp://me:pw@mail.example", "smtp://me:pw@mail.example:25?tls=required"),
        ("smtp://me:pw@mail.example?tls=opportunistic", "smtp://me:pw@mail.example?tls=required"),
        ("smtp://me:pw@localhost:2525", "smtp://me:pw@localhost:2525"),
        ("smtp://mail.example", "smtp://mail.example"),
    ] {
        assert_eq!(protected(given).unwrap().as_str(), used);
    }
}
