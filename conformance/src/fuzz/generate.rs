//! Draws programs. Each has a theme, and its own taste among the theme's statements: a few kinds in
//! quantity find more than a little of everything does.

use luau_conform_runner::{Profile, Profiles};
use proptest::prelude::Strategy;
use proptest::sample::select;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;

use super::menu::{
    BOOLEANS, COMPONENTS, Dish, EVENTS, METHODS, NUMBERS, PLACES, SIGNALS, SPECIAL_NUMBERS,
    STRINGS, menu, place,
};
use super::model::Claim;
use super::program::{
    Assembly, Channel, Literal, Name, Node, Op, Quirk, SETUPS, Via, Who, Wrapping,
};

const THEMES: &[&[Profile]] = {
    use Profile::{Binding, Components, Events, Signal};
    &[
        &[Components],
        &[Components],
        &[Signal],
        &[Events],
        &[Components, Binding],
        &[Components, Binding],
        &[Components, Binding, Signal],
        &[Components, Signal, Events],
    ]
};
const SCRIPTS: [Name; 2] = ["motion", "combat"];
const MAX_NESTING: usize = 3;

/// Where a statement stands, as an index into [`Dish::weights`].
const IN_STEP: usize = 0;
const IN_METHOD: usize = 1;
const IN_FUNCTION: usize = 2;

/// Some profiles, with their statements outside a class and inside one.
pub struct Theme {
    profiles: &'static [Profile],
    menus: [Vec<Dish>; 2],
}

impl Theme {
    pub fn all_within(profiles: &Profiles, claim: &Claim) -> Vec<Self> {
        let themes = THEMES.iter().filter(|theme| theme.iter().all(|it| profiles.contains(it)));
        let menus = |theme| [false, true].map(|in_class| menu(theme, in_class, claim));
        themes.map(|&theme| Self { profiles: theme, menus: menus(theme) }).collect()
    }
}

pub fn program(themes: &[Theme], runner: &mut TestRunner) -> Vec<Node> {
    let theme = &themes[draw(0..themes.len(), runner)];
    let dishes = theme.menus.iter().map(Vec::len).max().unwrap_or_default();
    let taste = (0..dishes).map(|_| draw(select(&[0, 0, 0, 1, 1, 4][..]), runner)).collect();
    Author { runner, theme, taste, in_class: false, nesting: 0 }.steps()
}

fn draw<T>(strategy: impl Strategy<Value = T>, runner: &mut TestRunner) -> T {
    strategy.new_tree(runner).expect("no strategy here rejects a value").current()
}

fn leaf(op: Op) -> Node {
    Node { op, body: Vec::new() }
}

struct Author<'a> {
    runner: &'a mut TestRunner,
    theme: &'a Theme,
    /// A factor on the weights of each dish.
    taste: Vec<u32>,
    in_class: bool,
    nesting: usize,
}

