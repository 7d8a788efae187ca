//! TLS to the database, to the mail relay and through a proxy, with a certificate that `./x test online` makes.

use std::net::{TcpListener, TcpStream};
use std::process::{Child, Command, Stdio};
use std::sync::Arc;
use std::{fs, thread};

use hoshi_protocol::calls::*;
use hoshi_server::Address;
use rustls::pki_types::pem::PemObject;
use rustls::pki_types::{CertificateDer, PrivateKeyDer};
use rustls::{ServerConfig, ServerConnection, StreamOwned};
use ureq::tls::{Certificate, RootCerts, TlsConfig};

use crate::client::{Client, play};
use crate::mail::MailSink;
use crate::world::*;

#[expect(deprecated, reason = "the server uses ring")]
fn provider() -> Arc<rustls::crypto::CryptoProvider> {
    rustls::crypto::ring::default_provider().into()
}

/// The server's side, for a stand-in on loopback.
pub fn secured(socket: TcpStream) -> StreamOwned<ServerConnection, TcpStream> {
    let certificate = CertificateDer::from_pem_file(pem("certificate")).unwrap();
    let config = ServerConfig::builder_with_provider(provider())
        .with_safe_default_protocol_versions()
        .unwrap()
        .with_no_client_auth()
        .with_single_cert(vec![certificate], PrivateKeyDer::from_pem_file(pem("key")).unwrap());
    StreamOwned::new(ServerConnection::new(config.unwrap().into()).unwrap(), socket)
}

pub fn pem(name: &str) -> String {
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
    assert_eq!(kinds, [serde_json::json!({"ssl": "true"})]);
}

#[test]
#[ignore = "needs a certificate"]
fn a_mail_goes_over_tls_and_is_sent_again_when_it_is_put_off() {
    let sink = MailSink::start_with("smtps", 1, secured);
    let world = World::on_sqlite();
    world.account("First");
    let variables = [("HOSHI_SMTP", &*sink.url), ("SSL_CERT_FILE", &pem("certificate"))];
    let server = world.start_with(&world.usual_flags("127.0.0.1:0"), &variables);
    Client::new(&server, 0).call(AskReset { name: "first@MAIL.example".into() }).unwrap();
    let (mail, _) = sink.link(1);
    assert!(mail.contains("Message-ID: <") && mail.contains("MIME-Version: 1.0"), "{mail}");
    assert!(world.log().contains("451"));
}

struct Proxy(Child);

impl Drop for Proxy {
    fn drop(&mut self) {
        self.0.kill().and_then(|()| self.0.wait()).ok();
    }
}

#[test]
#[ignore = "needs PostgreSQL and Caddy"]
fn a_game_is_played_through_a_tls_proxy_before_two_processes() {
    let world = World::on_postgres();
    let port = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port();
    let (folder, servers) = (world.folder.path(), world.addresses.join(" "));
    let (certificate, key) = (pem("certificate"), pem("key"));
    let config = format!(
        "{{\nadmin off\nauto_https off\nocsp_stapling off\n}}\n:{port} {{\nbind 127.0.0.1\n\
         tls {certificate} {key}\nreverse_proxy {servers} {{\nlb_policy round_robin\n}}\n}}\n"
    );
    fs::write(folder.join("Caddyfile"), config).unwrap();
    let mut caddy = Command::new("caddy");
    caddy.arg("run").current_dir(folder).env_clear().env("HOME", folder).stderr(Stdio::null());
    let _proxy = Proxy(caddy.env("PATH", std::env::var("PATH").unwrap()).spawn().unwrap());
    eventually(|| TcpStream::connect(("127.0.0.1", port)).is_ok());

    let root = Certificate::from_pem(&fs::read(certificate).unwrap()).unwrap();
    let tls = TlsConfig::builder().root_certs(RootCerts::new_with_certs(&[root]));
    let tls = tls.unversioned_rustls_crypto_provider(provider()).build();
    let agent = ureq::Agent::config_builder().tls_config(tls).proxy(None).build().new_agent();
    let post = |route: &str, player: &Client, body: String| {
        let request = agent.post(format!("https://127.0.0.1:{port}{route}")).header("origin", SITE);
        let answer = request.header("authorization", format!("Bearer {}", player.token)).send(body);
        serde_json::from_reader::<_, Log>(answer.unwrap().into_body().into_reader()).unwrap()
    };
    let (black, white) = (world.guest(), world.guest());
    let game = black.start_with(&white);
    let act = serde_json::to_string(&black.intend(game, play("E5"))).unwrap();
    let watch = serde_json::to_string(&WatchGame { game, after: 0, wait: true }).unwrap();
    thread::scope(|scope| {
        let heard = scope.spawn(|| post(WatchGame::ROUTE, &white, watch));
        assert_eq!(post(Act::ROUTE, &black, act).entries, heard.join().unwrap().entries);
    });
    assert_eq!(white.facts(game).len(), 1);
}
