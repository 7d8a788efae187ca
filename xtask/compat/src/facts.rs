//! An interface as facts about its subjects, and the one rule that compares two of them.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::{self, Display};

const REQUIRES: &str = "requires ";
/// Followed by another subject, which may not be used together with this one.
const EXCLUDES: &str = "excludes ";
const SEPARATOR: &str = " | ";

/// As text, each subject is a line: `subject | fact | fact`.
#[derive(Debug, Default, PartialEq)]
pub struct Facts(BTreeMap<String, BTreeSet<String>>);

impl Facts {
    /// States that `subject` exists, and that a caller may rely on each of `facts`.
    pub fn add<F: Display>(&mut self, subject: &str, facts: impl IntoIterator<Item = F>) {
        let facts = facts.into_iter().map(|fact| fact.to_string());
        self.0.entry(subject.to_owned()).or_default().extend(facts);
    }

    /// States that `subject` exists, and that whoever uses it must supply each of `demands`.
    pub fn require<D: Display>(&mut self, subject: &str, demands: impl IntoIterator<Item = D>) {
        self.add(subject, demands.into_iter().map(|demand| format!("{REQUIRES}{demand}")));
    }

    pub fn exclude(&mut self, subject: &str, other: &str) {
        self.add(subject, [format!("{EXCLUDES}{other}")]);
    }

    pub fn about(&self, subject: &str) -> impl Iterator<Item = &str> {
        self.0.get(subject).into_iter().flatten().map(String::as_str)
    }

    pub fn parse(text: &str) -> Facts {
        let mut facts = Facts::default();
        for line in text.lines().filter(|line| !line.starts_with('#')) {
            let mut parts = line.split(SEPARATOR);
            facts.add(parts.next().unwrap_or_default(), parts);
        }
        facts
    }

    /// Every old subject and fact must still hold, and no old subject may make a new demand.
    pub fn breaks(&self, now: &Facts) -> Vec<String> {
        let is_demand = |fact: &&String| fact.starts_with(REQUIRES) || fact.starts_with(EXCLUDES);
        // No old caller uses a new subject.
        let binds_old_callers = |demand: &&String| {
            demand.strip_prefix(EXCLUDES).is_none_or(|other| self.0.contains_key(other))
        };
        let mut breaks = Vec::new();
        for (subject, old) in &self.0 {
            let Some(new) = now.0.get(subject) else {
                breaks.push(format!("{subject}: is gone"));
                continue;
            };
            let lost = old.difference(new).filter(|fact| !is_demand(fact));
            breaks.extend(lost.map(|fact| format!("{subject}: lost `{fact}`")));
            let demands = new.difference(old).filter(is_demand).filter(binds_old_callers);
            breaks.extend(demands.map(|demand| format!("{subject}: now {demand}")));
        }
        breaks
    }
}

impl Display for Facts {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        for (subject, facts) in &self.0 {
            let parts: Vec<&str> = [subject].into_iter().chain(facts).map(String::as_str).collect();
            writeln!(out, "{}", parts.join(SEPARATOR))?;
        }
        Ok(())
    }
}

/// For each check's tests. A case is a text of `source`, what replaces it, and a part of the
/// complaint that must follow. With no complaint, the change must pass.
#[cfg(test)]
#[track_caller]
pub fn plant(source: &str, cases: &[(&str, &str, &str)], breaks: impl Fn(&str) -> Vec<String>) {
    assert_eq!(breaks(source), [""; 0]);
    for (old, new, complaint) in cases {
        assert!(source.contains(old), "the sample has no {old:?}");
        let found = breaks(&source.replace(old, new));
        let is_right = match *complaint {
            "" => found.is_empty(),
            _ => found.iter().any(|line| line.contains(complaint)),
        };
        assert!(is_right, "{old:?} to {new:?} should give {complaint:?}, but gave {found:#?}");
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const RELEASE: &str = "--seed | number | requires --threads\n--threads\n";

    #[test]
    fn the_text_reads_back() {
        assert_eq!(Facts::parse(&format!("# A notice\n{RELEASE}")).to_string(), RELEASE);
    }

    #[test]
    fn facts_may_only_grow_and_demands_on_old_callers_only_shrink() {
        let cases = [
            ("\n--threads", "", "--threads: is gone"),
            ("number", "text", "--seed: lost `number`"),
            ("number", "number | requires --net", "--seed: now requires --net"),
            ("number", "number | excludes --threads", "--seed: now excludes --threads"),
            ("number", "number | text | excludes --net", ""),
            (" | requires --threads", "\n--net | requires --seed", ""),
        ];
        plant(RELEASE, &cases, |now| Facts::parse(RELEASE).breaks(&Facts::parse(now)));
    }
}
