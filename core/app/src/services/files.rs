//! Files and links on their way to and from other apps.

use super::owner::Owner;
use crate::api::Effect;
use crate::ui::failure::Failure;

#[derive(Default)]
pub struct Files {
    /// Who gets the file that the user is picking.
    pub picker: Option<Owner>,
    /// The last thing handed to the shell was a link to open.
    opened_link: bool,
}

impl Files {
    /// Notes what the shell is being asked to hand to another app.
    pub fn note(&mut self, effect: &Effect) {
        match effect {
            Effect::OpenLink { .. } => self.opened_link = true,
            Effect::Share { .. }
            | Effect::ShareFile { .. }
            | Effect::SharePicture { .. }
            | Effect::ShareLink { .. }
            | Effect::Copy { .. } => self.opened_link = false,
            _ => {}
        }
    }

    /// The shell could not hand it over.
    pub fn failure(&self, cause: String) -> Failure {
        if self.opened_link { Failure::Link(cause) } else { Failure::Share(cause) }
    }
}
