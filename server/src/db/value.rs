use serde::de::DeserializeOwned;

use super::failed;
use crate::Result;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Value {
    Null,
    Number(i64),
    Text(String),
}

impl Value {
    pub fn json(value: &impl serde::Serialize) -> Value {
        Value::Text(serde_json::to_string(value).expect("plain data is always JSON"))
    }
}

impl From<i64> for Value {
    fn from(number: i64) -> Value {
        Value::Number(number)
    }
}

impl From<bool> for Value {
    fn from(truth: bool) -> Value {
        Value::Number(truth.into())
    }
}

impl From<String> for Value {
    fn from(text: String) -> Value {
        // PostgreSQL cannot hold this one character.
        Value::Text(if text.contains('\0') { text.replace('\0', "\u{FFFD}") } else { text })
    }
}

impl From<&str> for Value {
    fn from(text: &str) -> Value {
        text.to_owned().into()
    }
}

impl<T: Into<Value>> From<Option<T>> for Value {
    fn from(value: Option<T>) -> Value {
        value.map_or(Value::Null, Into::into)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Row(pub Vec<Value>);

impl Row {
    pub fn maybe_number(&self, column: usize) -> Option<i64> {
        if let Value::Number(number) = self.0[column] { Some(number) } else { None }
    }

    pub fn maybe_text(&self, column: usize) -> Option<String> {
        if let Value::Text(text) = &self.0[column] { Some(text.clone()) } else { None }
    }

    pub fn number(&self, column: usize) -> i64 {
        self.maybe_number(column).unwrap_or_default()
    }

    pub fn truth(&self, column: usize) -> bool {
        self.number(column) != 0
    }

    pub fn text(&self, column: usize) -> String {
        self.maybe_text(column).unwrap_or_default()
    }

    pub fn json<T: DeserializeOwned>(&self, column: usize) -> Result<T> {
        serde_json::from_str(&self.text(column)).map_err(failed)
    }
}
