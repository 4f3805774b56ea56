//! A signal against a plain list, with handlers that connect, disconnect and fire in turn.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::Recorded;

/// Handlers that connect and fire would otherwise multiply without end.
const FIRES: usize = 8;

#[derive(Clone, Debug)]
enum Operation {
    Listen(Kind, Vec<Operation>),
    Disconnect(usize),
    DisconnectAll,
    Fire,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Kind {
    Connect,
    Once,
    Wait,
}

fn operations() -> impl Strategy<Value = Vec<Operation>> {
    let leaf = prop_oneof![
        4 => (1..12usize).prop_map(Operation::Disconnect),
        1 => Just(Operation::DisconnectAll),
        4 => Just(Operation::Fire),
    ];
    let listen = |body: BoxedStrategy<Operation>| {
        let kind = prop_oneof![Just(Kind::Connect), Just(Kind::Once), Just(Kind::Wait)];
        (kind, proptest::collection::vec(body, 0..3))
            .prop_map(|(kind, body)| Operation::Listen(kind, body))
            .boxed()
    };
    let inner = prop_oneof![4 => leaf.clone(), 1 => listen(leaf.clone().boxed())].boxed();
    proptest::collection::vec(prop_oneof![leaf, listen(inner)], 0..16)
}

fn luau(operations: &[Operation]) -> String {
    let statements = operations.iter().map(|operation| match operation {
        Operation::Listen(kind, body) => {
            let body = format!("print(id, fire) {}", luau(body));
            let listen = match kind {
                Kind::Wait => {
                    format!("coroutine.wrap(function() local fire = signal:Wait() {body} end)()")
                }
                _ => format!("connections[id] = signal:{kind:?}(function(fire) {body} end)"),
            };
            format!("do made += 1 local id = made {listen} end")
        }
        Operation::Disconnect(id) => {
            format!("if connections[{id}] then connections[{id}]:Disconnect() end")
        }
        Operation::DisconnectAll => "signal:DisconnectAll()".into(),
        Operation::Fire => format!("if fires < {FIRES} then fires += 1 signal:Fire(fires) end"),
    });
    statements.collect::<Vec<_>>().join("\n")
}

#[derive(Default)]
struct Model<'a> {
    listeners: Vec<(usize, Kind, &'a [Operation])>,
    made: usize,
    fires: usize,
    heard: Vec<String>,
}

impl<'a> Model<'a> {
    fn run(&mut self, operations: &'a [Operation]) {
        for operation in operations {
            match operation {
                Operation::Listen(kind, body) => {
                    self.made += 1;
                    self.listeners.push((self.made, *kind, body));
                }
                Operation::Disconnect(gone) => {
                    self.listeners.retain(|(id, kind, _)| id != gone || *kind == Kind::Wait)
                }
                Operation::DisconnectAll => self.listeners.clear(),
                Operation::Fire if self.fires < FIRES => self.fire(),
                Operation::Fire => {}
            }
        }
    }

    fn fire(&mut self) {
        self.fires += 1;
        let fire = self.fires;
        for (id, kind, body) in self.listeners.clone() {
            let Some(place) = self.listeners.iter().position(|listener| listener.0 == id) else {
                continue;
            };
            if kind != Kind::Connect {
                self.listeners.remove(place);
            }
            self.heard.push(format!("{id} {fire}"));
            self.run(body);
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 200, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn a_signal_behaves_as_a_plain_list(operations in operations()) {
        let mut model = Model::default();
        model.run(&operations);
        let source = format!("local signal, connections, made, fires = Signal.new(), {{}}, 0, 0\n{}", luau(&operations));
        prop_assert_eq!(Recorded::new().run(&source), model.heard);
    }
}
