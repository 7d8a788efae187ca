//! The one mail that the server sends.

use std::time::Duration;

use lettre::message::Mailbox;
use lettre::message::header::ContentType;
use lettre::{Message, SmtpTransport, Transport};

use crate::Result;
use crate::db::failed;

#[derive(Clone)]
pub struct Mailer {
    transport: SmtpTransport,
    from: Mailbox,
    /// Links never come from a request's own `Host`, which anyone can forge.
    site: String,
}

impl Mailer {
    pub fn new(smtp: &str, from: &str, site: &str) -> Result<Mailer> {
        let transport =
            SmtpTransport::from_url(smtp).map_err(|_| failed("the SMTP URL is not valid"))?;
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
        let message =
            head.subject("Your Hoshi password").header(ContentType::TEXT_PLAIN).body(body);
        let transport = self.transport.clone();
        tokio::task::spawn_blocking(move || {
            // The relay's own words may quote the address.
            if let Ok(Err(error)) = message.map(|message| transport.send(&message)) {
                let status = error.status().map(|code| code.to_string());
                tracing::error!(status, tls = error.is_tls(), "a mail could not be sent");
            }
        });
    }
}
