//! Migrations, and the frozen databases that test them.

use std::path::Path;

use anyhow::{Result, ensure};
use sha2::{Digest, Sha256};

use crate::facts::Facts;
use crate::{files, read};

/// For the device and for the server: the folder of `N.sql`, that of `version-N.sql`, and that of
/// the tests which open it.
const DATABASES: [[&str; 3]; 2] = [
    ["core/store/migrations", "core/store/tests/fixtures", "core/store/tests"],
    ["server/migrations", "tests/online", "tests/online"],
];

/// Fails if any migration, released or not, lacks a fixture that a test opens.
pub fn facts(root: &Path) -> Result<Facts> {
    let mut facts = Facts::default();
    let within = |pattern: String| {
        files(&format!("{}/{pattern}", glob::Pattern::escape(&root.to_string_lossy())))
    };
    for [migrations, fixtures, tests] in DATABASES {
        let tests = within(format!("{tests}/**/*.rs"))?;
        let tests: String = tests.iter().map(|file| read(file)).collect::<Result<_>>()?;
        for migration in within(format!("{migrations}/*.sql"))? {
            let name = migration.file_name().unwrap_or_default().to_string_lossy();
            let fixture = format!("{fixtures}/version-{name}");
            ensure!(tests.contains(&format!("version-{name}\")")), "no test opens {fixture}");
            for file in [format!("{migrations}/{name}"), fixture] {
                let digest = Sha256::digest(read(&root.join(&file))?);
                facts.add(&file, [format!("its released content, of SHA-256 {digest:x}")]);
            }
        }
    }
    Ok(facts)
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;
    use crate::facts::plant;

    const PROJECT: &str = r#"server/migrations/1.sql CREATE TABLE games (id)
tests/online/version-1.sql INSERT INTO games VALUES (1)
tests/online/old.rs include_str!("version-1.sql")"#;

    /// Each line is a file and its content.
    fn facts_of(project: &str) -> Result<Facts> {
        let root = tempfile::tempdir()?;
        for (file, content) in project.lines().filter_map(|line| line.split_once(' ')) {
            let file = root.path().join(file);
            fs::create_dir_all(file.parent().unwrap())?;
            fs::write(file, content)?;
        }
        facts(root.path())
    }

    #[test]
    fn released_files_stay_as_they_are_and_each_migration_needs_a_tested_fixture() {
        let step = "(id)\nserver/migrations/2.sql ALTER TABLE games ADD komi";
        let tested = format!("{step}\ntests/online/new.rs include_str!(\"version-2.sql\")");
        let whole = format!("{tested}\ntests/online/version-2.sql INSERT");
        let cases = [
            ("(id)", "(id, komi NOT NULL)", "server/migrations/1.sql: lost `its released content"),
            ("VALUES (1)", "VALUES (2)", "tests/online/version-1.sql: lost"),
            ("server/migrations/1.sql CREATE TABLE games (id)", "", "migrations/1.sql: is gone"),
            ("1.sql", "01.sql", "tests/online/version-1.sql: is gone"),
            ("include_str!(\"version-1.sql\")", "", "no test opens tests/online/version-1.sql"),
            ("(id)", step, "no test opens tests/online/version-2.sql"),
            ("(id)", &tested, "tests/online/version-2.sql: No such file"),
            ("(id)", &whole, ""),
        ];
        let release = facts_of(PROJECT).unwrap();
        plant(PROJECT, &cases, |project| match facts_of(project) {
            Ok(now) => release.breaks(&now),
            Err(error) => vec![format!("{error:#}")],
        });
    }
}
