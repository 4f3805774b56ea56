//! The steps of a program: an opening that makes things, a random middle, and a look at what is left.

use luau_conform_runner::Profile::{Binding, Components, Events, Signal};

use super::Author;
use super::menu::Position;
use super::names::{BOOLEANS, BOOM, EVENTS, FUNCTIONS, METHODS, NUMBERS, SIGNALS, SPECIAL_NUMBERS};
use crate::fuzz::program::{
    APPLY, Assembly, Channel, Listening, Literal, Node, Op, Quirk, Report, SETUPS, Shown, Side,
    Via, Who, Wrapping,
};

const OWN_EVENT: Channel = Channel(Via::Instance(Who::This), EVENTS[0]);

fn run(body: impl IntoIterator<Item = Node>) -> Node {
    Node { op: Op::Run, body: body.into_iter().collect() }
}

impl Author<'_> {
    pub(super) fn steps(&mut self) -> Vec<Node> {
        let mut steps = vec![self.make_signals()];
        let mut loads = 0;
        if self.has(Components) {
            steps.extend(self.make_components());
            loads = self.pick(&[0, 8, 25]);
        }
        for _ in 0..self.draw(4..16) {
            steps.push(if self.chance(loads / 6) {
                let earlier = steps.iter().rfind(|step| matches!(step.op, Op::Load(_)));
                earlier.expect("the opening has a load").clone()
            } else if self.chance(loads) {
                let script = self.pick(&[0, 0, 0, 1]);
                self.load(script, 60)
            } else if self.has(Components) && self.chance(4) {
                Op::HostAdd(self.draw(self.theme.cast.place())).into()
            } else {
                run(self.statements(Position::Step, &[1, 1, 2, 3, 5]))
            });
        }
        // Each has a step to itself, since it may raise.
        steps.extend(self.last_looks().into_iter().map(|look| run([look])));
        steps
    }

    fn make_signals(&mut self) -> Node {
        let mut body = Vec::new();
        if self.has(Signal) {
            for (slot, entity) in SIGNALS.into_iter().zip([0, self.pick(&[0, 1])]) {
                let source = self.has(Binding).then_some(self.theme.cast.entities[entity]);
                body.push(Op::NewSignal(slot, source).into());
            }
        }
        if self.has(Events) {
            use Assembly::{FromParts, SchemaChangedLater, Synced, Twins, Whole};
            let odd = self.pick(&[Whole, Whole, FromParts, Twins, Synced, SchemaChangedLater]);
            for (slot, assembly) in [(SETUPS[0], Whole), (SETUPS[1], Whole), (SETUPS[0], odd)] {
                body.push(Node { op: Op::Setup(slot, assembly), body: self.events() });
            }
        }
        // A callback, for methods to call.
        body.push(self.complete(Op::Store(FUNCTIONS[0]), Position::Step));
        run(body)
    }

    fn make_components(&mut self) -> Vec<Node> {
        let scripts = self.pick(&[1, 2, 2]);
        let mut steps: Vec<_> = (0..scripts).map(|script| self.load(script, 15)).collect();
        let pins = if self.has(Binding) { self.pick(&[0, 100, 100]) } else { 0 };
        let places = self.theme.cast.places();
        for &place in &places[..self.pick(&[1, 2, 3, 3])] {
            let (who, event) = (Who::At(place), EVENTS[0]);
            let listen = Op::Listen(
                None,
                Channel(Via::Instance(who), event),
                Listening::Connect,
                Shown::Values,
            );
            steps.push(run([Op::Add(None, place).into()]));
            let mut body = Vec::from_iter(self.maybe(pins, Op::Pin(who)));
            if self.has(Binding) && self.chance(65) {
                body.push(self.complete(listen, Position::Step));
            }
            steps.push(run(body));
        }
        steps
    }

    fn last_looks(&mut self) -> Vec<Node> {
        let mut looks = Vec::from_iter(self.maybe(50, Op::Resume));
        let mut vias = Vec::new();
        if self.has(Components) {
            looks.extend(self.theme.cast.components.map(|name| Op::Layout(name).into()));
            for who in self.theme.cast.places().map(Who::At) {
                let field = self.pick(&["armor", "alive", METHODS[0]]);
                looks.extend(["hp", field].map(|field| Op::Read(who, field).into()));
                looks.push(Op::Call(who, METHODS[0]).into());
            }
        }
        vias.extend(SIGNALS.map(Via::Signal).into_iter().filter(|_| self.has(Signal)));
        vias.extend(SETUPS.map(Via::Setup).into_iter().filter(|_| self.has(Events)));
        vias.extend(self.has(Binding).then_some(Via::KeptEntry));
        looks.extend(vias.iter().map(|&via| self.guarded_fire(Channel(via, EVENTS[0]))));
        looks.extend([Op::Invoke(FUNCTIONS[0]).into(), Op::Gone.into()]);
        looks.extend((!vias.is_empty()).then(|| Op::Total.into()));
        looks
    }

    /// A script defines the component of the same number. With some chance it may also go wrong.
    fn load(&mut self, script: usize, percent_risky: u32) -> Node {
        let cast = self.theme.cast;
        let risk = u32::from(self.chance(percent_risky));
        let mut body = Vec::new();
        for (component, percent) in
            [(script, 100 - 12 * risk), (1 - script, 20 * risk), (script, 4 * risk)]
        {
            if self.chance(percent) {
                body.push(Node {
                    op: Op::Define(cast.components[component]),
                    body: self.class(risk),
                });
            }
        }
        let mut extras =
            self.statements(Position::Step, if risk == 0 { &[0] } else { &[0, 0, 1, 3] });
        if self.chance(20 * risk) {
            let component = self.pick(&cast.components);
            let define = self.complete(Op::Define(component), Position::Step);
            extras.push(Node { op: Op::Try(Report::Success), body: vec![define] });
        }
        if self.chance(25) {
            // A helper, for methods to call.
            let slot = self.pick(&FUNCTIONS);
            extras.push(self.complete(Op::Store(slot), Position::Step));
        }
        let place = self.draw(cast.place());
        extras.extend(self.maybe(10, Op::Add(None, place)));
        extras.extend(self.maybe(10, Op::Layout(place.1)));
        extras.extend(self.maybe(14 * risk, Op::Fail(Literal(BOOM))));
        extras.extend(self.maybe(4 * risk, Op::SyntaxError));
        for extra in extras {
            body.insert(self.pick(&[0, body.len(), body.len()]), extra);
        }
        Node { op: Op::Load(cast.scripts[script]), body }
    }

    /// `risk` is 1 if a default may be bad, and else 0.
    fn class(&mut self, risk: u32) -> Vec<Node> {
        let bad = &["\"axe\"", "\"2\"", "{}", "print"];
        let mut parts = self.fields(&[
            (88, "hp", NUMBERS),
            (60, "armor", NUMBERS),
            (65, "alive", BOOLEANS),
            (10, "Zeal", NUMBERS),
            (6, "hp", BOOLEANS),
            (2, "hp", SPECIAL_NUMBERS),
            (4, METHODS[0], BOOLEANS),
            (8 * risk, "armor", bad),
            (5 * risk, "Zeal", bad),
        ]);
        if self.has(Binding) {
            parts.extend(self.events());
        }
        self.in_class = true;
        for (percent, name) in [(55, "Awake"), (90, METHODS[0]), (50, METHODS[1])] {
            if self.chance(percent) {
                parts
                    .push(Node { op: Op::Function(name), body: self.method_body(name == "Awake") });
            }
        }
        self.in_class = false;
        parts.extend(self.maybe(60, Op::Function(APPLY)));
        parts.extend(self.maybe(6, Op::Quirk(Quirk::InheritedMethods)));
        parts.extend(self.maybe(4, Op::Quirk(Quirk::DefaultsChangedLater)));
        parts.extend(self.maybe(2, Op::Quirk(Quirk::AwakeIsNumber)));
        parts
    }

    fn method_body(&mut self, is_awake: bool) -> Vec<Node> {
        if !self.has(Binding) {
            return self.statements(Position::Called, &[1, 2, 3]);
        }
        let mut body = self.statements(Position::Called, &[0, 1, 1, 2]);
        let function = self.pick(&FUNCTIONS);
        body.extend(self.maybe(30, Op::Invoke(function)));
        if is_awake {
            body.splice(..0, self.maybe(40, Op::Pin(Who::This)));
            body.extend(self.maybe(30, Op::KeepEntry(OWN_EVENT, Side::Emitter)));
        } else if self.chance(70) {
            body.push(self.complete(Op::Fire(OWN_EVENT, Wrapping::Plain), Position::Called));
        }
        body
    }

    fn events(&mut self) -> Vec<Node> {
        let mut events = Vec::new();
        for (percent, name) in [(94, EVENTS[0]), (70, EVENTS[1])] {
            if self.chance(percent) {
                events.push(self.complete(Op::Event(name), Position::Step));
            }
        }
        events
    }
}
