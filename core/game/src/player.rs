#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Player {
    /// Empty if none was given.
    pub name: String,
    /// The computer's level by name; `None` for a person.
    pub level: Option<String>,
}

impl Player {
    pub fn person(name: impl Into<String>) -> Player {
        Player { name: name.into(), level: None }
    }

    pub fn computer(level: impl ToString) -> Player {
        Player { name: String::new(), level: Some(level.to_string()) }
    }

    pub fn is_computer(&self) -> bool {
        self.level.is_some()
    }
}
