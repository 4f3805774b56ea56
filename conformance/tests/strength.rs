//! The suite's own power: it catches every design fault, and accepts every lawful variant.
//!
//! `cargo test --test strength -- --ignored` also counts the cases that each fault fails.

mod accepted;
mod altered;

use std::process::ExitCode;
use std::sync::LazyLock;
use std::thread;

use altered::{Altered, Kind, Wrapper};
use libtest_mimic::{Arguments, Failed, Trial};
use luau_conform::host::Host;
use luau_conform_runner::judge::{Verdict, judge};
use luau_conform_runner::{
    Action, Case, Engine, Profile, Rule, Suite, Transcript, harness, reason_to_skip,
};

/// Luau nests 200 C calls, which is more than a test thread has room for in a debug build.
const STACK_BYTES: usize = 16 << 20;
/// How many cases of its chapter, at most, are tried to see that a fault otherwise behaves.
const SAMPLE: usize = 8;

static SUITE: LazyLock<Suite> = LazyLock::new(|| luau_conform::suite().expect("the suite loads"));
static CASES: LazyLock<Vec<Case>> = LazyLock::new(|| accepted::cases(&SUITE));

type Check = Result<(), Failed>;

fn main() -> anyhow::Result<ExitCode> {
    let wrappers = Wrapper::all()?;
    let mut trials = Vec::new();
    for wrapper in &wrappers {
        let name = &wrapper.name;
        let on = |check: fn(&Wrapper) -> Check| {
            let wrapper = wrapper.clone();
            move || on_a_deep_stack(move || check(&wrapper))
        };
        if let Kind::Fault { .. } = wrapper.kind {
            trials.push(Trial::test(format!("fault::{name}"), on(is_caught)));
            trials.push(Trial::test(format!("census::{name}"), on(census)).with_ignored_flag(true));
        } else {
            trials.push(Trial::test(format!("variant::{name}"), on(is_accepted)));
        }
    }
    let all = wrappers.clone();
    trials.push(Trial::test("every_rule_has_a_fault", move || covers(&all)));
    trials.push(Trial::test("other_wording_is_other", move || rewords(&wrappers)));

    let arguments = Arguments::from_args();
    // Listing a census as ignored for every fault would bury the results.
    let wants_census = arguments.ignored || arguments.include_ignored || arguments.list;
    trials.retain(|trial| wants_census || !trial.has_ignored_flag());
    Ok(libtest_mimic::run(&arguments, trials).exit_code())
}

fn is_caught(fault: &Wrapper) -> Check {
    let rule = broken_rule(fault)?;
    if !fault.name.starts_with(&format!("{}/", rule.chapter())) {
        return Err(format!("it belongs in faults/{}/", rule.chapter()).into());
    }
    let engine = &mut Altered::new(fault);
    fails_a_case_of(rule, engine)?;

    let is_neighbour = |case: &&Case| case.id.starts_with(rule.chapter()) && !cites(case, rule);
    let neighbours: Vec<_> = CASES.iter().filter(is_neighbour).collect();
    let sample = neighbours.iter().step_by(neighbours.len().div_ceil(SAMPLE).max(1));
    let needed = sample.len().div_ceil(4);
    if sample.filter(|case| passes(case, engine)).take(needed).count() < needed {
        return Err("it fails nearly all of its chapter, so catching it proves nothing".into());
    }
    Ok(())
}

fn census(fault: &Wrapper) -> Check {
    let (rule, engine) = (broken_rule(fault)?, &mut Altered::new(fault));
    let failed: Vec<_> = CASES.iter().filter(|case| !passes(case, engine)).collect();
    let citing = failed.iter().filter(|case| cites(case, rule)).count();
    let (name, id) = (&fault.name, &rule.id);
    println!("{name} fails {} of {} cases; {citing} cite {id}", failed.len(), CASES.len());
    if failed.len() > CASES.len() / 4 {
        return Err("it fails over a quarter of the suite, so catching it proves little".into());
    }
    // An engine that breaks only a strict rule is lawful at core.
    if let Some(case) = failed.iter().find(|case| case.level < rule.level) {
        return Err(format!("it also fails the core case {}", case.id).into());
    }
    Ok(())
}

