//! `list`, `explain` and `export`.

use std::collections::HashMap;
use std::path::PathBuf;

use anyhow::{Error, Result};
use clap::builder::styling::Style;
use luau_conform_runner::Case;
use luau_conform_runner::text::printable;
use serde_json::json;

use super::load::{self, Loaded};
use super::output;

const BOLD: Style = Style::new().bold();
/// The version of the format that `export` writes.
const EXPORT_FORMAT: u32 = 1;

#[derive(clap::Args)]
#[command(after_help = "Example:\n  luau-conform explain reload.keeps-values")]
pub struct ExplainArgs {
    /// The rule's ID, as `list` shows it
    rule: String,
}

#[derive(clap::Args)]
#[command(after_help = "Example:\n  luau-conform export --profile signal --output suite.json")]
pub struct ExportArgs {
    #[command(flatten)]
    cases: load::Args,
    /// Write to this file, and not to stdout
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,
}

pub fn list(args: &load::Args) -> Result<()> {
    let Loaded { suite, cases } = args.load(load::default_jobs())?;
    let mut by_rule = HashMap::<Option<&str>, Vec<&Case>>::new();
    for case in &cases {
        let rules = case
            .rules
            .iter()
            .map(|id| Some(id.as_str()))
            .chain(case.rules.is_empty().then_some(None));
        rules.for_each(|rule| by_rule.entry(rule).or_default().push(case));
    }
    let headings = suite
        .spec
        .rules()
        .map(|rule| (Some(rule.id.as_str()), format!("{} ({})", rule.id, rule.scope())));
    output::to_stdout(|out| {
        for (rule, heading) in headings.chain([(None, "no rule".into())]) {
            let Some(cases) = by_rule.get(&rule) else { continue };
            writeln!(out, "{BOLD}{heading}{BOLD:#}")?;
            cases.iter().try_for_each(|case| writeln!(out, "  {}", printable(&case.id)))?;
        }
        Ok(())
    })
}

pub fn explain(args: &ExplainArgs) -> Result<()> {
    let suite = luau_conform::suite()?;
    let rule = suite.spec.rule(&args.rule).map_err(Error::msg)?;
    let cases = suite.files.iter().filter_map(|file| file.load(&suite.spec).ok());
    let mut cases: Vec<_> = cases.filter(|case| case.rules.contains(&rule.id)).collect();
    // The best example is about this rule above all, and short.
    cases.sort_by_key(|case| (case.rules[0] != rule.id, case.rules.len(), case.text.len()));
    output::to_stdout(|out| {
        writeln!(out, "{BOLD}{} ({}){BOLD:#}\n\n{}", rule.id, rule.scope(), rule.text)?;
        let Some((example, others)) = cases.split_first() else { return Ok(()) };
        writeln!(out, "\n{BOLD}Example: {}{BOLD:#}\n", example.path)?;
        example.text.lines().try_for_each(|line| writeln!(out, "    {line}"))?;
        if !others.is_empty() {
            writeln!(out, "\n{BOLD}Other cases{BOLD:#}\n")?;
        }
        others.iter().try_for_each(|case| writeln!(out, "    {}", case.id))
    })
}

pub fn export(args: &ExportArgs) -> Result<()> {
    let Loaded { suite, cases } = args.cases.load(load::default_jobs())?;
    let rules: Vec<_> = suite.spec.rules().collect();
    let export = json!({ "format": EXPORT_FORMAT, "suite_version": suite.version, "rules": rules, "cases": cases });
    output::to(args.output.as_deref(), |out| output::json(out, &export))
}
