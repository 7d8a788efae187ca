//! What the controls of the study board send.

#[cfg(any(bindings, target_family = "wasm"))]
use super::*;

#[cfg_attr(bindings, uniffi::remote(Enum))]
#[cfg_attr(target_family = "wasm", derive(Deserialize, Serialize, Tsify), serde(tag = "type"))]
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum StudyAction {
    /// Answered by `Effect::ReadClipboard`.
    Paste,
}
