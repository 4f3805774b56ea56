//! The statements to draw from. Names are few and lopsided, so that statements meet each other.

use std::fmt::Debug;

use luau_conform_runner::Profile;
use proptest::prelude::{BoxedStrategy, Just, Strategy};
use proptest::sample::{Select, select};

use super::model::Claim;
use super::probes::{PROBES, Subject};
use super::program::{
    CONNECTIONS, Channel, Listening, Literal, Name, Op, Place, Report, SETUPS, Shown, Side, Via,
    Watched, Who, Wrapping,
};

pub const COMPONENTS: [Name; 2] = ["game.mover", "game.health"];
pub const SIGNALS: [Name; 2] = ["bell", "horn"];
pub const EVENTS: [Name; 2] = ["onHit", "onHeal"];
pub const METHODS: [Name; 2] = ["poke", "nudge"];
pub const PLACES: [Place; 3] =
    [Place("hero", COMPONENTS[0]), Place("slime", COMPONENTS[0]), Place("hero", COMPONENTS[1])];
pub const NUMBERS: &[&str] = &["1", "2", "3", "4", "5", "0", "-7", "0.1", "1e300", "2 ^ 53 - 1"];
pub const BOOLEANS: &[&str] = &["true", "false"];
pub const STRINGS: &[&str] = &["\"axe\"", "\"2\""];
pub const SPECIAL_NUMBERS: &[&str] = &["0 / 0", "math.huge", "-math.huge", "-0"];

/// A kind of statement.
pub struct Dish {
    /// How often it is drawn in a step, in a function of a class, and in any other function.
    pub weights: [u32; 3],
    /// Without these nothing would show, so no program goes without them.
    pub is_staple: bool,
    pub op: BoxedStrategy<Op>,
}

fn dish(weights: [u32; 3], op: impl Strategy<Value = Op> + 'static) -> Dish {
    Dish { weights, is_staple: false, op: op.boxed() }
}

fn staple(weights: [u32; 3], op: impl Strategy<Value = Op> + 'static) -> Dish {
    Dish { is_staple: true, ..dish(weights, op) }
}

pub fn weighted<T: Clone + Debug>(choices: impl IntoIterator<Item = (usize, T)>) -> Select<T> {
    select(choices.into_iter().flat_map(|(times, it)| vec![it; times]).collect::<Vec<_>>())
}

fn mostly_first(names: [Name; 2]) -> Select<Name> {
    weighted([(4, names[0]), (1, names[1])])
}

pub fn place() -> Select<Place> {
    weighted([(4, PLACES[0]), (2, PLACES[1]), (2, PLACES[2])])
}

fn who(in_class: bool) -> Select<Who> {
    let this = if in_class { 16 } else { 0 };
    let [a, b, c] = PLACES.map(Who::At);
    weighted([(this, Who::This), (5, a), (2, b), (2, c), (3, Who::Held("held"))])
}

/// A field with a value, mostly one that fits.
fn assignment() -> Select<(Name, Literal)> {
    let values = |times, field, values: &'static [&str]| {
        values.iter().map(move |&value| (times, (field, Literal(value))))
    };
    let wrong = &["\"axe\"", "\"2\"", "nil", "{}", "0", "3", "true"];
    let fitting = [(4, "hp", NUMBERS), (2, "armor", NUMBERS), (8, "alive", BOOLEANS)];
    let odd =
        [(1, "hp", SPECIAL_NUMBERS), (1, "hp", wrong), (1, "alive", wrong), (1, "poke", BOOLEANS)];
    weighted(fitting.into_iter().chain(odd).flat_map(|(times, field, of)| values(times, field, of)))
}

