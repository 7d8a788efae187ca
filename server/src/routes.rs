//! All that the server answers.

use std::net::SocketAddr;
use std::sync::Arc;

use axum::extract::State;
use axum::http::header::{
    ACCEPT_ENCODING, CONTENT_SECURITY_POLICY, CONTENT_TYPE, RANGE, REFERRER_POLICY,
    X_CONTENT_TYPE_OPTIONS, X_FRAME_OPTIONS,
};
use axum::http::{HeaderMap, StatusCode, Uri};
use axum::middleware::map_response;
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use axum::{Extension, Router};

use crate::{Server, api};

/// The web app's build writes it into the page too, for hosts that set no headers.
const POLICY: &str = include_str!("policy.txt").trim_ascii();

pub fn router(server: &Arc<Server>) -> Router {
    api::router()
        .route("/healthz", get(health))
        .route("/metrics", get(metrics))
        .fallback(get(file))
        .layer(map_response(guard))
        .with_state(Arc::clone(server))
}

async fn health(State(server): State<Arc<Server>>) -> (StatusCode, &'static str) {
    match server.db.read(|tx| tx.finds("SELECT version FROM versions").map(drop)).await {
        Ok(()) if server.db.is_failing() => {
            (StatusCode::SERVICE_UNAVAILABLE, "the database cannot be written\n")
        }
        Ok(()) => (StatusCode::OK, "ok\n"),
        Err(_) => (StatusCode::SERVICE_UNAVAILABLE, "the database does not answer\n"),
    }
}

async fn metrics(
    State(server): State<Arc<Server>>,
    Extension(peer): Extension<SocketAddr>,
    headers: HeaderMap,
) -> Result<impl IntoResponse, StatusCode> {
    let is_local =
        peer.ip().to_canonical().is_loopback() && !headers.contains_key(api::FORWARDED_FOR);
    is_local
        .then(|| ([(CONTENT_TYPE, crate::metrics::MEDIA_TYPE)], server.metrics.text()))
        .ok_or(StatusCode::NOT_FOUND)
}

async fn file(State(server): State<Arc<Server>>, uri: Uri, headers: HeaderMap) -> Response {
    let header = |name| headers.get(name).and_then(|value| value.to_str().ok()).unwrap_or_default();
    server.config.site.respond(uri.path(), header(ACCEPT_ENCODING), header(RANGE))
}

async fn guard(response: Response) -> impl IntoResponse {
    let headers = [
        (CONTENT_SECURITY_POLICY, POLICY),
        (X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (X_FRAME_OPTIONS, "DENY"),
        (REFERRER_POLICY, "no-referrer"),
    ];
    (headers, response)
}
