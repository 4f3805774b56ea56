//! The kinds of statement, and how often each is drawn.

use luau_conform_runner::Profile::{self, Binding, Components, Events, Signal};
use proptest::prelude::{BoxedStrategy, Just, Strategy};
use proptest::sample::{Select, select};

use super::names::{
    BOOLEANS, BOOM, Cast, EVENTS, FUNCTIONS, HELD, METHODS, NUMBERS, SIGNALS, SPECIAL_NUMBERS,
    Values, mostly_first, weighted,
};
use crate::fuzz::model::Claim;
use crate::fuzz::probes::{PROBES, Subject};
use crate::fuzz::program::{
    CONNECTIONS, Channel, Listening, Literal, Name, Op, Report, SETUPS, Shown, Side, Via, Watched,
    Who, Wrapping,
};

/// Where a statement stands.
#[derive(Clone, Copy)]
pub enum Position {
    Step,
    /// In a function that is called.
    Called,
    /// In a handler or a coroutine.
    Thread,
}

/// A kind of statement.
pub struct Choice {
    /// One for each [`Position`].
    pub weights: [u32; 3],
    /// Without these nothing would show, so no program goes without them.
    pub is_essential: bool,
    pub op: BoxedStrategy<Op>,
}

/// The statements of some profiles.
pub struct Menu {
    pub choices: Vec<Choice>,
    pub wait: BoxedStrategy<Op>,
    profiles: &'static [Profile],
    cast: &'static Cast,
    has_self: bool,
}

impl Menu {
    pub fn new(
        profiles: &'static [Profile],
        cast: &'static Cast,
        has_self: bool,
        claim: &Claim,
    ) -> Self {
        let wait = Just(Op::Yield).boxed();
        let mut menu = Self { choices: Vec::new(), wait, profiles, cast, has_self };
        menu.offer_control();
        menu.offer_probes(claim);
        if menu.has(Components) {
            menu.offer_components();
            menu.offer_methods();
        }
        if profiles != [Components] {
            menu.offer_signals();
        }
        menu
    }

    pub fn has(&self, profile: Profile) -> bool {
        self.profiles.contains(&profile)
    }

    fn offer(&mut self, weights: [u32; 3], op: impl Strategy<Value = Op> + 'static) {
        self.choices.push(Choice { weights, is_essential: false, op: op.boxed() });
    }

    fn insist(&mut self, weights: [u32; 3], op: impl Strategy<Value = Op> + 'static) {
        self.choices.push(Choice { weights, is_essential: true, op: op.boxed() });
    }

    fn offer_control(&mut self) {
        let report = weighted([(1, Report::Nothing), (2, Report::Success), (1, Report::Position)]);
        let error = weighted([(4, BOOM), (1, "{}"), (1, "nil")]).prop_map(Literal);
        self.insist([1, 3, 6], select(&["one", "two", "three", "four"][..]).prop_map(Op::Say));
        self.offer([3, 2, 1], report.prop_map(Op::Try));
        self.offer([0, 2, 4], error.prop_map(Op::Fail));
        self.offer([2, 2, 1], mostly_first(FUNCTIONS).prop_map(Op::Store));
        self.offer([3, 4, 2], mostly_first(FUNCTIONS).prop_map(Op::Invoke));
        self.offer([5, 2, 1], Just(Op::Spawn));
        self.offer([0, 1, 3], Just(Op::Yield));
        self.offer([3, 0, 1], weighted([(3, Op::Resume), (1, Op::Close)]));
        self.offer([2, 1, 0], Just(Op::Collect));
        self.offer([2, 0, 0], Just(Op::Gone));
    }

