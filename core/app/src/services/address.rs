//! Addresses of servers, and links to them.

use hoshi_protocol::Code;
use url::Url;

const APP_SCHEME: &str = "hoshi";
const LOOPBACK_HOSTS: [&str; 3] = ["localhost", "127.0.0.1", "[::1]"];
/// Of one that is typed or pasted.
pub const MAX_LINK_LENGTH: usize = 254;
const MAX_ADDRESS_LENGTH: usize = 200;
const MAX_SECRET_LENGTH: usize = 200;

#[derive(Debug, PartialEq, Eq)]
pub enum Purpose {
    Join(String),
    Reset(String),
    Game(i64),
}

/// The origin of an address or a link. Passwords go there, so plain HTTP is only for this device
/// itself.
pub fn server_of(text: &str) -> Option<String> {
    // A web page has only its own site, and so is spared the tables of international names.
    if cfg!(target_family = "wasm") {
        return None;
    }
    let (scheme, rest) = text.trim().split_once("://").unwrap_or((APP_SCHEME, text.trim()));
    let with = |scheme: &str| Url::parse(&format!("{scheme}://{rest}")).ok();
    let is_local = LOOPBACK_HOSTS.contains(&with("https")?.host_str()?);
    let url = with(match scheme.to_ascii_lowercase().as_str() {
        "http" | APP_SCHEME if is_local => "http",
        "https" | APP_SCHEME => "https",
        _ => return None,
    })?;
    let origin = url.origin().ascii_serialization();
    // A name before an `@` is how one host is made to look like another.
    (!url.authority().contains('@') && origin.len() <= MAX_ADDRESS_LENGTH).then_some(origin)
}

/// Whether a link leads to this server. A web page's own site need not pass [`server_of`].
pub fn leads_to(link: &str, server: &str) -> bool {
    let rest = link.trim().strip_prefix(server);
    rest.is_some_and(|rest| rest.starts_with(['/', '#', '?']))
        || server_of(link).as_deref() == Some(server)
}

/// It lies after the `#`, which a browser sends to no server's log.
pub fn purpose_of(link: &str) -> Option<Purpose> {
    match link.trim().split_once('#')?.1.split_once('=')? {
        ("join", code) => Some(Purpose::Join(Code::read(code)?.to_string())),
        ("game", id) => id.parse().ok().map(Purpose::Game),
        ("reset", secret) if secret.len() <= MAX_SECRET_LENGTH => {
            Some(Purpose::Reset(secret.to_owned()))
        }
        _ => None,
    }
}

pub fn invite(server: &str, code: &str) -> String {
    format!("{server}/#join={code}")
}

pub fn game(server: &str, id: i64) -> String {
    format!("{server}/#game={id}")
}

pub fn for_app(link: &str) -> String {
    format!("{APP_SCHEME}://{}", host(link))
}

pub fn host(address: &str) -> &str {
    address.split_once("://").map_or(address, |(_, rest)| rest)
}

#[test]
fn only_safe_servers_are_taken() {
    for (text, expected) in [
        (" Go.Example/ ", Some("https://go.example")),
        ("hoshi://go.example:8443/#join=K7M4XA", Some("https://go.example:8443")),
        ("hoshi://127.0.0.1:8080/#join=K7M4XA", Some("http://127.0.0.1:8080")),
        ("http://go.example", None),
        ("http://localhost.go.example", None),
        ("https://go.example@other.example", None),
        ("https://go.example:443", Some("https://go.example")),
        ("http://[::1]:8080", Some("http://[::1]:8080")),
        ("https://go.example:99999", None),
        ("file:///etc", None),
        ("", None),
    ] {
        assert_eq!(server_of(text).as_deref(), expected, "{text}");
    }
    let link = for_app(&invite("https://go.example", "k7m4xa"));
    assert_eq!(purpose_of(&link), Some(Purpose::Join("K7M4XA".to_owned())));
}
