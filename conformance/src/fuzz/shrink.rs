//! The ways to make a program smaller, for proptest to try.
//!
//! Its own shrinking of lists makes one pass, and here one cut often clears the way for another.

use std::cell::Cell;
use std::time::Instant;

use proptest::strategy::ValueTree;
use proptest::test_runner::{Config, TestCaseError, TestRunner};

use super::model::{Claim, Decided, decide};
use super::program::{Assembly, Listening, Node, Op, Report, Shown, Who, Wrapping};

/// What `failure` makes of the smallest program, among those that `steps` shrink to, that fails.
pub fn smallest<T>(
    steps: &[Node],
    claim: &Claim,
    deadline: Instant,
    failure: impl Fn(Decided) -> Option<T>,
) -> Option<T> {
    let config = Config { max_shrink_time: 0, max_shrink_iters: 100_000, ..Config::default() };
    let last_failure = Cell::new(None);
    let reduction = Reduction::new(decide(steps.into(), claim), claim.clone(), deadline);
    _ = TestRunner::new(config).run_one(reduction, |program| {
        let Some(failure) = failure(program) else { return Ok(()) };
        last_failure.set(Some(failure));
        Err(TestCaseError::fail("the engine differs"))
    });
    last_failure.take()
}

/// Offers each smaller neighbour of the best program in turn, until a whole round brings nothing.
struct Reduction {
    claim: Claim,
    /// proptest has a limit of its own, but announces it on stderr.
    deadline: Instant,
    best: Decided,
    offer: Option<Decided>,
    neighbours: Vec<Vec<Node>>,
    next: usize,
    untried: usize,
}

impl Reduction {
    fn new(best: Decided, claim: Claim, deadline: Instant) -> Self {
        let neighbours = neighbours(&best.steps);
        Self { claim, deadline, best, offer: None, next: 0, untried: neighbours.len(), neighbours }
    }

    fn offer_next(&mut self) -> bool {
        self.offer =
            self.untried.checked_sub(1).filter(|_| Instant::now() < self.deadline).map(|untried| {
                let steps = self.neighbours[self.next % self.neighbours.len()].clone();
                (self.untried, self.next) = (untried, self.next + 1);
                decide(steps, &self.claim)
            });
        self.offer.is_some()
    }
}

impl ValueTree for Reduction {
    type Value = Decided;

    fn current(&self) -> Decided {
        self.offer.as_ref().unwrap_or(&self.best).clone()
    }

    fn simplify(&mut self) -> bool {
        if let Some(accepted) = self.offer.take() {
            let next = (self.next - 1) % self.neighbours.len();
            *self = Self { next, ..Self::new(accepted, self.claim.clone(), self.deadline) };
        }
        self.offer_next()
    }

    fn complicate(&mut self) -> bool {
        self.offer_next()
    }
}

/// Every list that one edit makes of `nodes`, the boldest first.
fn neighbours(nodes: &[Node]) -> Vec<Vec<Node>> {
    let spliced = |at: usize, length: usize, with: &[Node]| {
        [&nodes[..at], with, &nodes[at + length..]].concat()
    };
    let mut found: Vec<_> = (0..nodes.len()).rev().map(|at| spliced(at, 1, &[])).collect();
    for (at, node @ Node { op, body }) in nodes.iter().enumerate() {
        if let Op::Try(_) | Op::Spawn | Op::Store(_) | Op::Listen(..) = op {
            found.push(spliced(at, 1, body));
        }
        if let (Op::Run, Some(next @ Node { op: Op::Run, .. })) = (op, nodes.get(at + 1)) {
            let body = [&body[..], &next.body].concat();
            found.push(spliced(at, 2, &[Node { op: Op::Run, body }]));
        }
        let plainer = plainer(*op).into_iter().map(|op| Node { op, ..node.clone() });
        let smaller = neighbours(body).into_iter().map(|body| Node { op: *op, body });
        // A component with no field is no shorter to write, and leans on a strict rule.
        let has_field = |node: &Node| node.fields().next().is_some();
        let smaller =
            smaller.filter(|it| !matches!(op, Op::Define(_)) || has_field(it) == has_field(node));
        found.extend(smaller.chain(plainer).map(|node| spliced(at, 1, &[node])));
    }
    found
}

fn plainer(op: Op) -> Vec<Op> {
    match op {
        Op::Add(Some(_), place) => vec![Op::Add(None, place)],
        Op::Borrow(_, name, who @ (Who::At(_) | Who::Held(_))) => vec![Op::Call(who, name)],
        Op::Setup(slot, assembly) if assembly != Assembly::Whole => {
            vec![Op::Setup(slot, Assembly::Whole)]
        }
        Op::NewSignal(slot, Some(_)) => vec![Op::NewSignal(slot, None)],
        Op::Listen(slot, channel, how, shown) => [
            slot.map(|_| Op::Listen(None, channel, how, shown)),
            (how != Listening::Connect).then_some(Op::Listen(
                slot,
                channel,
                Listening::Connect,
                shown,
            )),
            (shown != Shown::Nothing).then_some(Op::Listen(slot, channel, how, Shown::Nothing)),
        ]
        .into_iter()
        .flatten()
        .collect(),
        Op::Fire(channel, how) if how != Wrapping::Plain => {
            vec![Op::Fire(channel, Wrapping::Plain)]
        }
        Op::Try(Report::Position) => vec![Op::Try(Report::Success)],
        _ => Vec::new(),
    }
}
