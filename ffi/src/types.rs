//! Describes the app core's types to uniffi.
//!
//! The core's own definitions are read here a second time. With `cfg(bindings)` each carries
//! `uniffi::remote`, which replaces it by converters for the original. So there is no copy to keep
//! in step, and the core does not depend on uniffi.

use hoshi_app::*;

#[path = "../../core/app/src/api/board.rs"]
mod board;
#[path = "../../core/app/src/api/event.rs"]
mod event;
#[path = "../../core/app/src/api/library.rs"]
mod library;
#[path = "../../core/app/src/api/notice.rs"]
mod notice;
#[path = "../../core/app/src/api/page.rs"]
mod page;
#[path = "../../core/app/src/api/shape.rs"]
mod shape;
#[path = "../../core/app/src/api/study.rs"]
mod study;
#[path = "../../core/app/src/api/view.rs"]
mod view;

/// Why the app cannot start, in words for the user.
#[uniffi::remote(Error)]
enum OpenError {
    NewerVersion { title: String, text: String },
    Storage { title: String, text: String },
}