    fn offer_probes(&mut self, claim: &Claim) {
        let fits = |subject| match subject {
            Subject::AnyCode | Subject::Script | Subject::TestCode => true,
            Subject::Instance | Subject::Destroyed | Subject::Load => self.has(Components),
            Subject::Class | Subject::Method => self.has_self,
            Subject::Signal | Subject::Connection | Subject::Scratch => self.has(Signal),
            _ => self.has(Events) || self.has(Binding),
        };
        let probes = PROBES.iter().filter(|it| it.rules().all(|rule| claim.covers(rule)));
        let probes: Vec<_> = probes.filter(|it| fits(it.subject)).collect();
        if !probes.is_empty() {
            let probe = (select(probes), self.who(), self.channel());
            self.offer([8, 4, 3], probe.prop_map(|(probe, who, on)| Op::Probe(probe, who, on)));
        }
        if self.has(Binding) {
            self.offer([1, 4, 4], Just(Op::SeesEvents));
        }
    }

    fn offer_components(&mut self) {
        let Cast { components, .. } = *self.cast;
        let (place, who) = (self.cast.place(), self.who());
        let (place, who) = (|| place.clone(), || who.clone());
        let field = || weighted([(8, "hp"), (5, "armor"), (4, "alive"), (1, "Zeal"), (1, "poke")]);
        let slot = weighted([(2, None), (1, Some(HELD))]);
        let access = if self.has(Binding) { [2, 2, 1] } else { [8, 8, 1] };
        let write = |(who, (field, value))| Op::Write(who, field, value);
        let host_write = |(place, (field, value))| Op::HostWrite(place, field, value);
        self.insist([4, 2, 2], (slot, place()).prop_map(|(slot, place)| Op::Add(slot, place)));
        self.insist(access, (who(), field()).prop_map(|(who, field)| Op::Read(who, field)));
        self.insist(access, (who(), assignment()).prop_map(write));
        self.offer([2, 1, 0], (place(), field()).prop_map(|(at, field)| Op::HostRead(at, field)));
        self.offer([2, 1, 0], (place(), assignment()).prop_map(host_write));
        self.offer([3, 1, 3], place().prop_map(Op::Remove));
        self.offer([3, 1, 3], place().prop_map(|place| Op::Destroy(place.0)));
        self.offer([4, 2, 0], who().prop_map(|who| Op::Hold(HELD, who)));
        self.offer([2, 1, 0], (who(), who()).prop_map(|(one, other)| Op::Same(one, other)));
        self.offer([1, 1, 0], place().prop_map(Op::Has));
        self.offer([2, 0, 0], mostly_first(components).prop_map(Op::Layout));
        self.offer([1, 1, 1], select(components.to_vec()).prop_map(Op::Define));
        self.offer([1, 0, 0], Just(Op::Register(components[1])));
        self.offer([2, 0, 0], who().prop_map(|who| Op::Watch(Watched::Instance(who))));
    }

    fn offer_methods(&mut self) {
        let method = (self.who(), mostly_first(METHODS));
        let borrow = |((lender, name), who)| Op::Borrow(lender, name, who);
        // With events about, methods are what fires them.
        let calls = if self.has(Binding) { [14, 3, 3] } else { [3, 2, 2] };
        self.insist(calls, method.clone().prop_map(|(who, name)| Op::Call(who, name)));
        self.offer([1, 1, 0], (method.clone(), self.who()).prop_map(borrow));
        let callback = weighted([(2, Some(FUNCTIONS[0])), (1, None)]);
        self.offer([3, 1, 0], (self.who(), callback).prop_map(|(who, slot)| Op::Apply(who, slot)));
        self.offer([0, 2, 0], Just(Op::CallThroughClass(METHODS[1])));
        self.offer([1, 0, 0], method.prop_map(|(who, it)| Op::StoreMethod(FUNCTIONS[0], who, it)));
    }

