//! Compares an engine with the reference on generated cases, and shrinks what differs.
//!
//! ```text
//! generate -> model (cut to what the claim decides) -> render -> both engines -> shrink
//! ```

mod generate;
mod menu;
mod model;
mod probes;
mod program;
mod render;
mod shrink;

use std::cell::RefCell;
use std::time::{Duration, Instant};

use anyhow::{Result, bail, ensure};
use luau_conform_runner::case::{Expectation, to_yaml};
use luau_conform_runner::judge::differences;
use luau_conform_runner::{Action, Engine, Fault, Identity, Specification, Transcript};
use proptest::test_runner::{Config, RngAlgorithm, TestCaseError, TestRng, TestRunner};

use self::generate::Theme;
use self::model::{Claim, Decided, decide};
use self::shrink::Reduction;
use crate::host::Host;

/// A longer finding is kept, but the search goes on for one that fits.
pub const SHORT_LINES: usize = 25;
/// How long the search goes on after the first difference, shrinking included.
const SHRINK_TIME: Duration = Duration::from_secs(20);

/// A case that the reference passes and the engine fails.
#[derive(Debug)]
pub struct Finding {
    /// Which of the seed's cases it was shrunk from, counted from 1.
    pub number: usize,
    /// The case file.
    pub text: String,
}

/// One comparison of an engine with the reference.
pub struct Fuzzer {
    seed: u64,
    claim: Claim,
    themes: Vec<Theme>,
    reference: RefCell<Host>,
}

/// A program with what the reference makes of it.
struct Trial {
    program: Decided,
    steps: Vec<(Action, Expectation)>,
}

/// Where and how an engine failed a trial.
struct Divergence {
    step: usize,
    fault: Option<Fault>,
}

impl Fuzzer {
    /// The cases depend on nothing but `seed`, and the profiles and level of `engine`.
    pub fn new(spec: &Specification, engine: &Identity, seed: u64) -> Result<Self> {
        let claim = Claim::new(spec, engine);
        let themes = Theme::all_within(&engine.profiles, &claim);
        ensure!(!themes.is_empty(), "the engine claims no profile, so there is nothing to compare");
        Ok(Self { seed, claim, themes, reference: Host::reference().into() })
    }

    /// Tries up to `cases` cases, and calls `progress` after each.
    ///
    /// `hasty` is the same engine with a shorter timeout. A timeout is shrunk on it, since there
    /// every attempt that still fails takes the whole timeout.
    pub fn search(
        &self,
        cases: usize,
        engine: &mut dyn Engine,
        hasty: &mut dyn Engine,
        progress: impl Fn(),
    ) -> Result<Option<Finding>> {
        let (mut best, mut deadline) = (None::<Finding>, None);
        for number in 1..=cases {
            let trial = self.trial(self.program(number))?;
            let divergence = trial.play(engine);
            progress();
            if let Some(divergence) = divergence {
                let deadline = *deadline.get_or_insert_with(|| Instant::now() + SHRINK_TIME);
                let text = self.minimise(&trial, &divergence, engine, hasty, deadline)?;
                best =
                    best.into_iter().chain([Finding { number, text }]).min_by_key(Finding::lines);
            }
            let is_late = deadline.is_some_and(|deadline| Instant::now() > deadline);
            if is_late || best.as_ref().is_some_and(|best| best.lines() <= SHORT_LINES) {
                break;
            }
        }
        Ok(best)
    }

    /// The file of a case as it is generated.
    pub fn case(&self, number: usize) -> Result<String> {
        Ok(self.trial(self.program(number))?.file(&format!("Case {number} of seed {}", self.seed)))
    }

    fn program(&self, number: usize) -> Decided {
        let mut seed = [0; 32];
        seed[..8].copy_from_slice(&self.seed.to_le_bytes());
        seed[8..16].copy_from_slice(&(number as u64).to_le_bytes());
        let rng = TestRng::from_seed(RngAlgorithm::ChaCha, &seed);
        let mut runner = TestRunner::new_with_rng(Config::default(), rng);
        decide(generate::program(&self.themes, &mut runner), &self.claim)
    }

