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
use tokio::signal::unix::{SignalKind, signal};
use tokio_io_timeout::TimeoutStream;

use crate::{Server, limits};

const MOST_FROM_ONE_ADDRESS: usize = 256;
const LARGEST_HEAD: usize = 16 * 1024;
const LONGEST_GOODBYE: Duration = Duration::from_secs(10);

type Census = Arc<Mutex<HashMap<IpAddr, usize>>>;

/// A connection's place in the counts.
struct Seat {
    server: Arc<Server>,
    census: Census,
    address: IpAddr,
}

impl Seat {
    fn take(server: &Arc<Server>, census: &Census, peer: IpAddr) -> Option<Seat> {
        let seat = Seat {
            server: Arc::clone(server),
            census: Arc::clone(census),
            address: limits::client(peer, "", &[]),
        };
        let all = server.metrics.connections.fetch_add(1, Relaxed) + 1;
        let own = *census
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .entry(seat.address)
            .and_modify(|count| *count += 1)
            .or_insert(1);
        let is_proxy = server.config.trusted_proxies.contains(&peer.to_canonical());
        (all <= server.config.most_connections && (is_proxy || own <= MOST_FROM_ONE_ADDRESS))
            .then_some(seat)
    }
}

impl Drop for Seat {
    fn drop(&mut self) {
        self.server.metrics.connections.fetch_sub(1, Relaxed);
        let mut census = self.census.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(count @ 2..) = census.remove(&self.address) {
            census.insert(self.address, count - 1);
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
    let (mut interrupt, mut terminate) =
        (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?);
    let (census, open) = (Census::default(), GracefulShutdown::new());
    ready();
    loop {
        let accepted = tokio::select! {
            accepted = listener.accept() => accepted,
            _ = interrupt.recv() => break,
            _ = terminate.recv() => break,
        };
        match accepted {
            Ok((socket, peer)) => {
                if let Some(seat) = Seat::take(&server, &census, peer.ip()) {
                    converse(socket, peer, seat, router.clone(), &open);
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
    tokio::time::timeout(LONGEST_GOODBYE, open.shutdown()).await.ok();
    Ok(())
}

fn converse(
    socket: TcpStream,
    peer: SocketAddr,
    seat: Seat,
    router: Router,
    open: &GracefulShutdown,
) {
    let patience = seat.server.config.patience;
    socket.set_nodelay(true).ok();
    let mut socket = TimeoutStream::new(socket);
    socket.set_write_timeout(Some(patience));
    let router = TowerToHyperService::new(router);
    let service = service_fn(move |mut request: hyper::Request<hyper::body::Incoming>| {
        request.extensions_mut().insert(peer);
        router.call(request)
    });
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(patience).max_buf_size(LARGEST_HEAD);
    let connection = open.watch(http.serve_connection(TokioIo::new(Box::pin(socket)), service));
    tokio::spawn(async move {
        connection.await.ok();
        drop(seat);
    });
}
