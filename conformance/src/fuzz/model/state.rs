//! What the model keeps track of. Things are never deleted, so an index is a lasting handle.

use std::collections::{BTreeMap, BTreeSet};

use luau_conform_runner::case::Expectation;

use super::{Claim, RuleId};
use crate::fuzz::program::{Kind, Name, Node, Place, Shown, Side};

pub type Kinds = BTreeMap<Name, Kind>;

#[derive(Default)]
pub struct Model<'p> {
    pub claim: Claim,
    pub rules: BTreeSet<RuleId>,
    pub undecided: BTreeSet<*const Node>,
    pub performed: usize,

    /// Counted from 1.
    pub step: usize,
    pub expectation: Expectation,
    /// From here on, the step would show whether dispatch is deferred.
    pub has_fired: bool,
    /// Whether a fire with several listeners is under way, so that their order could show.
    pub is_crowded: bool,
    pub load: Option<Load>,
    pub thread: Thread<'p>,
    /// How many threads are running, the outermost included.
    pub depth: usize,
    pub awakes_running: usize,
    pub threads_made: usize,
    pub suspended: BTreeMap<usize, Thread<'p>>,

    pub chunks: Vec<Chunk>,
    pub classes: Vec<Class<'p>>,
    /// The class that is in force for each component name.
    pub defined: BTreeMap<Name, usize>,
    /// Names whose state follows from this rule alone.
    pub doubted: BTreeMap<Name, RuleId>,
    pub rows: Vec<Row>,
    pub faces: Vec<Faces>,
    pub signals: Vec<Signal>,
    pub listeners: Vec<Listener<'p>>,
    pub shared: Shared<'p>,
}

/// What the program has put in `shared`.
#[derive(Default)]
pub struct Shared<'p> {
    pub instances: BTreeMap<Name, Handle>,
    pub functions: BTreeMap<Name, (&'p Node, Scope)>,
    pub signals: BTreeMap<Name, usize>,
    pub setups: BTreeMap<Name, usize>,
    pub connections: BTreeMap<Name, usize>,
    pub faces: BTreeMap<Side, usize>,
    pub entries: BTreeMap<Side, usize>,
    pub thread: Option<Marked>,
    /// With the step in which the watch began.
    pub watched: Option<(Garbage, usize)>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Marked {
    Unfinished(usize),
    FinishedHandler,
}

#[derive(Clone, Copy)]
pub enum Garbage {
    Row(usize),
    Listener(usize),
    Argument,
}

pub struct Chunk {
    pub script: Option<Name>,
    pub step: usize,
    /// Whether its script has been loaded since, or its own load failed.
    pub is_stale: bool,
}

pub struct Load {
    pub script: Name,
    pub defined: BTreeMap<Name, usize>,
}

#[derive(Default)]
pub struct Class<'p> {
    /// None for the host.
    pub owner: Option<Name>,
    pub chunk: usize,
    pub fields: Kinds,
    pub events: BTreeMap<Name, Kinds>,
    pub functions: BTreeMap<Name, &'p Node>,
    pub has_number_for_awake: bool,
    pub is_replacement: bool,
}

/// One component of one entity.
#[derive(Default)]
pub struct Row {
    pub place: Place,
    pub class: usize,
    pub faces: usize,
    /// Once it is destroyed, how many rows there were by then.
    pub destroyed_at: Option<usize>,
    /// Fields that a reload added, and nothing has written since.
    pub unwritten: BTreeSet<Name>,
    pub has_failed_awake: bool,
    pub is_migrated: bool,
    pub is_pinned: bool,
    /// Whether anything in Luau may refer to its instance.
    pub is_referenced: bool,
}

/// An instance, and the step in which the program got it.
#[derive(Clone, Copy)]
pub struct Handle {
    pub row: usize,
    pub step: usize,
}

/// The signal of each event in a setup.
pub struct Faces {
    pub signals: BTreeMap<Name, usize>,
    pub row: Option<usize>,
}

#[derive(Default)]
pub struct Signal {
    pub event: Name,
    pub members: Kinds,
    pub entity: Option<Name>,
    pub row: Option<usize>,
    pub fires_running: usize,
    pub was_cleared: bool,
    pub torn_down_by: Option<RuleId>,
}

#[derive(Clone, Copy)]
pub struct Listener<'p> {
    pub signal: usize,
    pub callee: Callee<'p>,
    pub is_once: bool,
    pub is_connected: bool,
    /// The row whose code was running when it began to listen.
    pub made_by: Option<usize>,
}

#[derive(Clone, Copy)]
pub enum Callee<'p> {
    Handler(&'p Node, Scope),
    Waiter(usize),
}

/// What a function can see.
#[derive(Clone, Copy, Default)]
pub struct Scope {
    pub chunk: usize,
    pub class: Option<usize>,
    pub this: Option<Handle>,
    pub binding: Binding,
    pub has_checked_payload: bool,
}

/// Whose emitter `events` is in a function.
#[derive(Clone, Copy, Default)]
pub enum Binding {
    #[default]
    Unbound,
    Method(usize),
    Closure(usize),
    /// A closure that a helper made under a method could count as either.
    Unclear,
}

impl Binding {
    pub fn row(self) -> Option<usize> {
        match self {
            Self::Method(row) | Self::Closure(row) => Some(row),
            Self::Unbound | Self::Unclear => None,
        }
    }
}

#[derive(Default)]
pub struct Thread<'p> {
    pub id: usize,
    pub kind: ThreadKind,
    pub frames: Vec<Frame<'p>>,
    pub resumer: Resumer,
    pub was_resumed_by_script: bool,
    /// If it is suspended in a wait, what that will print.
    pub waiting: Option<Shown>,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum ThreadKind {
    #[default]
    Main,
    Awake,
    Handler,
    Coroutine,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Resumer {
    #[default]
    Creator,
    Fire,
    Script,
}

pub struct Frame<'p> {
    pub function: &'p Node,
    pub rest: std::slice::Iter<'p, Node>,
    pub scope: Scope,
}
