//! The report for people. It always has colour codes, for `anstream` to keep or strip.

use std::collections::{BTreeMap, HashSet};
use std::io::{self, Write};

use anstyle::{AnsiColor, Style};

use super::explain::{self, Tone};
use crate::judge::Difference;
use crate::results::{CaseResult, Failure, Results, Status, Summary};
use crate::spec::{Level, Profile, Rule};
use crate::text::count;

/// Past this many failures, only the first of each cause is shown in full.
const FAILURES_IN_FULL: usize = 10;
const BOLD: Style = Style::new().bold();

/// Writes the failures, then the tables. With `verbose`, every failure is shown in full.
pub fn write(out: &mut dyn Write, results: &Results, verbose: bool) -> io::Result<()> {
    for case in &results.cases {
        if let Some(transcript) = &case.transcript {
            writeln!(out, "{} {}", badge(case.status), inert(&case.id))?;
            transcript.lines().chain([""]).try_for_each(|line| writeln!(out, "{}", inert(line)))?;
        }
    }
    failures(out, results, verbose)?;

    writeln!(out, "{BOLD}{}{BOLD:#}\n", inert(&super::subject(results)))?;
    chapters(out, results)?;
    verdicts(out, results)?;
    if !results.broken_rules.is_empty() {
        writeln!(out, "{BOLD}broken rules{BOLD:#}")?;
        for (id, &cases) in &results.broken_rules {
            writeln!(out, "  {id} ({})", count(cases, "case"))?;
        }
        writeln!(out)?;
    }
    for entry in &results.stale_known_failures {
        let (place, style) = (inert(&entry.path), colour(Status::Failed));
        writeln!(out, "{style}STALE{style:#} {place}:{}: {}", entry.line, inert(&entry.message))?;
    }
    let Summary { passed, failed, skipped, known_failures } = results.summary;
    let known = if known_failures == 0 {
        String::new()
    } else {
        format!(", {}", count(known_failures, "known failure"))
    };
    let style = colour(if results.is_success() { Status::Passed } else { Status::Failed });
    writeln!(out, "{style}{passed} passed, {failed} failed, {skipped} skipped{known}{style:#}")
}

/// Writes one failure in full.
pub fn failure<'a>(
    out: &mut dyn Write,
    case: &CaseResult,
    failure: &Failure,
    rules: impl IntoIterator<Item = &'a Rule>,
) -> io::Result<()> {
    writeln!(out, "{} {BOLD}{}{BOLD:#}", badge(case.status), inert(&case.id))?;
    for line in explain::failure(case, failure, rules) {
        let style = match line.tone {
            Tone::Plain => Style::new(),
            Tone::Heading => BOLD,
            Tone::Expected => AnsiColor::Green.on_default(),
            Tone::Actual => AnsiColor::Red.on_default(),
            Tone::Quiet => Style::new().dimmed(),
        };
        writeln!(out, "  {style}{}{style:#}", inert(&line.text))?;
    }
    writeln!(out)
}

fn failures(out: &mut dyn Write, results: &Results, verbose: bool) -> io::Result<()> {
    let shown = results.cases.iter().filter(|case| verbose || case.status == Status::Failed);
    let failed: Vec<_> = shown.filter_map(|case| Some((case, case.failure.as_ref()?))).collect();
    let all_in_full = verbose || failed.len() <= FAILURES_IN_FULL;
    let (mut causes, mut brief) = (HashSet::new(), Vec::new());
    for (case, details) in failed {
        if all_in_full || (causes.len() < FAILURES_IN_FULL && causes.insert(cause(case, details))) {
            failure(out, case, details, &results.rules)?;
        } else {
            brief.push((case, details));
        }
    }
    if !brief.is_empty() {
        writeln!(
            out,
            "{BOLD}{} failed too{BOLD:#} (--verbose shows them in full)",
            count(brief.len(), "more case")
        )?;
        for (case, details) in brief {
            writeln!(
                out,
                "  {}:{}: {}",
                inert(&case.path),
                details.mismatch.line,
                inert(&explain::headline(details))
            )?;
        }
        writeln!(out)?;
    }
    Ok(())
}

