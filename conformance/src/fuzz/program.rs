//! What the fuzzer generates: a tree of operations over a few shared names.
//!
//! Any tree is a program. The model cuts out what makes no sense, or what the level leaves open.

use super::probes::Probe;

/// The name of a script, entity, component, field, method or event, or of a slot in `shared`.
pub type Name = &'static str;

/// The method that calls its first argument with the others.
pub const APPLY: Name = "apply";
pub const SETUPS: [Name; 2] = ["door", "gate"];
pub const CONNECTIONS: [Name; 2] = ["link", "spare"];

/// An operation, with the statements or declarations inside it.
#[derive(Clone, Debug)]
pub struct Node {
    pub op: Op,
    pub body: Vec<Node>,
}

#[derive(Clone, Copy, Debug)]
pub enum Op {
    // Steps.
    Load(Name),
    Run,
    HostAdd(Place),

    // The parts of a `Define`, `Setup`, `Event` or `Fire`.
    Field(Name, Literal),
    Event(Name),
    Function(Name),
    Quirk(Quirk),

    // Components. A leading name is the slot that keeps the result.
    Define(Name),
    Register(Name),
    Layout(Name),
    Add(Option<Name>, Place),
    Has(Place),
    Remove(Place),
    Destroy(Name),
    Hold(Name, Who),
    /// Keeps an instance from ever being collected.
    Pin(Who),
    Same(Who, Who),
    Read(Who, Name),
    Write(Who, Name, Literal),
    HostRead(Place, Name),
    HostWrite(Place, Name, Literal),

    // Functions.
    Call(Who, Name),
    /// Reads a method through one instance, and gives it another as `self`.
    Borrow(Who, Name, Who),
    CallThroughClass(Name),
    /// Passes a stored function to [`APPLY`], or else values to give back.
    Apply(Who, Option<Name>),
    StoreMethod(Name, Who, Name),
    /// A closure, a helper or a callback, depending on where it stands.
    Store(Name),
    Invoke(Name),

    // Signals and events.
    /// The second name is the entity that is its source.
    NewSignal(Name, Option<Name>),
    Setup(Name, Assembly),
    KeepFace(Channel, Side),
    KeepEntry(Channel, Side),
    Listen(Option<Name>, Channel, Listening, Shown),
    Wait(Channel, Shown),
    Fire(Channel, Wrapping),
    Disconnect(Name),
    DisconnectAll(Channel),

    // Control.
    Try(Report),
    Fail(Literal),
    SyntaxError,
    Spawn,
    Yield,
    /// Notes the running coroutine, for `Resume` and `Close`.
    Mark,
    Resume,
    Close,

    // Observation.
    Say(Name),
    /// Adds to a sum, which tells who ran without telling in what order.
    Tally(u32),
    Total,
    SeesEvents,
    Collect,
    Watch(Watched),
    /// Shows that what was watched is collected.
    Gone,
    Probe(&'static Probe, Who, Channel),
}

/// An entity and a component.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Place(pub Name, pub Name);

/// A way to an instance.
#[derive(Clone, Copy, Debug)]
pub enum Who {
    This,
    At(Place),
    Held(Name),
}

/// A way to a signal, and the event to take if that leads to a face.
#[derive(Clone, Copy, Debug)]
pub struct Channel(pub Via, pub Name);

#[derive(Clone, Copy, Debug)]
pub enum Via {
    Signal(Name),
    Private(Name),
    Setup(Name),
    /// Its facade. The emitter is the global `events`, whoever's that is.
    Instance(Who),
    KeptFace,
    KeptEntry,
}

impl Via {
    /// Whether it gives the Signal itself, and not an entry.
    pub fn is_raw(self) -> bool {
        matches!(self, Self::Signal(_) | Self::Private(_))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Side {
    Facade,
    Emitter,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Quirk {
    InheritedMethods,
    DefaultsChangedLater,
    AwakeIsNumber,
}

/// How the three faces are built.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Assembly {
    Whole,
    FromParts,
    /// Fills both slots from one schema.
    Twins,
    Synced,
    SchemaChangedLater,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Listening {
    Connect,
    Once,
    Twice,
}

/// What a listener prints of a fire.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shown {
    Nothing,
    Values,
    Count,
}

/// How a fire passes its values.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Wrapping {
    Plain,
    /// With no table around them.
    Bare,
    BehindMetatable,
    InspectedLater,
    /// In the table that earlier fires used.
    Reused,
    /// Followed by a table that is watched.
    Watched,
}

/// What is printed of a `pcall`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Report {
    Nothing,
    Success,
    Position,
}

/// What a weak table is given to hold.
#[derive(Clone, Copy, Debug)]
pub enum Watched {
    Instance(Who),
    Handler(Channel, Listening),
    Disconnected(Channel),
}

/// A value, as Luau spells it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Literal(pub &'static str);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Number,
    Boolean,
    String,
    Nil,
    /// A table or a function.
    Object,
    Reference,
}

impl Literal {
    pub fn kind(self) -> Kind {
        match self.0 {
            "true" | "false" => Kind::Boolean,
            "nil" => Kind::Nil,
            "{}" | "print" => Kind::Object,
            text if text.contains('"') => Kind::String,
            _ => Kind::Number,
        }
    }

    pub fn is_special_number(self) -> bool {
        matches!(self.0, "0 / 0" | "math.huge" | "-math.huge" | "-0")
    }

    /// Whether a lenient engine might convert it to `kind`.
    pub fn is_coercible_to(self, kind: Kind) -> bool {
        matches!(self.0, "nil" | "0" | "-0" | "\"2\"")
            || (self.kind(), kind) == (Kind::Number, Kind::String)
    }
}

impl From<Op> for Node {
    fn from(op: Op) -> Self {
        Self { op, body: Vec::new() }
    }
}

impl Node {
    /// Its `Field` parts, in order.
    pub fn fields(&self) -> impl Iterator<Item = (Name, Literal)> {
        self.body.iter().filter_map(|part| match part.op {
            Op::Field(name, value) => Some((name, value)),
            _ => None,
        })
    }

    /// Its `Event` parts.
    pub fn events(&self) -> impl Iterator<Item = (Name, &Self)> {
        self.body.iter().filter_map(|part| match part.op {
            Op::Event(name) => Some((name, part)),
            _ => None,
        })
    }

    pub fn has_quirk(&self, quirk: Quirk) -> bool {
        self.body.iter().any(|part| matches!(part.op, Op::Quirk(it) if it == quirk))
    }
}
