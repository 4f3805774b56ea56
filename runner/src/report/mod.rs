//! Renderers of [`Results`]. Each format is one module.

pub mod explain;
pub mod github;
pub mod html;
pub mod junit;
pub mod tap;
pub mod terminal;

use std::collections::HashMap;
use std::fmt::Write;

use crate::case::Case;
use crate::engine::Transcript;
use crate::results::{CaseResult, Results};
use crate::text::printable;

/// Each case, with the lines that explain its failure if it has one.
fn explained(results: &Results) -> impl Iterator<Item = (&CaseResult, Vec<explain::Line>)> {
    let rules: HashMap<_, _> = results.rules.iter().map(|rule| (&rule.id, rule)).collect();
    results.cases.iter().map(move |case| {
        let cited = case.rules.iter().filter_map(|id| rules.get(id).copied());
        let lines = case.failure.as_ref().map(|failure| explain::failure(case, failure, cited));
        (case, lines.unwrap_or_default())
    })
}

/// What was judged, and by which suite, in one printable line.
fn subject(Results { engine, suite_version, .. }: &Results) -> String {
    let (name, version, level) = (&engine.name, &engine.version, engine.level);
    printable(&format!("{name} {version} at level {level}, on suite {suite_version}")).into_owned()
}

/// All that an engine said in a case, step by step. Snapshots and `--verbose` show this.
pub fn transcript(case: &Case, transcript: &Transcript) -> String {
    let mut shown = String::new();
    for (index, (step, outcome)) in case.steps.iter().zip(&transcript.outcomes).enumerate() {
        let _ = writeln!(shown, "step {}: {}", index + 1, printable(&step.action.to_string()));
        let mut show = |label: &str, text: &str| {
            text.split('\n')
                .for_each(|line| _ = writeln!(shown, "  {label:>6} | {}", printable(line)));
        };
        outcome.prints.iter().for_each(|print| show("prints", print));
        let logs = outcome.logs.iter().map(|log| ("logs", &log.message, log.traceback.as_str()));
        let error = outcome
            .error
            .iter()
            .map(|error| ("raises", error, outcome.traceback.as_deref().unwrap_or_default()));
        for (label, message, traceback) in logs.chain(error) {
            show(label, message);
            traceback.lines().for_each(|frame| show("at", frame));
        }
    }
    shown.extend(
        transcript.fault.iter().map(|fault| format!("{}\n", printable(&fault.to_string()))),
    );
    shown
}
