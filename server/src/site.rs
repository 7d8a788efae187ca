//! The files of the web app. They are all in memory, so no request can name any other.

use std::collections::HashMap;
use std::path::Path;
use std::{fs, io};

use axum::body::Bytes;
use axum::http::header::{CACHE_CONTROL, CONTENT_ENCODING, CONTENT_RANGE, CONTENT_TYPE, VARY};
use axum::http::{HeaderValue, StatusCode};
use axum::response::{IntoResponse, Response};

use crate::files;

const BUILT_IN: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/site.rs"));
const INDEX: &str = "/index.html";
/// The name of each file in here changes with its content.
const LASTING: &str = "/assets/";
/// The build leaves compressed copies beside the files. The best is first.
const ENCODINGS: [(&str, &str); 2] = [("br", ".br"), ("gzip", ".gz")];

pub struct Site(HashMap<String, Bytes>);

impl Site {
    /// The web app inside this program, or else a page that says how to get it.
    pub fn built_in() -> Site {
        let missing = [(INDEX, &include_bytes!("missing.html")[..])];
        let files = if BUILT_IN.is_empty() { &missing } else { BUILT_IN };
        Site(
            files
                .iter()
                .map(|&(name, bytes)| (name.to_owned(), Bytes::from_static(bytes)))
                .collect(),
        )
    }

    pub fn read(folder: &Path) -> io::Result<Site> {
        let files = files::beneath(folder)?;
        if !files.iter().any(|(name, _)| name == INDEX) {
            return Err(io::Error::new(io::ErrorKind::NotFound, "it has no index.html"));
        }
        let read = |(name, path)| Ok((name, fs::read(path)?.into()));
        files.into_iter().map(read).collect::<io::Result<_>>().map(Site)
    }

    pub(crate) fn respond(&self, path: &str, accepted: &str, range: &str) -> Response {
        let path = if path == "/" { INDEX } else { path };
        let Some(plain) = self.0.get(path) else {
            return (StatusCode::NOT_FOUND, "not found\n").into_response();
        };
        let mut usable = ENCODINGS.into_iter().filter(|(name, _)| accepts(accepted, name));
        let packed =
            usable.find_map(|(name, end)| Some((name, self.0.get(&format!("{path}{end}"))?)));
        let keep =
            if path.starts_with(LASTING) { "max-age=31536000, immutable" } else { "no-cache" };
        let headers =
            [(CONTENT_TYPE, media_type(path)), (CACHE_CONTROL, keep), (VARY, "accept-encoding")];
        // Only a file that never changes can be resumed with no check that it is the same.
        let start = range_start(range).filter(|&at| at < plain.len() && path.starts_with(LASTING));
        if let Some(start) = start {
            let part =
                [(CONTENT_RANGE, format!("bytes {start}-{}/{}", plain.len() - 1, plain.len()))];
            let rest = plain.slice(start..);
            return (StatusCode::PARTIAL_CONTENT, headers, part, rest).into_response();
        }
        let mut response =
            (headers, packed.map_or(plain, |(_, bytes)| bytes).clone()).into_response();
        if let Some((name, _)) = packed {
            response.headers_mut().insert(CONTENT_ENCODING, HeaderValue::from_static(name));
        }
        response
    }
}

/// Where a broken download goes on from. Any other kind of range gets the whole file.
fn range_start(header: &str) -> Option<usize> {
    header.strip_prefix("bytes=")?.strip_suffix('-')?.parse().ok()
}

fn accepts(header: &str, encoding: &str) -> bool {
    header.split(',').any(|choice| {
        let (name, weight) = choice.split_once(';').unwrap_or((choice, ""));
        let weight = weight.trim().strip_prefix("q=").and_then(|number| number.parse::<f32>().ok());
        name.trim().eq_ignore_ascii_case(encoding) && weight != Some(0.0)
    })
}

fn media_type(path: &str) -> &'static str {
    match path.rsplit('.').next().unwrap_or_default() {
        "html" => "text/html; charset=utf-8",
        "css" => "text/css; charset=utf-8",
        "js" => "text/javascript; charset=utf-8",
        "txt" => "text/plain; charset=utf-8",
        "webmanifest" => "application/manifest+json",
        "wasm" => "application/wasm",
        "svg" => "image/svg+xml",
        "png" => "image/png",
        _ => "application/octet-stream",
    }
}
