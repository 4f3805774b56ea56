//! Draws programs. Each has a theme, and its own taste among the theme's statements: a few kinds in
//! quantity find more than a little of everything does.

mod menu;
mod names;
mod outline;

use luau_conform_runner::Profile::{self, Binding, Components, Events, Signal};
use luau_conform_runner::Profiles;
use proptest::prelude::Strategy;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;

use self::menu::{Choice, Menu, Position};
use self::names::{ALIKE, BOOLEANS, Cast, NUMBERS, PLAIN, STRINGS, Values};
use super::model::Claim;
use super::program::{Channel, Literal, Name, Node, Op, Report, Side, Via, Who, Wrapping};

/// Each with how often it is drawn.
const THEMES: &[(usize, &[Profile], &Cast)] = &[
    (5, &[Components], &PLAIN),
    (1, &[Components], &ALIKE),
    (3, &[Signal], &PLAIN),
    (3, &[Events], &PLAIN),
    (6, &[Components, Binding], &PLAIN),
    (2, &[Components, Binding, Signal], &PLAIN),
    (1, &[Components, Binding, Signal], &ALIKE),
    (1, &[Components, Signal, Events], &PLAIN),
];
const MAX_NESTING: usize = 3;

pub struct Theme {
    cast: &'static Cast,
    outside_class: Menu,
    inside_class: Menu,
}

impl Theme {
    pub fn all_within(profiles: &Profiles, claim: &Claim) -> Vec<Self> {
        let themes = THEMES.iter().filter(|theme| theme.1.iter().all(|it| profiles.contains(it)));
        let themes = themes.flat_map(|theme| std::iter::repeat_n(theme, theme.0));
        let build = |&(_, profiles, cast)| {
            let menu = |has_self| Menu::new(profiles, cast, has_self, claim);
            Self { cast, outside_class: menu(false), inside_class: menu(true) }
        };
        themes.map(build).collect()
    }
}

pub fn program(themes: &[Theme], runner: &mut TestRunner) -> Vec<Node> {
    let mut author = Author {
        runner,
        theme: &themes[0],
        taste: Vec::new(),
        members: Vec::new(),
        in_class: false,
        nesting: 0,
    };
    author.theme = &themes[author.draw(0..themes.len())];
    let choices = &author.theme.inside_class.choices;
    author.taste = choices.iter().map(|_| author.pick(&[0, 0, 0, 1, 1, 4])).collect();
    author.members = vec![
        (100, "amount", NUMBERS),
        (author.pick(&[0, 0, 100]), "crit", BOOLEANS),
        (author.pick(&[0, 0, 0, 100]), "weapon", STRINGS),
    ];
    author.steps()
}

/// A field that is there with some chance in a hundred, and the values that it may have.
type Maybe = (u32, Name, Values);

struct Author<'a> {
    runner: &'a mut TestRunner,
    theme: &'a Theme,
    /// A factor on the weights of each choice.
    taste: Vec<u32>,
    /// What most of the program's events and payloads have, so that they agree.
    members: Vec<Maybe>,
    in_class: bool,
    nesting: usize,
}

impl<'a> Author<'a> {
    fn draw<T>(&mut self, strategy: impl Strategy<Value = T>) -> T {
        strategy.new_tree(self.runner).expect("no strategy here rejects a value").current()
    }

    fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.draw(0..choices.len())]
    }

    fn chance(&mut self, percent: u32) -> bool {
        self.draw(0..100u32) < percent
    }

    fn maybe(&mut self, percent: u32, op: Op) -> Option<Node> {
        self.chance(percent).then(|| op.into())
    }

    fn menu(&self) -> &'a Menu {
        if self.in_class { &self.theme.inside_class } else { &self.theme.outside_class }
    }

    fn has(&self, profile: Profile) -> bool {
        self.menu().has(profile)
    }

    /// About as many statements as one of `counts`.
    fn statements(&mut self, position: Position, counts: &[usize]) -> Vec<Node> {
        let choices = &self.menu().choices;
        let mut total = 0;
        let add_up = |(choice, &taste): (&Choice, &u32)| {
            total += choice.weights[position as usize] * taste.max(choice.is_essential.into());
            total
        };
        let sums: Vec<_> = choices.iter().zip(&self.taste).map(add_up).collect();
        let mut statements = Vec::new();
        for _ in 0..self.pick(counts) {
            let ticket = self.draw(0..total);
            let op = self.draw(&choices[sums.partition_point(|&sum| sum <= ticket)].op);
            statements.push(self.complete(op, position));
            statements.extend(self.follow_up(op));
        }
        statements
    }

    /// Gives an operation its body.
    fn complete(&mut self, op: Op, position: Position) -> Node {
        self.nesting += 1;
        let body = match op {
            Op::Fire(Channel(Via::Signal(_), _), _) | Op::Fire(_, Wrapping::Bare) => {
                let values = &["1", "2", "nil", "false", "\"axe\""];
                self.fields(&[(70, "a", values), (40, "b", values), (30, "c", values)])
            }
            Op::Fire(..) => self.payload(&[NUMBERS, BOOLEANS, STRINGS, &["{}"]]),
            Op::Event(_) => self.payload(&[NUMBERS, BOOLEANS, STRINGS]),
            Op::Define(_) => self.fields(&[(90, "hp", NUMBERS), (30, "armor", STRINGS)]),
            _ if self.nesting > MAX_NESTING => Vec::new(),
            Op::Try(_) => self.statements(position, &[1, 1, 1, 2]),
            Op::Store(_) => {
                let look = self.maybe(if self.has(Binding) { 50 } else { 0 }, Op::SeesEvents);
                look.into_iter().chain(self.statements(Position::Called, &[0, 1, 1, 2])).collect()
            }
            Op::Spawn => {
                let wait = self.draw(&self.menu().wait);
                let start = [self.maybe(50, Op::Mark), self.maybe(70, wait)].into_iter().flatten();
                start.chain(self.statements(Position::Thread, &[1, 1, 2, 3])).collect()
            }
            Op::Listen(..) => {
                let mark = self.maybe(8, Op::Mark).into_iter();
                mark.chain(self.statements(Position::Thread, &[0, 0, 1, 2])).collect()
            }
            _ => Vec::new(),
        };
        self.nesting -= 1;
        Node { op, body }
    }

    /// Sometimes, a statement that shows what `op` did.
    fn follow_up(&mut self, op: Op) -> Option<Node> {
        let shows = match op {
            Op::Write(who, field, _) => Op::Read(who, field),
            Op::HostWrite(place, field, _) => Op::Read(Who::At(place), field),
            Op::Add(Some(slot), _) => Op::Read(Who::Held(slot), "hp"),
            Op::Hold(_, Who::At(place)) => self.pick(&[Op::Remove(place), Op::Destroy(place.0)]),
            Op::KeepEntry(Channel(_, event), Side::Emitter) => {
                Op::Fire(Channel(Via::KeptEntry, event), Wrapping::Plain)
            }
            _ => return None,
        };
        self.chance(35).then(|| self.complete(shows, Position::Step))
    }

    /// A fire that may raise, as after a teardown.
    fn guarded_fire(&mut self, channel: Channel) -> Node {
        let fire = self.complete(Op::Fire(channel, Wrapping::Plain), Position::Step);
        Node { op: Op::Try(Report::Nothing), body: vec![fire] }
    }

    /// Of two fields with one name, the later stays.
    fn fields(&mut self, choices: &[Maybe]) -> Vec<Node> {
        let mut fields: Vec<Node> = Vec::new();
        for &(percent, name, values) in choices {
            if self.chance(percent) {
                fields.retain(|field| !matches!(field.op, Op::Field(it, _) if it == name));
                fields.push(Op::Field(name, Literal(self.pick(values))).into());
            }
        }
        fields
    }

    /// Now and then a member is added, left out or given one of `odd_values`.
    fn payload(&mut self, odd_values: &[Values]) -> Vec<Node> {
        let mut members = self.members.clone();
        if self.chance(15) {
            members[self.pick(&[0, 1, 2])].0 = self.pick(&[0, 100]);
            members[self.pick(&[0, 0, 1, 2])].2 = self.pick(odd_values);
        }
        self.fields(&members)
    }
}
