//! Just enough HTTP for this server, so that the cores are left to it.

use std::net::{Ipv4Addr, SocketAddr};

use anyhow::{Context, Result, ensure};
use hoshi_protocol::calls::Call;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;

/// A player, as a proxy would pass them on.
#[derive(Clone)]
pub struct Caller {
    pub address: Ipv4Addr,
    pub token: String,
}

pub struct Connection(TcpStream);

impl Connection {
    pub async fn to(server: SocketAddr) -> Result<Connection> {
        let socket = TcpStream::connect(server).await?;
        socket.set_nodelay(true)?;
        Ok(Connection(socket))
    }

    pub async fn call<C: Call>(&mut self, caller: &Caller, call: C) -> Result<C::Reply> {
        let (Caller { address, token }, body) = (caller, serde_json::to_string(&call)?);
        let request = format!(
            "POST {} HTTP/1.1\r\nhost: load\r\nx-forwarded-for: {address}\r\n\
             authorization: Bearer {token}\r\ncontent-length: {}\r\n\r\n{body}",
            C::ROUTE,
            body.len()
        );
        self.0.write_all(request.as_bytes()).await?;
        let mut answer = Vec::with_capacity(2048);
        loop {
            ensure!(self.0.read_buf(&mut answer).await? > 0, "the server hung up");
            let text = std::str::from_utf8(&answer)?;
            let Some((head, body)) = text.split_once("\r\n\r\n") else { continue };
            let length = head.lines().find_map(|line| line.strip_prefix("content-length: "));
            if body.len() >= length.context("the answer has no length")?.parse()? {
                ensure!(head.starts_with("HTTP/1.1 200"), "{}: {body}", C::ROUTE);
                return Ok(serde_json::from_str(body)?);
            }
        }
    }
}
