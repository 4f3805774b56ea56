//! Renderers of [`Results`](crate::Results). Each format is one module.

pub mod explain;
pub mod terminal;

use std::fmt::Write;

use crate::case::Case;
use crate::engine::Transcript;
use crate::text::printable;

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
