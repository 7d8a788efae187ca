//! What has been typed on the online screens. None of it is saved.

use std::collections::HashMap;

use crate::state::State;
use crate::texts::widget_id;
use crate::{NameField, Row, TextKind};

#[derive(Default)]
pub struct Form(HashMap<NameField, String>);

fn longest(field: NameField) -> usize {
    match field {
        NameField::Account | NameField::Search => hoshi_protocol::LONGEST_NAME,
        NameField::Password => hoshi_protocol::LONGEST_PASSWORD,
        NameField::Reason => hoshi_protocol::LONGEST_REASON,
        _ => hoshi_protocol::LONGEST_EMAIL,
    }
}

impl Form {
    pub fn edit(&mut self, field: NameField, text: &str) {
        self.0.insert(field, text.chars().take(longest(field)).collect());
    }

    pub fn text(&self, field: NameField) -> String {
        self.0.get(&field).cloned().unwrap_or_default()
    }

    pub fn forget_password(&mut self) {
        self.0.remove(&NameField::Password);
    }
}

impl State {
    pub(super) fn field(&self, field: NameField, label: &str, kind: TextKind) -> Row {
        Row::TextField {
            id: widget_id(label).to_owned(),
            label: self.texts.get(label),
            text: self.online.form.text(field),
            placeholder: String::new(),
            max_length: longest(field) as i32,
            field,
            kind,
        }
    }
}
