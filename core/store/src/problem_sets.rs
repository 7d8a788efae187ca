//! The user's own problems: files that were opened, and one set of mistakes that were kept.

use rusqlite::{OptionalExtension, params};

use crate::{Result, Store};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ProblemSet {
    pub id: i64,
    /// `None` for the kept mistakes. Empty if the file gives none.
    pub name: Option<String>,
    pub problems: u32,
}

impl ProblemSet {
    /// The name under which progress in one of its problems is kept.
    pub fn item(set: i64, index: usize) -> String {
        format!("set {set} {index}")
    }
}

impl Store {
    /// The kept mistakes first, then the oldest.
    pub fn problem_sets(&self) -> Result<Vec<ProblemSet>> {
        let sql = "SELECT id, name, problems FROM problem_sets ORDER BY name IS NOT NULL, id";
        self.sound_rows(sql, [], |row| {
            let (id, name, problems) = row.try_into().ok()?;
            Some(ProblemSet { id, name, problems })
        })
    }

    pub fn problem_set_file(&self, id: i64) -> Result<Vec<u8>> {
        let sql = "SELECT file FROM problem_sets WHERE id = ?";
        Ok(self.connection.query_row(sql, [id], |row| row.get(0))?)
    }

    /// Keeps a file whole, and returns its id. The same bytes are kept once.
    pub fn add_problem_set(&mut self, name: &str, problems: u32, file: &[u8]) -> Result<i64> {
        self.empty_log();
        let transaction = self.begin()?;
        let sql = "SELECT id FROM problem_sets WHERE length(file) = length(?1) AND file = ?1";
        if let Some(id) = transaction.query_row(sql, [file], |row| row.get(0)).optional()? {
            return Ok(id);
        }
        let sql = "INSERT INTO problem_sets (name, problems, file) VALUES (?, ?, ?)";
        transaction.execute(sql, params![name, problems, file])?;
        let id = transaction.last_insert_rowid();
        transaction.commit()?;
        Ok(id)
    }

    /// Adds one problem to the kept mistakes, unless it is there. A set of `most` is full, and
    /// another is begun.
    pub fn keep_problem(&mut self, sgf: &str, most: u32) -> Result<()> {
        let (transaction, sgf) = (self.begin()?, sgf.as_bytes());
        let sql = "SELECT 1 FROM problem_sets WHERE name IS NULL AND instr(file, ?)";
        if transaction.prepare(sql)?.exists([sgf])? {
            return Ok(());
        }
        let sql = "UPDATE problem_sets SET problems = problems + 1, file = CAST(file || ? AS BLOB)
                   WHERE name IS NULL AND problems < ?";
        if transaction.execute(sql, params![sgf, most])? == 0 {
            transaction
                .execute("INSERT INTO problem_sets (problems, file) VALUES (1, ?)", [sgf])?;
        }
        Ok(transaction.commit()?)
    }

    /// The kept mistakes take no name.
    pub fn rename_problem_set(&mut self, id: i64, name: &str) -> Result<()> {
        let transaction = self.begin()?;
        let sql = "UPDATE problem_sets SET name = ? WHERE id = ? AND name IS NOT NULL";
        transaction.execute(sql, params![name, id])?;
        Ok(transaction.commit()?)
    }

    /// The progress in it goes too.
    pub fn delete_problem_set(&mut self, id: i64) -> Result<()> {
        let transaction = self.begin()?;
        transaction.execute("DELETE FROM problem_sets WHERE id = ?", [id])?;
        transaction.execute("DELETE FROM progress WHERE item LIKE 'set ' || ? || ' %'", [id])?;
        Ok(transaction.commit()?)
    }
}
