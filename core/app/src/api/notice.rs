//! What a phone's check for notices has found.

#[cfg(bindings)]
use super::*;

#[cfg_attr(bindings, uniffi::remote(Record))]
#[derive(Clone, Debug, PartialEq)]
pub struct NoticeReport {
    pub notifications: Vec<GameNotification>,
    /// If not, notices have been turned off or the login has ended, and checking can stop.
    pub goes_on: bool,
    /// What the system's settings should call these notifications.
    pub channel: String,
}

/// It replaces an earlier one with the same link.
#[cfg_attr(bindings, uniffi::remote(Record))]
#[derive(Clone, Debug, PartialEq)]
pub struct GameNotification {
    pub title: String,
    pub text: String,
    /// A tap on it sends this in `Event::FollowLink`.
    pub link: String,
}
