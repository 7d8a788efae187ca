//! `hoshi serve`, through a real socket.

use std::fs;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::process::{Child, Command, Stdio};

struct Server(Child, String, tempfile::TempDir);

fn serve(args: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_hoshi"));
    command.arg("serve").args(args);
    command
}

impl Server {
    fn start(args: &[&str]) -> Server {
        let (data, mut command) = (tempfile::tempdir().unwrap(), serve(args));
        command.args(["--listen", "127.0.0.1:0", "--db"]).arg(data.path().join("new/server.db"));
        let mut server =
            Server(command.stdout(Stdio::piped()).spawn().unwrap(), String::new(), data);
        let line = BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        server.1 = line.split('/').nth(2).unwrap().to_owned();
        server
    }

    fn ask(&self, request: &str, accepted: &str) -> String {
        let mut socket = TcpStream::connect(&self.1).unwrap();
        let headers = format!("host: test\r\naccept-encoding: {accepted}\r\nconnection: close");
        write!(socket, "{request} HTTP/1.1\r\n{headers}\r\n\r\n").unwrap();
        let mut answer = String::new();
        socket.read_to_string(&mut answer).unwrap();
        answer
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.0.kill().unwrap();
        self.0.wait().unwrap();
    }
}

#[test]
fn built_by_cargo_alone_it_says_how_to_get_the_web_app() {
    let server = Server::start(&[]);
    assert!(server.ask("GET /", "").contains("./x dist"));
    assert!(server.2.path().join("new/server.db").exists());
    let routes = server.ask("GET /api/v1/openapi.json", "");
    let routes: serde_json::Value =
        serde_json::from_str(routes.split_once("\r\n\r\n").unwrap().1).unwrap();
    assert!(routes["paths"]["/healthz"].is_object());
    for (path, _) in
        routes["paths"].as_object().unwrap().iter().filter(|it| it.1["get"].is_object())
    {
        let answer = server.ask(&format!("GET {path}"), "");
        assert!(
            answer.starts_with("HTTP/1.1 200") && answer.contains("default-src 'none'"),
            "{answer}"
        );
    }
}

#[test]
fn it_serves_the_folder_and_nothing_else() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir_all(folder.path().join("web/assets")).unwrap();
    for name in
        ["secret", "web/index.html", "web/assets/a.js", "web/assets/a.js.gz", "web/assets/a.js.br"]
    {
        fs::write(folder.path().join(name), name).unwrap();
    }
    let server = Server::start(&["--web", folder.path().join("web").to_str().unwrap()]);
    let index = server.ask("GET /?from=friend", "gzip");
    assert!(index.ends_with("web/index.html") && index.contains("no-cache"), "{index}");
    for (accepted, end) in [("", ".js"), ("gzip, br", ".br"), ("br;q=0, gzip;q=0.5", ".gz")] {
        let script = server.ask("GET /assets/a.js", accepted);
        assert!(script.ends_with(end) && script.contains("immutable"), "{script}");
        assert_eq!(script.contains("content-encoding"), end != ".js");
    }
    let from = |range: &str| server.ask("GET /assets/a.js", &format!("br\r\nrange: bytes={range}"));
    let rest = from("11-");
    assert!(rest.starts_with("HTTP/1.1 206") && rest.ends_with("\r\n\r\na.js"), "{rest}");
    assert!(rest.contains("content-range: bytes 11-14/15") && !rest.contains("content-encoding"));
    assert!(["15-", "-4", "1-2", "x-"].map(from).iter().all(|it| it.starts_with("HTTP/1.1 200")));
    for path in ["/../secret", "/assets/%2e%2e/%2e%2e/secret", "/assets"] {
        assert!(server.ask(&format!("GET {path}"), "").starts_with("HTTP/1.1 404"), "{path}");
    }
    assert!(server.ask("POST /", "").starts_with("HTTP/1.1 405"));
}

#[test]
fn a_busy_port_or_a_wrong_folder_is_named() {
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let (address, empty) = (taken.local_addr().unwrap().to_string(), tempfile::tempdir().unwrap());
    let wrong = ["--web", empty.path().to_str().unwrap()];
    for (args, cause) in [(["--listen", &address], &*address), (wrong, "no index.html")] {
        let output = serve(&args).output().unwrap();
        assert_eq!(output.status.code(), Some(1));
        assert!(String::from_utf8_lossy(&output.stderr).contains(cause));
    }
}
