//! Web Push (RFC 8030, 8291 and 8292). An address is a user's input, so a push goes only over HTTPS,
//! only to a host that the operator allows, and follows no redirect.

use std::sync::Arc;
use std::time::Duration;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD_INDIFFERENT as BASE64;
use hoshi_protocol::calls::{Notice, PushAddress};
use hoshi_protocol::{Reason, SECOND};
use p256::PublicKey;
use p256::ecdsa::signature::Signer;
use p256::ecdsa::{Signature, SigningKey};
use serde_json::json;
use tokio::sync::Semaphore;
use ureq::http::{Request, header};
use ureq::tls::{Certificate, RootCerts, TlsConfig};
use url::Url;
use web_push_native::{Auth, WebPushBuilder};

use crate::db::{Both, Tx, failed, sql};
use crate::{Config, Result, Server, notices, now};

const MAX_ENDPOINT_LENGTH: usize = 2000;
const MAX_LANGUAGE_LENGTH: usize = 35;
const TIMEOUT: Duration = Duration::from_secs(10);
/// The seconds before each try.
const PAUSES: [u64; 3] = [0, 10, 120];
/// How long the service holds a push for a device that is off.
const TIME_TO_LIVE: Duration = Duration::from_secs(3 * 24 * 3600);
const SIGNATURE_SECONDS: i64 = 3600;

static SENDING: Semaphore = Semaphore::const_new(8);

pub struct Pusher {
    hosts: Vec<String>,
    key: SigningKey,
    /// In base64url, as browsers take it.
    pub public_key: String,
    /// Who a push service should turn to.
    site: Option<String>,
    agent: ureq::Agent,
}

/// A host, with its port if that is not 443. `*.` stands for any names before the rest.
fn is_allowed(url: &Url, hosts: &[String]) -> bool {
    let own = url.authority();
    let is_named = |host: &String| match host.strip_prefix("*.") {
        Some(domain) => own.strip_suffix(domain).is_some_and(|before| before.ends_with('.')),
        None => own == host,
    };
    url.scheme() == "https" && !own.contains('@') && hosts.iter().any(is_named)
}

impl Pusher {
    /// The first to start makes the key. The lobby must be locked.
    pub fn new(tx: &mut Tx<'_>, config: &Config) -> Result<Pusher> {
        let new = BASE64.encode(rand::random::<[u8; 32]>());
        tx.run(sql!(
            Both,
            "INSERT INTO push_keys SELECT {new} WHERE NOT EXISTS (SELECT 1 FROM push_keys)"
        ))?;
        let secret: String = tx.value("SELECT secret FROM push_keys")?.unwrap_or_default();
        let key =
            SigningKey::from_slice(&BASE64.decode(secret).map_err(failed)?).map_err(failed)?;
        let roots = rustls_native_certs::load_native_certs().certs;
        let roots = Vec::from_iter(roots.iter().map(|it| Certificate::from_der(it).to_owned()));
        let tls = TlsConfig::builder().root_certs(RootCerts::new_with_certs(&roots));
        let tls = tls.unversioned_rustls_crypto_provider(crate::tls_provider()).build();
        let agent = ureq::Agent::config_builder().https_only(true).max_redirects(0).proxy(None);
        let agent = agent.http_status_as_error(false).timeout_global(Some(TIMEOUT)).tls_config(tls);
        Ok(Pusher {
            hosts: config.push_hosts.iter().map(|host| host.to_ascii_lowercase()).collect(),
            public_key: BASE64.encode(key.verifying_key().to_encoded_point(false)),
            key,
            site: config.public_url.clone(),
            agent: agent.build().into(),
        })
    }

    /// It is checked again for each push, since the operator may have changed the hosts.
    pub fn check(&self, address: &PushAddress) -> Result<(Url, WebPushBuilder)> {
        let is_short = address.endpoint.len() <= MAX_ENDPOINT_LENGTH
            && address.language.len() <= MAX_LANGUAGE_LENGTH;
        let url = Url::parse(&address.endpoint).ok().filter(|url| is_allowed(url, &self.hosts));
        let url = url.filter(|_| is_short).ok_or_else(unknown_service)?;
        let builder = || {
            let key = PublicKey::from_sec1_bytes(&BASE64.decode(&address.p256dh).ok()?).ok()?;
            let auth = <[u8; 16]>::try_from(BASE64.decode(&address.auth).ok()?).ok()?;
            Some(WebPushBuilder::new(url.as_str().parse().ok()?, key, Auth::from(auth)))
        };
        let builder = builder().ok_or(Reason::BadRequest.because("the keys are not valid"))?;
        Ok((url, builder.with_valid_duration(TIME_TO_LIVE)))
    }