fn channel(theme: &[Profile], in_class: bool) -> Select<Channel> {
    let mut vias = Vec::new();
    let mut offer = |profile, more: &[(usize, Via)]| {
        vias.extend(more.iter().filter(|_| theme.contains(&profile)))
    };
    offer(Profile::Signal, &[(4, Via::Signal(SIGNALS[0])), (1, Via::Signal(SIGNALS[1]))]);
    let [door, gate] = SETUPS;
    offer(
        Profile::Events,
        &[(8, Via::Setup(door)), (2, Via::Setup(gate)), (2, Via::Private(door))],
    );
    let [a, b, c] = PLACES.map(|place| Via::Instance(Who::At(place)));
    let this = (if in_class { 16 } else { 0 }, Via::Instance(Who::This));
    offer(Profile::Binding, &[this, (8, a), (3, b), (3, c), (1, Via::Instance(Who::Held("held")))]);
    offer(Profile::Binding, &[(2, Via::KeptFace), (3, Via::KeptEntry)]);
    // The strategy must not be empty, even where nothing draws a channel.
    vias.push((1, Via::KeptEntry));
    weighted(vias.into_iter().flat_map(|(times, via)| {
        [(5 * times, Channel(via, EVENTS[0])), (times, Channel(via, EVENTS[1]))]
    }))
}

/// The statements of the profiles in `theme`. `in_class` says whether there is a `self`.
pub fn menu(theme: &[Profile], in_class: bool, claim: &Claim) -> Vec<Dish> {
    let has = |profile| theme.contains(&profile);
    let function = || mostly_first(["task", "chore"]);
    let report = weighted([(1, Report::Nothing), (2, Report::Success), (1, Report::Position)]);
    let mut menu = vec![
        dish([3, 2, 1], report.prop_map(Op::Try)),
        dish(
            [0, 2, 4],
            weighted([(4, "\"boom\""), (1, "{}"), (1, "nil")]).prop_map(|it| Op::Fail(Literal(it))),
        ),
        dish([2, 2, 1], function().prop_map(Op::Store)),
        dish([3, 3, 2], function().prop_map(Op::Invoke)),
        dish([4, 2, 1], Just(Op::Spawn)),
        dish([0, 1, 3], Just(Op::Yield)),
        dish([0, 0, 2], Just(Op::Mark)),
        dish([2, 0, 1], weighted([(3, Op::Resume), (1, Op::Close)])),
        staple([1, 3, 6], select(&["one", "two", "three", "four"][..]).prop_map(Op::Say)),
        dish([1, 1, 0], Just(Op::Collect)),
        dish([3, 0, 0], Just(Op::Gone)),
    ];
    let fits = |subject| match subject {
        Subject::Instance | Subject::Destroyed | Subject::Load => has(Profile::Components),
        Subject::Class | Subject::Method => in_class,
        Subject::AnyCode | Subject::Script | Subject::TestCode => true,
        Subject::Signal | Subject::Connection => has(Profile::Signal),
        Subject::Events => has(Profile::Binding),
        _ => has(Profile::Events) || has(Profile::Binding),
    };
    let probes: Vec<_> =
        PROBES.iter().filter(|it| claim.covers(it.rule) && fits(it.subject)).collect();
    if !probes.is_empty() {
        let probe = (select(probes), who(in_class), channel(theme, in_class));
        menu.push(dish([6, 4, 3], probe.prop_map(|(probe, who, at)| Op::Probe(probe, who, at))));
    }
    if has(Profile::Components) {
        menu.extend(component_menu(in_class, has(Profile::Binding)));
    }
    if theme != [Profile::Components] {
        menu.extend(signal_menu(channel(theme, in_class)));
    }
    if let Some(events) = PROBES.iter().find(|it| it.subject == Subject::Events && fits(it.subject))
    {
        let source = (mostly_first(SIGNALS), place());
        menu.extend([
            dish([1, 2, 4], Just(Op::Probe(events, Who::This, Channel(Via::KeptEntry, "")))),
            dish([1, 1, 0], source.prop_map(|(slot, at)| Op::NewSignal(slot, Some(at.0)))),
        ]);
    }
    menu
}

