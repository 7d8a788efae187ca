//! TLS to the database and to the mail relay, with a certificate that `./x test online` makes.

use std::sync::Arc;

use hoshi_protocol::calls::AskReset;
use hoshi_server::Address;
use rustls::pki_types::pem::PemObject;
use rustls::pki_types::{CertificateDer, PrivateKeyDer};
use rustls::{ServerConfig, ServerConnection, StreamOwned};

use crate::client::{Client, play};
use crate::mail::MailSink;
use crate::world::*;

fn pem(name: &str) -> String {
    format!("{}/{name}.pem", std::env::var("HOSHI_TEST_TLS").unwrap())
}

#[test]
#[ignore = "needs PostgreSQL"]
fn the_database_is_reached_over_tls_if_its_certificate_is_trusted() {
    let url = format!("{}?sslmode=require", new_postgres_database());
    let refusal = Address::from(&*url).transact(|_| Ok(())).unwrap_err();
    assert!(refusal.message.contains("certificate"), "{refusal}");

    let url = format!("{url}&sslrootcert={}", pem("certificate"));
    let world = World::new(url, tempfile::tempdir().unwrap(), 2);
    let black = world.guest();
    black.act(black.start_with(&world.guest()), play("E5")).unwrap();
    let kinds = world.sql(
        "SELECT DISTINCT ssl::text FROM pg_stat_ssl JOIN pg_stat_activity USING (pid)
         WHERE datname = current_database()",
    );
    assert_eq!(Vec::from_iter(kinds.iter().map(|row| row.text(0))), ["true"]);
}

#[test]
#[ignore = "needs a certificate"]
#[expect(deprecated, reason = "the server uses ring")]
fn a_mail_goes_over_tls_and_is_sent_again_when_it_is_put_off() {
    let certificate = CertificateDer::from_pem_file(pem("certificate")).unwrap();
    let config =
        ServerConfig::builder_with_provider(rustls::crypto::ring::default_provider().into())
            .with_safe_default_protocol_versions()
            .unwrap()
            .with_no_client_auth()
            .with_single_cert(vec![certificate], PrivateKeyDer::from_pem_file(pem("key")).unwrap());
    let config = Arc::new(config.unwrap());
    let sink = MailSink::start_with("smtps", 1, move |socket| {
        StreamOwned::new(ServerConnection::new(Arc::clone(&config)).unwrap(), socket)
    });
    let world = World::on_sqlite();
    world.account("First");
    let variables = [("HOSHI_SMTP", &*sink.url), ("SSL_CERT_FILE", &pem("certificate"))];
    let server = world.start_with(&world.usual_flags("127.0.0.1:0"), &variables);
    Client::new(&server, 0).call(AskReset { name: "first@MAIL.example".into() }).unwrap();
    let (mail, _) = sink.link(1);
    assert!(mail.contains("Message-ID: <") && mail.contains("MIME-Version: 1.0"), "{mail}");
    assert!(world.log().contains("451"));
}
