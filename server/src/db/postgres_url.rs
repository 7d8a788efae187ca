//! The parts of a PostgreSQL URL that the client library does not handle as libpq does.

use percent_encoding::percent_decode_str;
use rustls::pki_types::CertificateDer;
use rustls::pki_types::pem::PemObject;
use rustls::{ClientConfig, RootCertStore};
use tokio_postgres_rustls::MakeRustlsConnect;

use super::failed;
use crate::Result;

fn decoded(text: &str) -> String {
    percent_decode_str(text).decode_utf8_lossy().into_owned()
}

/// The URL without a parameter, and its value. With several hosts it is no URL that `url` can read.
fn without(url: &str, name: &str) -> (String, Option<String>) {
    let (base, query) = url.split_once('?').unwrap_or((url, ""));
    let (mut rest, mut value) = (Vec::new(), None);
    for pair in query.split('&').filter(|pair| !pair.is_empty()) {
        match pair.split_once('=') {
            Some((key, text)) if key == name => value = Some(decoded(text)),
            _ => rest.push(pair),
        }
    }
    (if rest.is_empty() { base.to_owned() } else { format!("{base}?{}", rest.join("&")) }, value)
}

/// The URL that may be shown on a command line, and the password.
pub fn split_password(url: &str) -> (String, Option<String>) {
    let login = url.split_once("://").and_then(|(_, rest)| rest.split_once('@'));
    let inside = login.and_then(|(login, _)| Some(login.split_once(':')?.1));
    let url = inside.map_or(url.to_owned(), |secret| url.replacen(&format!(":{secret}@"), "@", 1));
    let (url, parameter) = without(&url, "password");
    (url, parameter.or(inside.map(decoded)))
}

/// The rest of the URL, and TLS if it asks for that. The certificate and the host's name are always
/// checked.
pub fn split_tls(url: &str) -> Result<(String, Option<MakeRustlsConnect>)> {
    let (url, root_file) = without(url, "sslrootcert");
    let (url, mode) = without(&url, "sslmode");
    match mode.as_deref() {
        None | Some("disable" | "allow" | "prefer") => return Ok((url, None)),
        Some("require" | "verify-ca" | "verify-full") => {}
        Some(other) => return Err(failed(format!("there is no sslmode {other}"))),
    }
    let mut roots = RootCertStore::empty();
    roots.add_parsable_certificates(match root_file.filter(|file| file != "system") {
        Some(file) => CertificateDer::pem_file_iter(&file)
            .and_then(Iterator::collect)
            .map_err(|error| failed(format!("cannot read {file}: {error}")))?,
        None => rustls_native_certs::load_native_certs().certs,
    });
    let builder = ClientConfig::builder_with_provider(crate::tls_provider());
    let builder = builder.with_safe_default_protocol_versions().map_err(failed)?;
    let config = builder.with_root_certificates(roots).with_no_client_auth();
    Ok((url, Some(MakeRustlsConnect::new(config))))
}

#[test]
fn a_password_is_taken_out_wherever_it_stands() {
    for (url, shown, password) in [
        ("postgres://me:p%40ss@a:1,b:2/go", "postgres://me@a:1,b:2/go", Some("p@ss")),
        ("postgres://me@a:1/go?password=s&port=2", "postgres://me@a:1/go?port=2", Some("s")),
        ("postgres://a:1/go", "postgres://a:1/go", None),
    ] {
        assert_eq!(split_password(url), (shown.to_owned(), password.map(String::from)));
    }
}
