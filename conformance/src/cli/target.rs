//! The options that say which engine to test, and starting it.

use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Error, Result, anyhow};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use luau_conform_runner::protocol::{ChildEngine, DEFAULT_TIMEOUT, Launch};
use luau_conform_runner::text::printable;
use luau_conform_runner::{Engine, Fault, Identity, Level};

const LONGEST_TIMEOUT: Duration = Duration::from_secs(365 * 24 * 3600);

#[derive(clap::Args)]
#[group(id = "target")]
#[command(next_help_heading = "The engine")]
pub struct Args {
    /// The command of an engine that speaks the protocol [default: the reference engine]
    #[arg(long, value_name = "CMD")]
    pub engine: Option<String>,
    /// A Luau module that returns a Signal class, or { Signal, component_events, Event, Field, NoSync }
    #[arg(long, value_name = "FILE", conflicts_with = "engine")]
    pub module: Option<PathBuf>,
    /// The level to judge at [default: what the engine claims; core for a module]
    #[arg(long, value_parser = PossibleValuesParser::new(Level::NAMES).try_map(|name| name.parse::<Level>()))]
    level: Option<Level>,
    /// How long a step may take [default: 5]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    timeout: Option<Duration>,
    /// Write each request and its reply to stderr, as lines that can be piped back into the engine
    #[arg(long)]
    pub trace: bool,
}

/// An engine that has answered `hello`.
pub struct Connected {
    pub engine: ChildEngine,
    /// With the level to judge at.
    pub identity: Identity,
}

impl Args {
    /// The reference and modules run in a child too, so that ending it stops any runaway case.
    pub fn launch(&self) -> Result<Launch> {
        let launch = match &self.engine {
            Some(command) => {
                Launch::parse(command).map_err(Error::msg).context("cannot read --engine")?
            }
            None => {
                let program = std::env::current_exe().context("cannot find this program")?;
                let module = self.module.iter().map(|file| format!("--module={}", file.display()));
                Launch::new(
                    program.to_string_lossy().into(),
                    ["serve".into()].into_iter().chain(module).collect(),
                )
            }
        };
        Ok(Launch { timeout: self.timeout.unwrap_or(DEFAULT_TIMEOUT), trace: self.trace, ..launch })
    }

    pub fn connect(&self) -> Result<Connected> {
        let mut engine = ChildEngine::new(self.launch()?);
        match engine.identity() {
            Ok(identity) => Ok(Connected {
                engine,
                identity: Identity { level: self.level.unwrap_or(identity.level), ..identity },
            }),
            Err(fault) => Err(self.no_handshake(&fault, &engine.take_chatter())),
        }
    }

    /// This program as the user typed it, a subcommand, and these options again.
    pub fn command_line(&self, subcommand: &[&str]) -> String {
        let program = std::env::args_os().next().unwrap_or_default();
        let options = [
            ("--engine", self.engine.clone()),
            ("--module", self.module.as_ref().map(|file| file.display().to_string())),
            ("--level", self.level.map(|level| level.to_string())),
            ("--timeout", self.timeout.map(|timeout| timeout.as_secs_f64().to_string())),
        ];
        let mut words = vec![program.to_string_lossy().into_owned()];
        words.extend(subcommand.iter().map(ToString::to_string));
        words.extend(
            options
                .into_iter()
                .filter_map(|(option, value)| Some([option.into(), value?]))
                .flatten(),
        );
        shell_words::join(words)
    }

    fn no_handshake(&self, fault: &Fault, chatter: &[String]) -> Error {
        let chatter: String = chatter
            .iter()
            .map(|line| format!("\n  {}", printable(line.trim_start_matches("error: "))))
            .collect();
        let advice = match fault {
            Fault::Timeout { .. } => {
                "\nA reply is one line of JSON with the request's `id`. End it with a newline, and flush it."
            }
            _ => "",
        };
        match &self.module {
            Some(_) if !chatter.is_empty() => anyhow!("the module cannot be used:{chatter}"),
            _ => anyhow!("no handshake: {}{chatter}{advice}", printable(&fault.to_string())),
        }
    }
}

/// A path that a command line does not take for an option.
pub fn as_argument(path: &str) -> String {
    if path.starts_with('-') { format!("./{path}") } else { path.into() }
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let duration = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    duration
        .filter(|it| !it.is_zero())
        .map(|it| it.min(LONGEST_TIMEOUT))
        .ok_or("expected a number of seconds above 0")
}
