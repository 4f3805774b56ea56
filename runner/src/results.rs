//! The results of a run. They are what `--format json` writes, and every report is drawn from them.

use std::collections::{BTreeMap, HashSet};

use serde::{Deserialize, Serialize};

use crate::case::Case;
use crate::engine::Identity;
use crate::judge::Mismatch;
use crate::spec::{Level, Profile, Profiles, Rule, Specification};
use crate::suite::Suite;

/// The version of the JSON format. It changes only when old results need a migration.
pub const FORMAT: u32 = 1;

/// A whole run.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Results {
    /// See [`FORMAT`].
    pub format: u32,
    /// The version of the suite.
    pub suite_version: String,
    /// The engine, with the level that it was judged at.
    pub engine: Identity,
    /// Counts over all cases.
    pub summary: Summary,
    /// One for each profile and level that has a case.
    pub verdicts: Vec<ProfileVerdict>,
    /// The rules that new failures point to, each with the number of those cases.
    pub broken_rules: BTreeMap<String, usize>,
    /// Entries of the known-failure list that no longer hold. Any fails the run.
    pub stale_known_failures: Vec<StaleEntry>,
    /// Every chosen case, in order.
    pub cases: Vec<CaseResult>,
    /// The rules that those cases cite, as they stood.
    pub rules: Vec<Rule>,
}

/// How one case went.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CaseResult {
    /// The ID of the case.
    pub id: String,
    /// How it went.
    pub status: Status,
    /// The IDs of its rules.
    pub rules: Vec<String>,
    /// Its title.
    pub title: String,
    /// Its file.
    pub path: String,
    /// Its level.
    pub level: Level,
    /// The profiles of its rules.
    pub profiles: Profiles,
    /// Why it was skipped.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reason: Option<String>,
    /// How it failed, whether or not that was known.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub failure: Option<Failure>,
    /// All that the engine said, if that was asked for.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub transcript: Option<String>,
}

/// The four ways that a case can go.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::Display)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Status {
    /// It did all that it states.
    Passed,
    /// It did not, or the engine broke down.
    Failed,
    /// It failed, and the known-failure list has it.
    KnownFailure,
    /// It is outside the engine's profiles or level.
    Skipped,
}

/// A failed case, with all that a report shows of it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Failure {
    /// The first step that differed.
    #[serde(flatten)]
    pub mismatch: Mismatch,
    /// The text of the case file.
    pub source: String,
    /// The last lines that the engine wrote besides its replies.
    pub chatter: Vec<String>,
    /// The command that runs the case again.
    pub rerun: String,
}

/// How many cases have each [`Status`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[allow(missing_docs, reason = "each field counts the status that it is named for")]
pub struct Summary {
    pub passed: usize,
    pub failed: usize,
    pub skipped: usize,
    pub known_failures: usize,
}

/// How the cases of one profile and level went.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ProfileVerdict {
    /// A case counts towards the profile of each of its rules.
    pub profile: Profile,
    /// The level of the cases.
    pub level: Level,
    /// See [`Summary::status`]. Strict is never better than core, which it includes.
    pub status: Status,
    /// The counts.
    #[serde(flatten)]
    pub summary: Summary,
}

/// An entry of the known-failure list that no longer holds.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct StaleEntry {
    /// The entry.
    pub id: String,
    /// The list's file.
    pub path: String,
    /// The entry's line.
    pub line: usize,
    /// What is wrong with it.
    pub message: String,
}

impl Results {
    /// Sums up `cases`.
    pub fn new(
        suite: &Suite,
        engine: Identity,
        cases: Vec<CaseResult>,
        stale: Vec<StaleEntry>,
    ) -> Self {
        let cited: HashSet<_> = cases.iter().flat_map(|case| &case.rules).collect();
        let scopes = Profile::ALL
            .iter()
            .flat_map(|&profile| Level::ALL.iter().map(move |&level| (profile, level)));
        Self {
            format: FORMAT,
            suite_version: suite.version.clone(),
            engine,
            summary: cases.iter().collect(),
            verdicts: scopes
                .filter_map(|(profile, level)| ProfileVerdict::new(&cases, profile, level))
                .collect(),
            broken_rules: broken_rules(&cases, &suite.spec),
            stale_known_failures: stale,
            rules: suite.spec.rules().filter(|rule| cited.contains(&rule.id)).cloned().collect(),
            cases,
        }
    }

    /// Whether all is as expected: no new failure and no stale entry.
    pub fn is_success(&self) -> bool {
        self.summary.failed == 0 && self.stale_known_failures.is_empty()
    }
}

/// A case that cites several rules is put down to those that also fail in a case of their own.
/// If none does, it is put down to those of its own level: a core rule has core cases to fail.
fn broken_rules(cases: &[CaseResult], spec: &Specification) -> BTreeMap<String, usize> {
    let failed = || cases.iter().filter(|case| case.status == Status::Failed);
    let fail_alone: HashSet<_> =
        failed().filter(|case| case.rules.len() == 1).flat_map(|case| &case.rules).collect();
    let mut broken = BTreeMap::new();
    for case in failed() {
        let is_explained = case.rules.iter().any(|id| fail_alone.contains(id));
        let is_blamed = |id: &&String| {
            if is_explained {
                fail_alone.contains(id)
            } else {
                spec.rule(id).is_ok_and(|rule| rule.level == case.level)
            }
        };
        for id in case.rules.iter().filter(is_blamed) {
            *broken.entry(id.clone()).or_default() += 1;
        }
    }
    broken
}

impl CaseResult {
    pub(crate) fn new(case: &Case) -> Self {
        Self {
            id: case.id.clone(),
            status: Status::Passed,
            rules: case.rules.clone(),
            title: case.title.clone(),
            path: case.path.clone(),
            level: case.level,
            profiles: case.profiles.clone(),
            reason: None,
            failure: None,
            transcript: None,
        }
    }

    /// The first folder of the ID, if it has one.
    pub fn chapter(&self) -> Option<&str> {
        self.id.split_once('/').map(|(chapter, _)| chapter).filter(|chapter| !chapter.is_empty())
    }
}

impl ProfileVerdict {
    fn new(cases: &[CaseResult], profile: Profile, level: Level) -> Option<Self> {
        let of_profile = || cases.iter().filter(|case| case.profiles.contains(&profile));
        let summary: Summary = of_profile().filter(|case| case.level == level).collect();
        let included: Summary = of_profile().filter(|case| case.level <= level).collect();
        let status =
            if summary.status() == Status::Skipped { Status::Skipped } else { included.status() };
        (summary != Summary::default()).then_some(Self { profile, level, status, summary })
    }
}

impl Summary {
    /// The worst status of any case that ran, or skipped if none did.
    pub fn status(self) -> Status {
        match self {
            Self { failed: 1.., .. } => Status::Failed,
            Self { known_failures: 1.., .. } => Status::KnownFailure,
            Self { passed: 1.., .. } => Status::Passed,
            _ => Status::Skipped,
        }
    }

    /// The number of cases that were not skipped.
    pub fn ran(self) -> usize {
        self.passed + self.failed + self.known_failures
    }
}

impl<'a> FromIterator<&'a CaseResult> for Summary {
    fn from_iter<I: IntoIterator<Item = &'a CaseResult>>(cases: I) -> Self {
        let mut summary = Self::default();
        for case in cases {
            *match case.status {
                Status::Passed => &mut summary.passed,
                Status::Failed => &mut summary.failed,
                Status::KnownFailure => &mut summary.known_failures,
                Status::Skipped => &mut summary.skipped,
            } += 1;
        }
        summary
    }
}
