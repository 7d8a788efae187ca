//! The routes under `/api/v1`. One list makes both the router and its description.

mod accounts;
mod archive;
mod invites;
mod lobby;
mod notices;
mod openapi;
mod play;
mod request;

use std::net::SocketAddr;
use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::Router;
use axum::body::to_bytes;
use axum::extract::State;
use axum::http::header::{
    AUTHORIZATION, CACHE_CONTROL, CONTENT_TYPE, HOST, ORIGIN, RETRY_AFTER, WWW_AUTHENTICATE,
};
use axum::http::{HeaderMap, StatusCode};
use axum::response::{IntoResponse, Response};
use axum::routing::{any, get, post};
use hoshi_protocol::Reason;
use hoshi_protocol::calls::Call;
use openapi::Description;
use request::Request;

use crate::limits::{self, Rate};
use crate::{Result, Server};

const MAX_BODY_BYTES: usize = 8 * 1024;
const BODY_TIMEOUT: Duration = Duration::from_secs(10);
pub const FORWARDED_FOR: &str = "x-forwarded-for";

struct Api(Router<Arc<Server>>, Description);

pub fn router() -> Router<Arc<Server>> {
    let Api(router, description) = Api(Router::new(), Description::new())
        .with(accounts::be_guest)
        .with(accounts::register)
        .with(accounts::log_in)
        .with(accounts::log_out)
        .with(accounts::ask_reset)
        .with(accounts::finish_reset)
        .with(accounts::about)
        .with(accounts::change)
        .with(accounts::export)
        .with(accounts::delete)
        .with(lobby::watch)
        .with(lobby::seek)
        .with(lobby::find_match)
        .with(lobby::start_rating)
        .with(invites::create)
        .with(invites::create_challenge)
        .with(invites::watch_challenges)
        .with(invites::cancel)
        .with(invites::accept)
        .with(notices::start)
        .with(notices::stop)
        .with(notices::list)
        .with(play::watch)
        .with(play::act)
        .with(archive::played)
        .with(archive::search)
        .with(archive::publish)
        .with(archive::record)
        .with(archive::block)
        .with(archive::unblock)
        .with(archive::report);
    let description = ([(CONTENT_TYPE, "application/json")], description.finish());
    let missing = async || respond::<()>(Err(Reason::NotFound.because("there is no such route")));
    router.route("/api/v1/openapi.json", get(description)).route("/api/{*rest}", any(missing))
}

impl Api {
    fn with<C: Call, F>(mut self, handle: fn(Request, C) -> F) -> Api
    where
        F: Future<Output = Result<C::Reply>> + Send + 'static,
    {
        self.1.add::<C>();
        let serve = async move |State(server): State<Arc<Server>>, http: axum::extract::Request| {
            let started = Instant::now();
            let outcome = match read(&server, http).await {
                Ok((request, call)) => handle(request, call).await,
                Err(fault) => Err(fault),
            };
            let outcome = outcome.map_err(|fault| match fault.reason {
                Reason::Unavailable => {
                    tracing::error!(route = C::ROUTE, cause = fault.message, "failed");
                    fault.reason.because("the server cannot do that just now")
                }
                Reason::TooFast => fault,
                reason => {
                    tracing::info!(route = C::ROUTE, ?reason, "refused");
                    fault
                }
            });
            let response = respond(outcome);
            server.metrics.count(C::ROUTE, response.status().as_u16(), started.elapsed());
            response
        };
        Api(self.0.route(C::ROUTE, post(serve)), self.1)
    }
}

async fn read<C: Call>(server: &Arc<Server>, http: axum::extract::Request) -> Result<(Request, C)> {
    let (head, body) = http.into_parts();
    let peer = head.extensions.get::<SocketAddr>().expect("each connection names its peer").ip();
    let hops =
        head.headers.get_all(FORWARDED_FOR).iter().map(|hop| hop.to_str().unwrap_or_default());
    let client =
        limits::client(peer, &Vec::from_iter(hops).join(","), &server.config.trusted_proxies);
    server.limits.spend(Rate::Requests, client)?;
    Reason::ForeignOrigin
        .unless(is_own_origin(server, &head.headers), "the page is another site's")?;
    let token = head.headers.get(AUTHORIZATION).and_then(|value| {
        let (scheme, token) = value.to_str().ok()?.split_once(' ')?;
        scheme.eq_ignore_ascii_case("bearer").then_some(token.trim_start())
    });
    let (token, arrived) = (token.unwrap_or_default().to_owned(), tokio::time::Instant::now());
    let request = Request { server: Arc::clone(server), client, token, arrived };

    let body = tokio::time::timeout(BODY_TIMEOUT, to_bytes(body, MAX_BODY_BYTES)).await;
    let body = body.map_err(|_| Reason::BadRequest.because("the body took over 10 seconds"))?;
    let body =
        body.map_err(|_| Reason::TooLarge.because("the body is over 8 KiB, or was cut off"))?;
    Ok((request, serde_json::from_slice(&body).map_err(|error| Reason::BadRequest.because(error))?))
}

/// Browsers name the page that makes a call. The phone apps name none.
fn is_own_origin(server: &Server, headers: &HeaderMap) -> bool {
    let Some(origin) = headers.get(ORIGIN) else { return true };
    let origin = origin.to_str().unwrap_or_default();
    match &server.public_origin {
        Some(own) => own.as_ref().is_ok_and(|own| own.eq_ignore_ascii_case(origin)),
        None => origin
            .split_once("://")
            .is_some_and(|(_, host)| headers.get(HOST).is_some_and(|own| own == host)),
    }
}

fn respond<T: serde::Serialize>(outcome: Result<T>) -> Response {
    let advice = outcome.as_ref().err().and_then(|fault| match fault.reason {
        Reason::LoggedOut => Some([(WWW_AUTHENTICATE, "Bearer".to_owned())]),
        Reason::TooFast => Some([(RETRY_AFTER, limits::seconds_to_wait(fault).to_string())]),
        _ => None,
    });
    let (status, body) = match outcome {
        Ok(reply) => (200, serde_json::to_vec(&reply)),
        Err(fault) => (fault.reason.status(), serde_json::to_vec(&fault)),
    };
    let headers = [(CONTENT_TYPE, "application/json"), (CACHE_CONTROL, "no-store")];
    (StatusCode::from_u16(status).unwrap_or_default(), headers, advice, body.unwrap_or_default())
        .into_response()
}
