//! Timing things side by side, and judging the ratio.

use std::time::Instant;

use anyhow::Result;

pub type Contender<'a> = &'a mut dyn FnMut() -> Result<()>;

/// The seconds that one call takes.
pub fn time<R>(work: impl FnOnce() -> Result<R>) -> Result<f64> {
    let start = Instant::now();
    work().map(|_| start.elapsed().as_secs_f64())
}

/// The best time of each contender. They take turns, so that a busy spell slows all alike.
pub fn race<const N: usize>(rounds: usize, mut contenders: [Contender; N]) -> Result<[f64; N]> {
    let mut best = [f64::INFINITY; N];
    for _ in 0..rounds {
        for (contender, best) in contenders.iter_mut().zip(&mut best) {
            *best = best.min(time(contender)?);
        }
    }
    Ok(best)
}

#[derive(Clone, Copy)]
pub enum Goal {
    /// At most this many times the baseline.
    Costs(f64),
    /// At least this many times as fast as the baseline.
    Beats(f64),
}

/// Prints a row for two times, in seconds.
pub fn row(what: &str, measured: f64, baseline: f64, goal: Goal) {
    let show = |seconds: f64| match seconds {
        ..1e-6 => format!("{:.0} ns", seconds * 1e9),
        ..1e-3 => format!("{:.1} µs", seconds * 1e6),
        _ => format!("{:.0} ms", seconds * 1e3),
    };
    row_in(show, what, measured, baseline, goal);
}

pub fn row_in(show: impl Fn(f64) -> String, what: &str, measured: f64, baseline: f64, goal: Goal) {
    let (ratio, goal, is_met) = match goal {
        Goal::Costs(most) => {
            (measured / baseline, format!("at most {most}x the cost"), measured / baseline <= most)
        }
        Goal::Beats(least) => (
            baseline / measured,
            format!("at least {least}x as fast"),
            baseline / measured >= least,
        ),
    };
    let verdict = if is_met { "met" } else { "**missed**" };
    println!(
        "| {what} | {} | {} | {ratio:.2}x | {goal} | {verdict} |",
        show(measured),
        show(baseline)
    );
}
