//! `serve`.

use std::path::PathBuf;
use std::time::Duration;
use std::{io, process, thread};

use anyhow::Result;
use luau_conform::host::Host;
use luau_conform_runner::protocol;

use super::output;

const MAX_MEMORY_BYTES: usize = 512 << 20;
const WATCH_INTERVAL: Duration = Duration::from_millis(10);

#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  echo '{\"id\":1,\"op\":\"run\",\"name\":\"try\",\"source\":\"print(1)\"}' | luau-conform serve"
)]
pub struct Args {
    /// Serve this Luau module instead
    #[arg(long, value_name = "FILE")]
    module: Option<PathBuf>,
}

pub fn execute(args: &Args) -> Result<()> {
    thread::Builder::new().spawn(watch_memory)?;
    let mut host = args.module.as_deref().map_or_else(|| Ok(Host::reference()), Host::module)?;
    Ok(protocol::serve(&mut host, io::stdin().lock(), io::stdout().lock())?)
}

/// A limit inside Luau would miss the host's storage, and would be an error that `pcall` can catch.
fn watch_memory() {
    while memory_stats::memory_stats().is_none_or(|usage| usage.physical_mem <= MAX_MEMORY_BYTES) {
        thread::sleep(WATCH_INTERVAL);
    }
    output::error("the engine stopped a step that passed the memory limit of 512 MiB");
    process::exit(2);
}