/// Failures with equal causes probably have one root: the same error, or else the same first rule.
fn cause(case: &CaseResult, failure: &Failure) -> String {
    match failure.mismatch.differences.first() {
        Some(Difference::Fault(fault) | Difference::ResetFault(fault)) => {
            fault.to_string().replace(char::is_numeric, "")
        }
        Some(Difference::UnexpectedError { actual }) => {
            let without_position =
                actual.message.split_once(": ").map_or(actual.message.as_str(), |(_, rest)| rest);
            // Quoted names differ from case to case.
            without_position.split(['\'', '"', '`']).step_by(2).collect()
        }
        Some(Difference::Prints { actual, .. }) if actual.is_empty() => "no output".into(),
        _ => format!("{:?} {}", case.rules.first(), explain::headline(failure)),
    }
}

fn chapters(out: &mut dyn Write, results: &Results) -> io::Result<()> {
    let mut chapters = BTreeMap::<_, Vec<_>>::new();
    results
        .cases
        .iter()
        .for_each(|case| chapters.entry(case.chapter().unwrap_or(".")).or_default().push(case));
    let mut chapters = Vec::from_iter(chapters);
    chapters.sort_by_cached_key(|(chapter, _)| {
        results.rules.iter().position(|rule| rule.chapter() == *chapter)
    });
    let rows = chapters.iter().map(|(chapter, cases)| {
        let cell = |level| {
            let summary: Summary =
                cases.iter().copied().filter(|case| case.level == level).collect();
            let skipped = format!("{} skipped", summary.skipped);
            let text = match (summary.ran(), summary.skipped) {
                (0, 0) => "-".into(),
                (0, _) => skipped,
                (ran, 0) => format!("{}/{ran}", summary.passed),
                (ran, _) => format!("{}/{ran}, {skipped}", summary.passed),
            };
            (summary.status(), text)
        };
        (inert(chapter), Level::ALL.iter().copied().map(cell).collect())
    });
    table(out, "chapter", rows.collect())
}

fn verdicts(out: &mut dyn Write, results: &Results) -> io::Result<()> {
    let has_cases =
        |profile: &&Profile| results.verdicts.iter().any(|verdict| verdict.profile == **profile);
    let rows = Profile::ALL.iter().filter(has_cases).map(|&profile| {
        let cell = |level| match results
            .verdicts
            .iter()
            .find(|it| (it.profile, it.level) == (profile, level))
        {
            Some(verdict) => (verdict.status, verdict.status.to_string()),
            None => (Status::Skipped, "-".into()),
        };
        (profile.to_string(), Level::ALL.iter().copied().map(cell).collect())
    });
    table(out, "profile", rows.collect())
}

/// A table with a column for each level.
fn table(
    out: &mut dyn Write,
    subject: &str,
    rows: Vec<(String, Vec<(Status, String)>)>,
) -> io::Result<()> {
    if rows.is_empty() {
        return Ok(());
    }
    let first = rows.iter().map(|(name, _)| name.chars().count()).fold(10, usize::max);
    let width =
        rows.iter().flat_map(|(_, cells)| cells).map(|(_, text)| text.len()).fold(8, usize::max);
    let header: String = Level::NAMES.iter().map(|level| format!("  {level:>width$}")).collect();
    writeln!(out, "{BOLD}{subject:first$}{header}{BOLD:#}")?;
    for (name, cells) in rows {
        write!(out, "{name:first$}")?;
        for (status, text) in cells {
            write!(out, "  {style}{text:>width$}{style:#}", style = colour(status))?;
        }
        writeln!(out)?;
    }
    writeln!(out)
}

fn badge(status: Status) -> String {
    format!("{style}{}{style:#}", status.to_string().to_uppercase(), style = colour(status).bold())
}

fn colour(status: Status) -> Style {
    match status {
        Status::Passed => AnsiColor::Green.on_default(),
        Status::Failed => AnsiColor::Red.on_default(),
        Status::KnownFailure => AnsiColor::Yellow.on_default(),
        Status::Skipped => Style::new().dimmed(),
    }
}

/// This report ends up in CI logs too, where a line that starts with `::` is a command.
fn inert(text: &str) -> String {
    let text = super::github::log_text(text);
    if text.trim_start().starts_with("::") { text.replacen(':', "\\u{3a}", 1) } else { text }
}
