//! `report`.

use std::path::{Path, PathBuf};

use anyhow::Result;
use luau_conform_runner::report::html;
use luau_conform_runner::{Problem, Results};

use super::output;

const EXAMPLES: &str = "\
Examples:
  luau-conform run --format json --output reference.json
  luau-conform run --engine ./my-adapter --format json --output mine.json
  luau-conform report reference.json mine.json --output report.html";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Files that `run --format json` wrote, of up to 256 MiB each. Each gets a column
    #[arg(value_name = "RESULT", required = true)]
    results: Vec<PathBuf>,
    /// Write the page to this file [default: stdout]
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,
}

pub fn execute(args: &Args) -> Result<()> {
    let runs = args.results.iter().map(|path| args.read(path)).collect::<Result<Vec<_>, _>>()?;
    let suite = luau_conform::suite()?;
    output::to(args.output.as_deref(), |out| html::write(out, &suite, &runs))
}

impl Args {
    fn read(&self, path: &Path) -> Result<Results, Problem> {
        let page = self.output.as_ref().and_then(|page| page.canonicalize().ok());
        if page.is_some() && page == path.canonicalize().ok() {
            return Err(Problem::in_file(path.display(), "--output would overwrite this result"));
        }
        html::read(path)
    }
}
