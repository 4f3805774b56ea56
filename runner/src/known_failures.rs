//! The list of cases that an engine is known to fail: one ID per line, and `#` for comments.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

use crate::problem::{Problem, suggestion};
use crate::results::{CaseResult, StaleEntry, Status};
use crate::text;

/// Looking for a near ID costs a pass over the suite, so only the first entries get one.
const SUGGESTIONS: usize = 20;

/// A list as it stands in its file.
#[derive(Debug)]
pub struct KnownFailures {
    path: PathBuf,
    lines: Vec<String>,
}

impl KnownFailures {
    /// Reads a list.
    pub fn read(path: &Path) -> Result<Self, Problem> {
        Ok(Self { path: path.into(), lines: text::read(path)?.lines().map(String::from).collect() })
    }

    /// A list that has no file yet.
    pub fn empty(path: &Path) -> Self {
        Self {
            path: path.into(),
            lines: vec!["# Cases that this engine is known to fail, one ID per line.".into()],
        }
    }

    /// Marks the listed failures as known, and gives the entries that pass or are not in `existing`.
    pub fn apply(&self, cases: &mut [CaseResult], existing: &HashSet<&str>) -> Vec<StaleEntry> {
        let mut by_id: HashMap<_, _> =
            cases.iter_mut().map(|case| (case.id.clone(), &mut case.status)).collect();
        let mut stale = Vec::new();
        for (line, id) in
            (1..).zip(&self.lines).filter_map(|(number, line)| Some((number, split(line).0?)))
        {
            let message = match by_id.get_mut(&id) {
                Some(status @ &mut &mut Status::Failed) => {
                    **status = Status::KnownFailure;
                    continue;
                }
                Some(Status::Passed) => format!("`{id}` passes now; remove it from the list"),
                None if !existing.contains(id.as_str()) => {
                    let candidates = existing.iter().copied().filter(|_| stale.len() < SUGGESTIONS);
                    format!("`{id}` names no case{}", suggestion(&id, candidates))
                }
                _ => continue,
            };
            stale.push(StaleEntry { id, path: self.path.to_string_lossy().into(), line, message });
        }
        stale
    }

    /// Drops the stale entries and adds the new failures. Comments stay, as do cases that did not run.
    pub fn update(&mut self, cases: &mut [CaseResult], existing: &HashSet<&str>) {
        let stale: HashSet<_> =
            self.apply(cases, existing).into_iter().map(|entry| entry.line).collect();
        let kept = (1..).zip(&self.lines).filter_map(|(number, line)| {
            if stale.contains(&number) {
                split(line).1.map(String::from)
            } else {
                Some(line.clone())
            }
        });
        let added =
            cases.iter().filter(|case| case.status == Status::Failed).map(|case| spell(&case.id));
        self.lines = kept.chain(added).collect();
    }

    /// Writes the list to its file in one step.
    pub fn save(&self) -> Result<(), Problem> {
        let content: String = self.lines.iter().flat_map(|line| [line, "\n"]).collect();
        text::write_atomically(&self.path, content.as_bytes())
            .map_err(|error| Problem::in_file(self.path.display(), error))
    }
}

/// The entry and the comment of a line. An ID in double quotes is a JSON string.
fn split(line: &str) -> (Option<String>, Option<&str>) {
    let line = line.trim();
    let mut quoted = serde_json::Deserializer::from_str(line).into_iter::<String>();
    let (id, rest) = match quoted.next() {
        Some(Ok(id)) => (id, &line[quoted.byte_offset()..]),
        _ => {
            let begins_comment = |&at: &usize| at == 0 || line[..at].ends_with(char::is_whitespace);
            let end = line
                .match_indices('#')
                .map(|(at, _)| at)
                .find(begins_comment)
                .unwrap_or(line.len());
            (line[..end].trim_end().to_owned(), &line[end..])
        }
    };
    (Some(id).filter(|id| !id.is_empty()), Some(rest.trim()).filter(|rest| rest.starts_with('#')))
}

/// An ID as it is, or in quotes if it would not read back.
fn spell(id: &str) -> String {
    let reads_back = split(id).0.as_deref() == Some(id) && !id.contains(char::is_control);
    if reads_back { id.into() } else { serde_json::Value::from(id).to_string() }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::*;

    #[rstest]
    #[case("a/b", Some("a/b"), None)]
    #[case("  a/b c\t# why ", Some("a/b c"), Some("# why"))]
    #[case("a/c#", Some("a/c#"), None)]
    #[case("# a/b", None, Some("# a/b"))]
    #[case("\"a #1\" # why", Some("a #1"), Some("# why"))]
    #[case("  ", None, None)]
    fn splits_a_line(#[case] line: &str, #[case] id: Option<&str>, #[case] comment: Option<&str>) {
        assert_eq!(split(line), (id.map(String::from), comment));
    }

    #[rstest]
    fn any_id_reads_back(#[values("a/b", "#a", "a #1", " a ", "\"a\" b", "a\nb", "é")] id: &str) {
        assert_eq!(split(&spell(id)).0.as_deref(), Some(id));
        assert_eq!(spell(id).lines().count(), 1);
    }
}
