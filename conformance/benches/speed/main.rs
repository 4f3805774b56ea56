//! Measures each speed goal beside its baseline, and prints the ratios as a Markdown table.
//!
//! `cargo bench -- signals` runs one group. The groups are `suite`, `signals`, `fields` and `scale`.

mod fields;
mod scale;
mod signals;
mod suite;
mod timing;

use anyhow::Result;

fn main() -> Result<()> {
    let groups = [
        ("suite", suite::measure as fn() -> Result<()>),
        ("signals", signals::measure),
        ("fields", fields::measure),
        ("scale", scale::measure),
    ];
    let arguments: Vec<_> =
        std::env::args().skip(1).filter(|argument| !argument.starts_with('-')).collect();
    if let [mode, instances] = arguments.as_slice()
        && mode == scale::MEMORY_MODE
    {
        return scale::print_memory(instances.parse()?);
    }
    println!("| What | Measured | Baseline | Ratio | Goal | |\n|---|--:|--:|--:|---|---|");
    let mut chosen = groups
        .iter()
        .filter(|(name, _)| arguments.is_empty() || arguments.iter().any(|it| it == name));
    chosen.try_for_each(|(_, measure)| measure())
}