    fn authorization(&self, url: &Url) -> String {
        let (audience, end) =
            (url.origin().ascii_serialization(), now() / SECOND + SIGNATURE_SECONDS);
        let mut claims = json!({"aud": audience, "exp": end});
        self.site.iter().for_each(|site| claims["sub"] = site.as_str().into());
        let parts = [json!({"typ": "JWT", "alg": "ES256"}), claims];
        let signed = parts.map(|part| BASE64.encode(part.to_string())).join(".");
        let signature: Signature = self.key.sign(signed.as_bytes());
        format!("vapid t={signed}.{}, k={}", BASE64.encode(signature.to_bytes()), self.public_key)
    }

    fn request(&self, address: &PushAddress, notice: &Notice) -> Result<Request<Vec<u8>>> {
        let (url, builder) = self.check(address)?;
        let content = json!({"notice": notice, "language": address.language});
        let mut request = builder.build(content.to_string()).map_err(failed)?;
        // A game's later news replaces what has not been delivered.
        let headers = [
            (header::AUTHORIZATION.as_str(), self.authorization(&url)),
            ("topic", format!("{:08}", notice.game)),
        ];
        for (name, value) in headers {
            let name = header::HeaderName::try_from(name).map_err(failed)?;
            request.headers_mut().insert(name, value.try_into().map_err(failed)?);
        }
        Ok(request)
    }
}

pub fn unknown_service() -> hoshi_protocol::Fault {
    Reason::NoPush.because("this server does not push to that address")
}

pub async fn send_due(server: &Arc<Server>) -> Result<()> {
    if let Some(pusher) = &server.pusher {
        for (address, notice) in server.db.write(notices::take_for_pushing).await? {
            if let Ok(request) = pusher.request(&address, &notice) {
                let (server, agent) = (Arc::clone(server), pusher.agent.clone());
                tokio::spawn(deliver(server, agent, request, address.endpoint));
            }
        }
    }
    Ok(())
}

async fn deliver(
    server: Arc<Server>,
    agent: ureq::Agent,
    request: Request<Vec<u8>>,
    endpoint: String,
) {
    for pause in PAUSES {
        tokio::time::sleep(Duration::from_secs(pause)).await;
        let (agent, request, turn) = (agent.clone(), request.clone(), SENDING.acquire().await);
        let send = move || (agent.run(request).ok().map(|it| it.status().as_u16()), turn).0;
        match tokio::task::spawn_blocking(send).await.ok().flatten() {
            Some(200..300) => return,
            Some(404 | 410) => {
                server.db.write(move |tx| notices::forget_endpoint(tx, &endpoint)).await.ok();
                return;
            }
            // The address is a secret of the player's, and stays out of the log.
            status @ (None | Some(429 | 500..)) => tracing::error!(status, "a push has failed"),
            status => return tracing::error!(status, "a push was refused"),
        }
    }
}

#[test]
fn only_the_hosts_that_are_named_are_allowed() {
    let hosts = ["push.example".to_owned(), "*.relay.example".to_owned()];
    for (url, expected) in [
        ("https://PUSH.example:443/a", true),
        ("https://eu.relay.example/a", true),
        ("http://push.example/a", false),
        ("https://push.example:8443/a", false),
        ("https://push.example.other.example/a", false),
        ("https://push.example@other.example/a", false),
        ("https://name@eu.relay.example/a", false),
        ("https://otherrelay.example/a", false),
        ("https://other.example\\.relay.example/a", false),
        ("https://other.example/#.relay.example", false),
    ] {
        assert_eq!(is_allowed(&Url::parse(url).unwrap(), &hosts), expected, "{url}");
    }
}