fn component_menu(in_class: bool, has_events: bool) -> Vec<Dish> {
    let who = || who(in_class);
    let field = || weighted([(8, "hp"), (5, "armor"), (4, "alive"), (1, "Zeal"), (1, "poke")]);
    let method = || mostly_first(METHODS);
    let slot = weighted([(2, None), (1, Some("held"))]);
    // With events about, methods are what fires them.
    let (calls, fields) = if has_events { (14, 2) } else { (3, 8) };
    vec![
        staple([5, 2, 2], (slot, place()).prop_map(|(slot, place)| Op::Add(slot, place))),
        staple([fields, fields, 1], (who(), field()).prop_map(|(who, field)| Op::Read(who, field))),
        staple(
            [fields, fields, 1],
            (who(), assignment()).prop_map(|(who, (field, value))| Op::Write(who, field, value)),
        ),
        staple([calls, 2, 2], (who(), method()).prop_map(|(who, name)| Op::Call(who, name))),
        dish([2, 1, 0], (place(), field()).prop_map(|(place, field)| Op::HostRead(place, field))),
        dish(
            [2, 1, 0],
            (place(), assignment())
                .prop_map(|(at, (field, value))| Op::HostWrite(at, field, value)),
        ),
        dish([3, 1, 2], place().prop_map(Op::Remove)),
        dish([3, 1, 2], place().prop_map(|place| Op::Destroy(place.0))),
        dish([4, 2, 0], who().prop_map(|who| Op::Hold("held", who))),
        dish([2, 1, 0], (who(), who()).prop_map(|(one, other)| Op::Same(one, other))),
        dish([1, 1, 0], place().prop_map(Op::Has)),
        dish([2, 0, 0], mostly_first(COMPONENTS).prop_map(Op::Layout)),
        dish([1, 1, 1], mostly_first(COMPONENTS).prop_map(Op::Define)),
        dish([1, 0, 0], Just(Op::Register(COMPONENTS[1]))),
        dish([2, 0, 0], who().prop_map(|who| Op::Watch(Watched::Instance(who)))),
        dish(
            [1, 1, 0],
            (who(), method(), who()).prop_map(|(from, name, who)| Op::Borrow(from, name, who)),
        ),
        dish([0, 2, 0], Just(Op::CallThroughClass(METHODS[1]))),
        dish(
            [1, 0, 0],
            (who(), method()).prop_map(|(who, name)| Op::StoreMethod("task", who, name)),
        ),
    ]
}

fn signal_menu(channel: Select<Channel>) -> Vec<Dish> {
    use Listening::{Connect, Once, Twice};
    let channel = || channel.clone();
    let shown = || weighted([(8, Shown::Values), (2, Shown::Nothing), (1, Shown::Count)]);
    let slot = weighted([(2, None), (3, Some(CONNECTIONS[0])), (1, Some(CONNECTIONS[1]))]);
    let listening = (slot, channel(), weighted([(8, Connect), (4, Once), (1, Twice)]), shown());
    let odd_wrappings =
        [Wrapping::Bare, Wrapping::BehindMetatable, Wrapping::InspectedLater, Wrapping::Watched];
    let keeping = (channel(), select(&[Side::Facade, Side::Emitter][..]));
    vec![
        staple(
            [12, 3, 3],
            listening.prop_map(|(slot, on, how, shown)| Op::Listen(slot, on, how, shown)),
        ),
        staple([14, 16, 5], channel().prop_map(|channel| Op::Fire(channel, Wrapping::Plain))),
        dish(
            [3, 2, 0],
            (channel(), select(odd_wrappings.to_vec())).prop_map(|(on, how)| Op::Fire(on, how)),
        ),
        staple([1, 1, 5], (channel(), shown()).prop_map(|(on, shown)| Op::Wait(on, shown))),
        dish([4, 1, 4], mostly_first(CONNECTIONS).prop_map(Op::Disconnect)),
        dish([2, 0, 2], channel().prop_map(Op::DisconnectAll)),
        dish([1, 2, 0], keeping.clone().prop_map(|(on, side)| Op::KeepFace(on, side))),
        dish([2, 3, 0], keeping.prop_map(|(on, side)| Op::KeepEntry(on, side))),
        dish([0, 0, 4], select(&[1, 10, 100][..]).prop_map(Op::Tally)),
        dish([2, 0, 0], Just(Op::Total)),
        dish([1, 0, 0], channel().prop_map(|on| Op::Watch(Watched::Disconnected(on)))),
        dish(
            [1, 0, 0],
            (channel(), select(&[Connect, Once][..]))
                .prop_map(|(on, how)| Op::Watch(Watched::Handler(on, how))),
        ),
    ]
}
