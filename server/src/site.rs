//! The files of the web app. They are all in memory, so no request can name any other.

use std::borrow::Cow;
use std::collections::HashMap;
use std::path::Path;
use std::{fs, io};

use axum::body::Bytes;
use axum::http::header::{CACHE_CONTROL, CONTENT_ENCODING, CONTENT_RANGE, CONTENT_TYPE, VARY};
use axum::http::{HeaderValue, StatusCode};
use axum::response::{IntoResponse, Response};
use walkdir::WalkDir;

#[derive(rust_embed::Embed)]
#[folder = "$HOSHI_BUILT_IN_SITE"]
struct BuiltIn;

const INDEX: &str = "/index.html";
/// The name of each file in here changes with its content.
const LASTING: &str = "/assets/";
/// The build leaves compressed copies beside the files. The best is first.
const ENCODINGS: [(&str, &str); 2] = [("br", ".br"), ("gzip", ".gz")];

pub struct Site(HashMap<String, Bytes>);

impl Site {
    /// The web app inside this program, or else a page that says how to get it.
    pub fn built_in() -> Site {
        let file = |name: Cow<'_, str>| {
            let bytes = Bytes::from_owner(BuiltIn::get(&name)?.data);
            Some((format!("/{name}"), bytes))
        };
        Site(BuiltIn::iter().filter_map(file).collect())
    }

    /// Links inside the folder are not followed.
    pub fn read(folder: &Path) -> io::Result<Site> {
        let mut files = HashMap::new();
        for entry in WalkDir::new(folder).min_depth(1) {
            let entry = entry?;
            if entry.file_type().is_file() {
                let parts = entry.path().strip_prefix(folder).into_iter().flatten();
                let name = parts.map(|part| format!("/{}", part.to_string_lossy())).collect();
                files.insert(name, fs::read(entry.path())?.into());
            }
        }
        let missing = || io::Error::new(io::ErrorKind::NotFound, "it has no index.html");
        files.contains_key(INDEX).then_some(Site(files)).ok_or_else(missing)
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
