//! Follows a program as the specification says it runs, to learn which rules it leans on.
//!
//! The model knows what exists and what raises, but no values: those come from the reference. Every
//! operation cites its rules as it runs. One that cites a rule outside the engine's claim, or does
//! something that no rule decides, is cut out, and the program is followed again.

mod channels;
mod control;
mod dispatch;
mod instances;
mod loading;
mod observe;
mod perform;
mod state;

use std::collections::{BTreeSet, HashMap};
use std::ptr;
use std::rc::Rc;

use luau_conform_runner::case::{Expectation, Pattern};
use luau_conform_runner::{Identity, Specification};

use self::state::{Chunk, Model, Scope, ThreadKind};
use super::program::{Node, Op};

type RuleId = &'static str;

/// For each rule, whether the engine is held to it.
#[derive(Clone, Default)]
pub struct Claim(Rc<HashMap<String, bool>>);

impl Claim {
    pub fn new(spec: &Specification, engine: &Identity) -> Self {
        let claims = spec.rules().map(|rule| {
            let has_profile = rule.profile.is_none_or(|it| engine.profiles.contains(&it));
            (rule.id.clone(), has_profile && rule.level <= engine.level)
        });
        Self(Rc::new(claims.collect()))
    }

    pub fn covers(&self, rule: &str) -> bool {
        self.0[rule]
    }
}

/// A program whose whole outcome the claimed rules decide.
#[derive(Clone, Debug)]
pub struct Decided {
    pub steps: Vec<Node>,
    /// What each step raises and logs.
    pub expectations: Vec<Expectation>,
    pub rules: BTreeSet<RuleId>,
}

/// Cuts `steps` down to what `claim` decides.
pub fn decide(mut steps: Vec<Node>, claim: &Claim) -> Decided {
    loop {
        let mut model = Model { claim: claim.clone(), ..Model::default() };
        let expectations = steps.iter().map(|step| model.step(step)).collect();
        let Model { rules, undecided, .. } = model;
        if undecided.is_empty() {
            return Decided { steps, expectations, rules };
        }
        steps = without(&steps, &undecided);
    }
}

fn without(nodes: &[Node], cut: &BTreeSet<*const Node>) -> Vec<Node> {
    let kept = nodes.iter().filter(|&node| !cut.contains(&ptr::from_ref(node)));
    kept.map(|node| Node { op: node.op, body: without(&node.body, cut) }).collect()
}

/// Why an operation does not simply finish.
enum Stop {
    Undecided,
    Raised(Cause, Pattern),
    Suspended,
}

#[derive(Clone, Copy, PartialEq)]
enum Cause {
    Engine,
    /// Luau or the script, or else it is not known who.
    Other,
    NotAString,
}

type Flow<T = ()> = Result<T, Stop>;

fn require(condition: bool) -> Flow {
    condition.then_some(()).ok_or(Stop::Undecided)
}

fn known<T>(value: Option<T>) -> Flow<T> {
    value.ok_or(Stop::Undecided)
}

/// An error with `words` in it.
fn raise<'w, T>(cause: Cause, words: impl IntoIterator<Item = &'w str>) -> Flow<T> {
    let mentions = words.into_iter().map(String::from).collect();
    Err(Stop::Raised(cause, Pattern { mentions, ..Pattern::default() }))
}

impl<'p> Model<'p> {
    /// Notes that the operation leans on `rule`.
    fn cite(&mut self, rule: RuleId) -> Flow {
        require(self.claim.covers(rule))?;
        self.rules.insert(rule);
        Ok(())
    }

    fn cite_if(&mut self, condition: bool, rule: RuleId) -> Flow {
        if condition { self.cite(rule) } else { Ok(()) }
    }

    /// Cites a rule that only adds to what is checked, and tells whether the engine is held to it.
    fn also(&mut self, rule: RuleId) -> bool {
        self.cite(rule).is_ok()
    }

    fn cut(&mut self, node: &Node) {
        self.undecided.insert(ptr::from_ref(node));
    }

    fn step(&mut self, node: &'p Node) -> Expectation {
        self.step += 1;
        self.has_fired = false;
        let ended = match node.op {
            Op::Load(script) => self.load(script, node),
            Op::HostAdd(place) => self.add(None, place),
            _ => require(!node.body.is_empty()).and_then(|()| self.run_chunk(None, node)),
        };
        match ended {
            Err(Stop::Raised(_, pattern)) => self.expectation.raises = Some(pattern),
            Err(_) => self.cut(node),
            Ok(()) => {}
        }
        std::mem::take(&mut self.expectation)
    }

    fn run_chunk(&mut self, script: Option<&'static str>, node: &'p Node) -> Flow {
        self.chunks.push(Chunk { script, step: self.step, is_stale: false });
        let scope = Scope { chunk: self.chunks.len() - 1, ..Scope::default() };
        let thread = self.new_thread(ThreadKind::Main, node, scope);
        self.run(thread)
    }
}
