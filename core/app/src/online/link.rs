//! Addresses of servers, and links to them.

use hoshi_protocol::Code;

const APP_SCHEME: &str = "hoshi";

#[derive(Debug, PartialEq, Eq)]
pub enum Purpose {
    Join(String),
    Reset(String),
}

/// The scheme and host of an address or a link. Passwords go there, so plain HTTP is only for this
/// device itself.
pub fn server_of(text: &str) -> Option<String> {
    let text = text.trim().to_ascii_lowercase();
    let (scheme, rest) = text.split_once("://").unwrap_or((APP_SCHEME, &text));
    let host = rest.split(['/', '?', '#']).next()?;
    let is_plain = |sign: u8| sign.is_ascii_alphanumeric() || b".-:[]".contains(&sign);
    let name =
        host.trim_end_matches(|sign: char| sign.is_ascii_digit()).strip_suffix(':').unwrap_or(host);
    let is_local = ["localhost", "127.0.0.1", "[::1]"].contains(&name);
    let scheme = match scheme {
        "http" | APP_SCHEME if is_local => "http",
        "https" | APP_SCHEME => "https",
        _ => return None,
    };
    ((1..=200).contains(&host.len()) && host.bytes().all(is_plain))
        .then(|| format!("{scheme}://{host}"))
}

/// It lies after the `#`, which a browser sends to no server's log.
pub fn purpose_of(link: &str) -> Option<Purpose> {
    match link.trim().split_once('#')?.1.split_once('=')? {
        ("join", code) => Some(Purpose::Join(Code::read(code)?.to_string())),
        ("reset", secret) if secret.len() <= 200 => Some(Purpose::Reset(secret.to_owned())),
        _ => None,
    }
}

pub fn invite(server: &str, code: &str) -> String {
    format!("{server}/#join={code}")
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
        ("file:///etc", None),
        ("", None),
    ] {
        assert_eq!(server_of(text).as_deref(), expected, "{text}");
    }
    let link = for_app(&invite("https://go.example", "k7m4xa"));
    assert_eq!(purpose_of(&link), Some(Purpose::Join("K7M4XA".to_owned())));
}