    fn trial(&self, program: Decided) -> Result<Trial> {
        let actions = render::actions(&program.steps);
        let transcript = self.reference.borrow_mut().play(&Vec::from_iter(&actions));
        let mut steps: Vec<_> = actions.into_iter().zip(program.expectations.clone()).collect();
        for ((_, expect), outcome) in steps.iter_mut().zip(&transcript.outcomes) {
            expect.prints = outcome.lines().map(String::from).collect();
        }
        let trial = Trial { program, steps };
        match trial.judge(transcript) {
            None => Ok(trial),
            Some(Divergence { step, .. }) => bail!(
                "the reference fails a generated case, which is a bug in luau-conform:\n{}",
                trial.file(&format!("Fails at step {}", step + 1))
            ),
        }
    }

    /// The file of the smallest case that fails as `trial` did.
    fn minimise(
        &self,
        trial: &Trial,
        divergence: &Divergence,
        engine: &mut dyn Engine,
        hasty: &mut dyn Engine,
        deadline: Instant,
    ) -> Result<String> {
        let start = decide(trial.program.steps[..=divergence.step].to_vec(), &self.claim);
        let shrunk = if let Some(Fault::Timeout { .. }) = divergence.fault {
            let shrunk = self.shrink(&start, divergence, hasty, deadline);
            shrunk.filter(|shrunk| shrunk.play(engine).is_some())
        } else {
            self.shrink(&start, divergence, engine, deadline)
        };
        let verb = match divergence.fault {
            None => "differs from the reference",
            Some(Fault::Timeout { .. }) => "times out",
            Some(_) => "breaks down",
        };
        let title = format!("An engine {verb} here (fuzz seed {})", self.seed);
        Ok(shrunk.map_or_else(|| self.trial(start), Ok)?.file(&title))
    }

    /// Gives nothing if the engine does not fail a second time.
    fn shrink(
        &self,
        start: &Decided,
        divergence: &Divergence,
        engine: &mut dyn Engine,
        deadline: Instant,
    ) -> Option<Trial> {
        let milliseconds = deadline.saturating_duration_since(Instant::now()).as_millis();
        let config = Config {
            // Zero would mean no limit.
            max_shrink_time: (milliseconds as u32).max(1),
            max_shrink_iters: 100_000,
            ..Config::default()
        };
        let kind = |it: &Divergence| it.fault.as_ref().map(std::mem::discriminant);
        let (engine, smallest) = (RefCell::new(engine), RefCell::new(None));
        let reduction = Reduction::new(start.clone(), self.claim.clone());
        _ = TestRunner::new(config).run_one(reduction, |program| {
            let Ok(trial) = self.trial(program) else { return Ok(()) };
            if trial.play(*engine.borrow_mut()).is_none_or(|it| kind(&it) != kind(divergence)) {
                return Ok(());
            }
            smallest.replace(Some(trial));
            Err(TestCaseError::fail("the engine differs"))
        });
        smallest.take()
    }
}

impl Finding {
    /// The length of its file.
    pub fn lines(&self) -> usize {
        self.text.lines().count()
    }
}

impl Trial {
    fn play(&self, engine: &mut dyn Engine) -> Option<Divergence> {
        self.judge(engine.play(&Vec::from_iter(self.steps.iter().map(|(action, _)| action))))
    }

    fn judge(&self, Transcript { outcomes, fault, .. }: Transcript) -> Option<Divergence> {
        self.steps.iter().enumerate().find_map(|(step, (_, expect))| match outcomes.get(step) {
            Some(outcome) if differences(expect, outcome).is_empty() => None,
            Some(_) => Some(Divergence { step, fault: None }),
            None => Some(Divergence { step, fault: fault.clone() }),
        })
    }

    fn file(&self, title: &str) -> String {
        let yaml = to_yaml(title, &[], self.steps.clone());
        // `to_yaml` would give each rule a line.
        let rules = Vec::from_iter(self.program.rules.iter().copied()).join(", ");
        if rules.is_empty() {
            yaml
        } else {
            yaml.replacen('\n', &format!("\nrules: [{rules}]\n"), 1)
        }
    }
}
