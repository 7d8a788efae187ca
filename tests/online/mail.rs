//! An SMTP server on loopback that keeps what it is given.

use std::io::{BufRead, BufReader, Write};
use std::net::{TcpListener, TcpStream};
use std::sync::{Arc, Mutex};
use std::thread;

pub struct MailSink {
    pub url: String,
    mails: Arc<Mutex<Vec<String>>>,
}

impl MailSink {
    pub fn start() -> MailSink {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let sink = MailSink {
            url: format!("smtp://{}", listener.local_addr().unwrap()),
            mails: Arc::default(),
        };
        let mails = Arc::clone(&sink.mails);
        thread::spawn(move || {
            listener.incoming().flatten().for_each(|socket| receive(&socket, &mails))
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

fn receive(mut socket: &TcpStream, mails: &Mutex<Vec<String>>) {
    let mut lines = BufReader::new(socket).lines().map_while(Result::ok);
    socket.write_all(b"220 sink\r\n").ok();
    while let Some(line) = lines.next() {
        if line == "DATA" {
            socket.write_all(b"354 go on\r\n").ok();
            let mail = Vec::from_iter(lines.by_ref().take_while(|line| line != ".")).join("\n");
            mails.lock().unwrap().push(mail);
        }
        socket.write_all(if line == "QUIT" { b"221 bye\r\n" } else { b"250 ok\r\n" }).ok();
    }
}