impl Author<'_> {
    fn draw<T>(&mut self, strategy: impl Strategy<Value = T>) -> T {
        draw(strategy, self.runner)
    }

    fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.draw(0..choices.len())]
    }

    fn chance(&mut self, percent: u32) -> bool {
        self.draw(0..100u32) < percent
    }

    fn has(&self, profile: Profile) -> bool {
        self.theme.profiles.contains(&profile)
    }

    fn steps(&mut self) -> Vec<Node> {
        let mut steps = self.opening();
        let loads = if self.has(Profile::Components) { self.pick(&[0, 8, 25]) } else { 0 };
        for _ in 0..self.draw(6..20) {
            steps.push(if self.chance(loads) {
                let script = self.pick(&[0, 0, 0, 1]);
                self.load(script)
            } else if self.has(Profile::Components) && self.chance(5) {
                leaf(Op::HostAdd(self.draw(place())))
            } else {
                let count = self.pick(&[1, 1, 2, 3, 5]);
                Node { op: Op::Run, body: self.statements(IN_STEP, count) }
            });
        }
        steps
    }

    /// Makes things for the other steps to work on.
    fn opening(&mut self) -> Vec<Node> {
        let (mut steps, mut body) = (Vec::new(), Vec::new());
        if self.has(Profile::Signal) {
            let source = self.has(Profile::Binding).then_some(PLACES[0].0);
            body.extend(SIGNALS.map(|slot| leaf(Op::NewSignal(slot, source))));
        }
        if self.has(Profile::Events) {
            use Assembly::{FromParts, SchemaChangedLater, Synced, Twins, Whole};
            let odd = self.pick(&[Whole, Whole, FromParts, Twins, Synced, SchemaChangedLater]);
            for (slot, assembly) in [(SETUPS[0], Whole), (SETUPS[1], Whole), (SETUPS[0], odd)] {
                body.push(Node { op: Op::Setup(slot, assembly), body: self.events() });
            }
        }
        steps.push(Node { op: Op::Run, body });
        if self.has(Profile::Components) {
            let scripts = self.pick(&[1, 2, 2]);
            steps.extend((0..scripts).map(|script| self.load(script)));
            let pins = self.has(Profile::Binding) && self.chance(75);
            for &place in &PLACES[..self.draw(1..=PLACES.len())] {
                let pin = pins.then(|| leaf(Op::Pin(Who::At(place))));
                steps.push(Node { op: Op::Run, body: vec![leaf(Op::Add(None, place))] });
                steps.push(Node { op: Op::Run, body: pin.into_iter().collect() });
            }
        }
        steps
    }

    /// A script mostly defines the component of the same number.
    fn load(&mut self, script: usize) -> Node {
        let mut body = Vec::new();
        for (component, percent) in [(script, 92), (1 - script, 10), (script, 2)] {
            if self.chance(percent) {
                body.push(Node { op: Op::Define(COMPONENTS[component]), body: self.class() });
            }
        }
        let count = self.pick(&[0, 0, 0, 1, 3]);
        let mut extras = self.statements(IN_STEP, count);
        for (percent, op) in [(6, Op::Fail(Literal("\"boom\""))), (2, Op::SyntaxError)] {
            extras.extend(self.chance(percent).then(|| leaf(op)));
        }
        for extra in extras {
            let place = self.pick(&[0, body.len(), body.len()]);
            body.insert(place, extra);
        }
        Node { op: Op::Load(SCRIPTS[script]), body }
    }

    fn fields(&mut self, choices: &[(u32, Name, &[&'static str])]) -> Vec<Node> {
        let mut fields: Vec<Node> = Vec::new();
        for &(percent, name, values) in choices {
            if self.chance(percent) {
                fields.retain(|field| !matches!(field.op, Op::Field(it, _) if it == name));
                fields.push(leaf(Op::Field(name, Literal(self.pick(values)))));
            }
        }
        fields
    }

    fn class(&mut self) -> Vec<Node> {
        let bad = &["\"axe\"", "\"2\"", "{}"];
        let mut parts = self.fields(&[
            (85, "hp", NUMBERS),
            (55, "armor", NUMBERS),
            (60, "alive", BOOLEANS),
            (10, "Zeal", NUMBERS),
            (8, "hp", BOOLEANS),
            (2, "hp", SPECIAL_NUMBERS),
            (2, "poke", BOOLEANS),
            (3, "armor", bad),
            (2, "Zeal", bad),
        ]);
        if self.has(Profile::Binding) {
            parts.extend(self.events());
        }
        self.in_class = true;
        for (percent, name) in [(55, "Awake"), (90, METHODS[0]), (50, METHODS[1])] {
            if self.chance(percent) {
                let count = self.pick(&[1, 2, 3]);
                parts
                    .push(Node { op: Op::Function(name), body: self.statements(IN_METHOD, count) });
            }
        }
        self.in_class = false;
        for quirk in [Quirk::InheritedMethods, Quirk::DefaultsChangedLater, Quirk::AwakeIsNumber] {
            parts.extend(self.chance(4).then(|| leaf(Op::Quirk(quirk))));
        }
        parts
    }

    fn events(&mut self) -> Vec<Node> {
        let mut events = Vec::new();
        for (percent, name) in [(92, EVENTS[0]), (60, EVENTS[1])] {
            if self.chance(percent) {
                events.push(Node { op: Op::Event(name), body: self.members() });
            }
        }
        events
    }

    /// Declarations and payloads are drawn alike, so they mostly agree.
    fn members(&mut self) -> Vec<Node> {
        self.fields(&[
            (95, "amount", NUMBERS),
            (12, "crit", BOOLEANS),
            (6, "weapon", STRINGS),
            (4, "amount", STRINGS),
            (3, "amount", BOOLEANS),
            (2, "crit", NUMBERS),
            (2, "weapon", NUMBERS),
        ])
    }

    fn statements(&mut self, position: usize, count: usize) -> Vec<Node> {
        let menu = &self.theme.menus[usize::from(self.in_class)];
        let weigh = |(dish, &taste): (&Dish, &u32)| {
            dish.weights[position] * taste.max(dish.is_staple.into())
        };
        let weights: Vec<_> = menu.iter().zip(&self.taste).map(weigh).collect();
        let statement = |_| {
            let mut ticket = self.draw(0..weights.iter().sum::<u32>());
            let won = weights
                .iter()
                .take_while(|&&it| ticket.checked_sub(it).map(|rest| ticket = rest).is_some());
            let op = self.draw(&menu[won.count()].op);
            Node { op, body: self.body(op, position) }
        };
        (0..count).map(statement).collect()
    }

    fn body(&mut self, op: Op, position: usize) -> Vec<Node> {
        let (position, counts) = match op {
            Op::Fire(Channel(Via::Signal(_), _), _) | Op::Fire(_, Wrapping::Bare) => {
                let values = &["1", "2", "nil", "false", "\"axe\""];
                return self.fields(&[(70, "a", values), (40, "b", values), (30, "c", values)]);
            }
            Op::Fire(..) => return self.members(),
            Op::Define(_) => return self.fields(&[(90, "hp", NUMBERS), (20, "armor", STRINGS)]),
            _ if self.nesting == MAX_NESTING => return Vec::new(),
            Op::Try(_) => (position, [1, 1, 1, 2]),
            Op::Store(_) => (IN_METHOD, [1, 1, 2, 2]),
            Op::Spawn => (IN_FUNCTION, [1, 2, 3, 4]),
            Op::Listen(..) => (IN_FUNCTION, [0, 0, 1, 2]),
            _ => return Vec::new(),
        };
        let count = self.pick(&counts);
        self.nesting += 1;
        let body = self.statements(position, count);
        self.nesting -= 1;
        body
    }
}
