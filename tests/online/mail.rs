//! An SMTP server on loopback that keeps what it is given.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::sync::{Arc, Mutex};
use std::thread;

pub struct MailSink {
    pub url: String,
    mails: Arc<Mutex<Vec<String>>>,
}

impl MailSink {
    pub fn start() -> MailSink {
        MailSink::start_with("smtp", 0, |socket| socket)
    }

    /// It puts off so many mails at first, and talks through what `wrap` makes of a socket.
    pub fn start_with<S: Read + Write>(
        scheme: &str,
        put_off: usize,
        wrap: impl Fn(TcpStream) -> S + Send + 'static,
    ) -> MailSink {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let url = format!("{scheme}://{}", listener.local_addr().unwrap());
        let sink = MailSink { url, mails: Arc::default() };
        let mails = Arc::clone(&sink.mails);
        thread::spawn(move || {
            for (number, socket) in listener.incoming().flatten().enumerate() {
                receive(BufReader::new(wrap(socket)), number >= put_off, &mails);
            }
        });
        sink
    }

    pub fn count(&self) -> usize {
        self.mails.lock().unwrap().len()
    }

    /// Waits for the mail with this number, from 1. Returns it and its link.
    pub fn link(&self, number: usize) -> (String, String) {
        crate::world::eventually(|| self.count() >= number);
        let mail = self.mails.lock().unwrap()[number - 1].replace("=\n", "").replace("=3D", "=");
        let link = mail.lines().find(|line| line.contains("#reset=")).unwrap().to_owned();
        (mail, link)
    }
}

fn receive(
    mut socket: BufReader<impl Read + Write>,
    takes: bool,
    mails: &Mutex<Vec<String>>,
) -> Option<()> {
    let mut answer = "220 sink";
    loop {
        write!(socket.get_mut(), "{answer}\r\n").ok()?;
        let mut lines = socket.by_ref().lines().map_while(Result::ok);
        if answer.starts_with("354") {
            let mail = Vec::from_iter(lines.take_while(|line| line != ".")).join("\n");
            mails.lock().unwrap().push(mail);
            answer = "250 ok";
            continue;
        }
        answer = match &*lines.next()? {
            "DATA" if takes => "354 go on",
            "DATA" => "451 try later",
            "QUIT" => "221 bye",
            _ => "250 ok",
        };
    }
}