fn is_accepted(variant: &Wrapper) -> Check {
    let (identity, engine) = (variant.identity(), &mut Altered::new(variant));
    let judged = CASES.iter().filter(|case| reason_to_skip(case, &identity).is_none());
    let rejections: Vec<_> = judged
        .filter_map(|case| harness::check(case, &SUITE.spec, engine).err())
        .map(|failed| failed.message().unwrap_or_default().to_owned())
        .collect();
    if !rejections.is_empty() {
        return Err(rejections.join("\n").into());
    }

    // A variant that altered nothing would pass too.
    if let Kind::Variant { waives, .. } = &variant.kind {
        waives.iter().try_for_each(|id| fails_a_case_of(SUITE.spec.rule(id)?, engine))?;
    }
    let mut lacked = Profile::ALL.iter().filter(|profile| !identity.profiles.contains(profile));
    lacked.try_for_each(|&profile| {
        let first_rule = SUITE.spec.rules().find(|rule| rule.profile == Some(profile));
        fails_a_case_of(first_rule.ok_or("a profile has no rule")?, engine)
    })
}

fn covers(wrappers: &[Wrapper]) -> Check {
    let broken: Vec<_> = wrappers.iter().filter_map(|wrapper| broken_rule(wrapper).ok()).collect();
    match SUITE.spec.rules().find(|rule| !broken.contains(rule)) {
        Some(rule) => Err(format!("add a fault against {}", rule.id).into()),
        None => Ok(()),
    }
}

/// No case can show this, since none may tell the two apart.
fn rewords(wrappers: &[Wrapper]) -> Check {
    let variant = wrappers.iter().find(|wrapper| wrapper.name == "other-wording");
    let refused = [&Action::run(1, "Signal.new():Connect(1)")];
    let message = |transcript: Transcript| transcript.outcomes.first()?.error.clone();
    let reworded = message(Altered::new(variant.ok_or("it is missing")?).play(&refused));
    if reworded.is_none() || reworded == message(Host::reference().play(&refused)) {
        return Err(format!("it gives {reworded:?}").into());
    }
    Ok(())
}

/// Only a case at the rule's own level counts, and only by its expectations: a crash is a mistake
/// in the wrapper.
fn fails_a_case_of(rule: &Rule, engine: &mut Altered) -> Check {
    let mut crash = None;
    for case in CASES.iter().filter(|case| cites(case, rule) && case.level == rule.level) {
        let transcript = engine.play(&case.actions());
        match transcript.fault {
            None if judge(case, &transcript) != Verdict::Passed => return Ok(()),
            fault => crash = crash.or(fault),
        }
    }
    Err(match crash {
        Some(crash) => crash.into(),
        None => format!("it passes every {} case that cites {}", rule.level, rule.id).into(),
    })
}

fn broken_rule(wrapper: &Wrapper) -> Result<&'static Rule, Failed> {
    match &wrapper.kind {
        Kind::Fault { rule } => Ok(SUITE.spec.rule(rule)?),
        Kind::Variant { .. } => Err("a variant breaks no rule".into()),
    }
}

fn cites(case: &Case, rule: &Rule) -> bool {
    case.rules.contains(&rule.id)
}

fn passes(case: &Case, engine: &mut Altered) -> bool {
    judge(case, &engine.play(&case.actions())) == Verdict::Passed
}

fn on_a_deep_stack(check: impl FnOnce() -> Check + Send + 'static) -> Check {
    let thread = thread::Builder::new().stack_size(STACK_BYTES).spawn(check)?;
    thread.join().map_err(|_| "it panicked")?
}
