//! Workflow commands, which GitHub Actions turns into annotations.

use std::io::{self, Write};

use crate::results::{Results, Status, Summary};
use crate::text::{count, printable};

/// Writes an error for each stale entry and new failure, and then the counts.
pub fn write(out: &mut dyn Write, results: &Results) -> io::Result<()> {
    // First, since GitHub shows only the first few annotations of a step.
    for entry in &results.stale_known_failures {
        error(out, &entry.path, entry.line, "stale known failure", &data(&entry.message))?;
    }
    for (case, lines) in super::explained(results) {
        if let (Status::Failed, Some(failure)) = (case.status, &case.failure) {
            let message: Vec<_> = lines.iter().map(|line| data(&line.text)).collect();
            error(out, &case.path, failure.mismatch.line, &case.id, &message.join("%0A"))?;
        }
    }
    group(out, results, Status::KnownFailure, "known failure")?;
    group(out, results, Status::Skipped, "skipped case")?;

    let Summary { passed, failed, skipped, known_failures } = results.summary;
    let (known, stale) =
        (count(known_failures, "known failure"), results.stale_known_failures.len());
    writeln!(
        out,
        "::notice title=luau-conform::{}: {passed} passed, {failed} failed, {skipped} skipped, {known}, {stale} stale",
        data(&super::subject(results)),
    )
}

fn error(out: &mut dyn Write, path: &str, line: usize, title: &str, data: &str) -> io::Result<()> {
    let file = property(path.strip_prefix("./").unwrap_or(path));
    writeln!(out, "::error file={file},line={line},title={}::{data}", property(title))
}

/// Cases that need no attention are folded into the log, and use up no annotation.
fn group(out: &mut dyn Write, results: &Results, status: Status, noun: &str) -> io::Result<()> {
    let cases: Vec<_> = results.cases.iter().filter(|case| case.status == status).collect();
    if cases.is_empty() {
        return Ok(());
    }
    writeln!(out, "::group::{}", count(cases.len(), noun))?;
    for case in cases {
        let reason = case.reason.as_ref().map(|reason| format!(": {reason}")).unwrap_or_default();
        // `::` is a command only at the start of a line, so the status goes there.
        writeln!(out, "{status} {}", log_text(&format!("{}{reason}", case.id)))?;
    }
    writeln!(out, "::endgroup::")
}

/// The older form of command, `##[name]`, acts anywhere in a line, and has no escape of its own.
pub(super) fn log_text(text: &str) -> String {
    printable(text).replace("##[", "##\\u{5b}")
}

fn data(text: &str) -> String {
    log_text(text).replace('%', "%25")
}

fn property(text: &str) -> String {
    data(text).replace(':', "%3A").replace(',', "%2C")
}