    fn offer_signals(&mut self) {
        use Listening::{Connect, Once, Twice};
        use Wrapping::{Bare, BehindMetatable, InspectedLater, Plain, Reused};
        let channel = self.channel();
        let channel = || channel.clone();
        let shown = || weighted([(8, Shown::Values), (3, Shown::Nothing), (1, Shown::Count)]);
        let slot = weighted([(2, None), (3, Some(CONNECTIONS[0])), (1, Some(CONNECTIONS[1]))]);
        let listen = (slot, channel(), weighted([(8, Connect), (4, Once), (1, Twice)]), shown());
        let odd =
            select(&[Bare, BehindMetatable, InspectedLater, Reused, Reused, Wrapping::Watched][..]);
        let keep = (channel(), select(&[Side::Facade, Side::Emitter][..]));
        let watch = (channel(), select(&[Connect, Once][..]));
        self.wait = (channel(), shown()).prop_map(|(on, shown)| Op::Wait(on, shown)).boxed();
        self.insist(
            [12, 3, 3],
            listen.prop_map(|(at, on, how, shown)| Op::Listen(at, on, how, shown)),
        );
        self.insist([14, 12, 5], channel().prop_map(|on| Op::Fire(on, Plain)));
        self.offer([4, 2, 0], (channel(), odd).prop_map(|(on, how)| Op::Fire(on, how)));
        self.offer([1, 1, 4], self.wait.clone());
        self.offer([4, 1, 4], mostly_first(CONNECTIONS).prop_map(Op::Disconnect));
        self.offer([2, 0, 2], channel().prop_map(Op::DisconnectAll));
        self.offer([1, 2, 0], keep.clone().prop_map(|(on, side)| Op::KeepFace(on, side)));
        self.offer([2, 3, 0], keep.prop_map(|(on, side)| Op::KeepEntry(on, side)));
        self.offer([0, 0, 5], select(&[1, 10, 100][..]).prop_map(Op::Tally));
        self.offer([1, 0, 0], Just(Op::Total));
        self.offer([1, 0, 0], channel().prop_map(|on| Op::Watch(Watched::Disconnected(on))));
        self.offer([1, 0, 0], watch.prop_map(|(on, how)| Op::Watch(Watched::Handler(on, how))));
    }

    fn who(&self) -> Select<Who> {
        let [a, b, c] = self.cast.places().map(Who::At);
        let this = if self.has_self { 16 } else { 0 };
        weighted([(this, Who::This), (5, a), (2, b), (2, c), (3, Who::Held(HELD))])
    }

    fn channel(&self) -> Select<Channel> {
        let [a, b, c] = self.cast.places().map(|place| Via::Instance(Who::At(place)));
        let vias = [
            (Signal, 8, Via::Signal(SIGNALS[0])),
            (Signal, 2, Via::Signal(SIGNALS[1])),
            (Events, 8, Via::Setup(SETUPS[0])),
            (Events, 2, Via::Setup(SETUPS[1])),
            (Events, 2, Via::Private(SETUPS[0])),
            (Binding, if self.has_self { 12 } else { 0 }, Via::Instance(Who::This)),
            (Binding, 8, a),
            (Binding, 3, b),
            (Binding, 3, c),
            (Binding, 1, Via::Instance(Who::Held(HELD))),
            (Binding, 2, Via::KeptFace),
            (Binding, 2, Via::KeptEntry),
        ];
        let vias = vias.into_iter().filter(|it| self.has(it.0)).map(|(_, times, via)| (times, via));
        weighted(vias.chain([(1, Via::KeptEntry)]).flat_map(|(times, via)| {
            [(6 * times, Channel(via, EVENTS[0])), (times, Channel(via, EVENTS[1]))]
        }))
    }
}

/// A field with a value, mostly one that fits.
fn assignment() -> Select<(Name, Literal)> {
    const WRONG: Values = &["\"axe\"", "\"2\"", "nil", "{}", "0", "3", "true"];
    let kinds = [
        (4, "hp", NUMBERS),
        (2, "armor", NUMBERS),
        (8, "alive", BOOLEANS),
        (3, "hp", SPECIAL_NUMBERS),
        (1, "hp", WRONG),
        (1, "alive", WRONG),
        (1, "poke", BOOLEANS),
    ];
    weighted(kinds.into_iter().flat_map(|(times, field, values)| {
        values.iter().map(move |&value| (times, (field, Literal(value))))
    }))
}
