//! The server behind `hoshi serve`.

mod files;
mod site;

use std::io;
use std::net::TcpListener;
use std::sync::Arc;

use axum::Router;
use axum::extract::State;
use axum::http::header::{
    ACCEPT_ENCODING, CONTENT_SECURITY_POLICY, CONTENT_TYPE, REFERRER_POLICY,
    X_CONTENT_TYPE_OPTIONS, X_FRAME_OPTIONS,
};
use axum::http::{HeaderMap, Uri};
use axum::middleware::map_response;
use axum::response::{IntoResponse, Response};
use axum::routing::get;
pub use site::Site;

/// The web app's build writes it into the page too, for hosts that set no headers.
const POLICY: &str = include_str!("policy.txt").trim_ascii();

/// Answers requests until the process ends.
pub fn serve(listener: TcpListener, site: Site) -> io::Result<()> {
    let routes = ([(CONTENT_TYPE, "application/json")], include_str!("openapi.json"));
    let router = Router::new()
        .route("/healthz", get("ok\n"))
        .route("/api/v1/openapi.json", get(routes))
        .fallback(get(file))
        .layer(map_response(guard))
        .with_state(Arc::new(site));
    listener.set_nonblocking(true)?;
    let runtime = tokio::runtime::Runtime::new()?;
    runtime
        .block_on(async { axum::serve(tokio::net::TcpListener::from_std(listener)?, router).await })
}

async fn file(State(site): State<Arc<Site>>, uri: Uri, headers: HeaderMap) -> Response {
    let accepted = headers.get(ACCEPT_ENCODING).and_then(|value| value.to_str().ok());
    site.respond(uri.path(), accepted.unwrap_or_default())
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
