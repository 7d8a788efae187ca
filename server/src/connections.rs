//! Takes connections, within limits, and lets them finish when the server stops.

use std::collections::HashMap;
use std::io;
use std::net::{IpAddr, SocketAddr};
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use axum::Router;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::server::graceful::GracefulShutdown;
use hyper_util::service::TowerToHyperService;
use tokio::net::{TcpListener, TcpStream};
use tokio_io_timeout::TimeoutStream;

use crate::{Server, limits};

const MAX_CONNECTIONS_PER_ADDRESS: usize = 256;
const MAX_HEAD_BYTES: usize = 16 * 1024;
const SHUTDOWN_TIMEOUT: Duration = Duration::from_secs(10);

type CountByAddress = Arc<Mutex<HashMap<IpAddr, usize>>>;

/// A connection's place in the counts.
struct Permit {
    server: Arc<Server>,
    counts: CountByAddress,
    address: IpAddr,
}

impl Permit {
    fn take(server: &Arc<Server>, counts: &CountByAddress, peer: IpAddr) -> Option<Permit> {
        let permit = Permit {
            server: Arc::clone(server),
            counts: Arc::clone(counts),
            address: limits::client(peer, "", &[]),
        };
        let all = server.metrics.connections.inc() as usize + 1;
        let own = *counts
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .entry(permit.address)
            .and_modify(|count| *count += 1)
            .or_insert(1);
        let is_proxy = server.config.trusted_proxies.contains(&peer.to_canonical());
        (all <= server.config.most_connections && (is_proxy || own <= MAX_CONNECTIONS_PER_ADDRESS))
            .then_some(permit)
    }
}

impl Drop for Permit {
    fn drop(&mut self) {
        self.server.metrics.connections.dec();
        let mut counts = self.counts.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(count @ 2..) = counts.remove(&self.address) {
            counts.insert(self.address, count - 1);
        }
    }
}

/// `ready` is called once a signal would be handled.
pub async fn serve(
    listener: TcpListener,
    server: Arc<Server>,
    router: Router,
    ready: impl FnOnce(),
) -> io::Result<()> {
    #[cfg(unix)]
    let (mut interrupt, mut terminate) = {
        use tokio::signal::unix::{SignalKind, signal};
        (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?)
    };
    #[cfg(windows)]
    let (mut interrupt, mut terminate) =
        (tokio::signal::windows::ctrl_c()?, tokio::signal::windows::ctrl_close()?);
    let (counts, open) = (CountByAddress::default(), GracefulShutdown::new());
    ready();
    loop {
        let accepted = tokio::select! {
            accepted = listener.accept() => accepted,
            _ = interrupt.recv() => break,
            _ = terminate.recv() => break,
        };
        match accepted {
            Ok((socket, peer)) => {
                if let Some(permit) = Permit::take(&server, &counts, peer.ip()) {
                    converse(socket, peer, permit, router.clone(), &open);
                }
            }
            Err(error) => {
                tracing::error!(%error, "cannot accept a connection");
                tokio::time::sleep(Duration::from_millis(100)).await;
            }
        }
    }
    drop(listener);
    tracing::info!("stopping");
    server.stopping.store(true, Relaxed);
    server.hub.wake_all();
    tokio::time::timeout(SHUTDOWN_TIMEOUT, open.shutdown()).await.ok();
    Ok(())
}

fn converse(
    socket: TcpStream,
    peer: SocketAddr,
    permit: Permit,
    router: Router,
    open: &GracefulShutdown,
) {
    let patience = permit.server.config.patience;
    socket.set_nodelay(true).ok();
    let mut socket = TimeoutStream::new(socket);
    socket.set_write_timeout(Some(patience));
    let router = TowerToHyperService::new(router);
    let service = service_fn(move |mut request: hyper::Request<hyper::body::Incoming>| {
        request.extensions_mut().insert(peer);
        router.call(request)
    });
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(patience).max_buf_size(MAX_HEAD_BYTES);
    let connection = open.watch(http.serve_connection(TokioIo::new(Box::pin(socket)), service));
    tokio::spawn(async move {
        connection.await.ok();
        drop(permit);
    });
}
