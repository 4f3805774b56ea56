//! From a program to Luau.

mod declarations;
mod expressions;

use std::collections::BTreeSet;

use luau_conform_runner::Action;

use self::expressions::{entry, face, instance, method, stored, subject, table};
use super::program::{
    APPLY, Channel, Listening, Name, Node, Op, Place, Report, Shown, Side, Via, Watched, Wrapping,
};

/// A block of one statement goes on one line, if that is no longer than this.
const LINE_WIDTH: usize = 120;

pub fn actions(steps: &[Node]) -> Vec<Action> {
    let mut members = BTreeSet::new();
    collect_members(steps, &mut members);
    let writer = Writer { members: &members, class: "Mover" };
    let action = |(step, number): (&Node, usize)| {
        let source = writer.statements(&step.body).join("\n");
        let source = if source.contains('\n') { source + "\n" } else { source };
        match step.op {
            Op::HostAdd(Place(entity, component)) => {
                Action::Add { entity: entity.into(), component: component.into() }
            }
            Op::Load(script) if source.is_empty() => {
                Action::Load { name: script.into(), source: "return".into() }
            }
            Op::Load(script) => Action::Load { name: script.into(), source },
            _ => Action::run(number, source),
        }
    };
    steps.iter().zip(1..).map(action).collect()
}

/// Every listener prints the same members, so that the order of listeners does not show.
fn collect_members(nodes: &[Node], members: &mut BTreeSet<Name>) {
    for node in nodes {
        if let Op::Event(_) | Op::Fire(Channel(Via::Private(_), _), _) = node.op {
            members.extend(node.fields().map(|(name, _)| name));
        }
        collect_members(&node.body, members);
    }
}

#[derive(Clone, Copy)]
struct Writer<'a> {
    members: &'a BTreeSet<Name>,
    /// The variable of the class whose function is being written.
    class: &'a str,
}

impl Writer<'_> {
    fn statements(self, nodes: &[Node]) -> Vec<String> {
        nodes.iter().map(|node| self.statement(node)).collect()
    }

    fn statement(self, node: &Node) -> String {
        let around = |head: &str, tail| block(head, &self.statements(&node.body), tail);
        match node.op {
            Op::Define(component) => self.define(component, node),
            Op::Register(component) => {
                format!(r#"World.register({component:?}, {{ armor = "Ref", hp = "F64" }})"#)
            }
            Op::Layout(component) => format!(r#"print("fields", World.fields({component:?}))"#),
            Op::Add(slot, place) => format!("{}World.add({place})", stored(slot)),
            Op::Has(place) => format!("print(World.get({place}) ~= nil)"),
            Op::Remove(place) => format!("World.remove({place})"),
            Op::Destroy(entity) => format!("World.destroy({entity:?})"),
            Op::Hold(slot, who) => format!("shared.{slot} = {}", instance(who)),
            Op::Pin(who) => format!("shared[{}] = true", instance(who)),
            Op::Same(one, other) => format!("print({} == {})", instance(one), instance(other)),
            Op::Read(who, field) => format!("print({}.{field})", instance(who)),
            Op::Write(who, field, value) => format!("{}.{field} = {}", instance(who), value.0),
            Op::HostRead(place, field) => format!("print(World.read({place}, {field:?}))"),
            Op::HostWrite(at, field, value) => format!("World.write({at}, {field:?}, {})", value.0),

            Op::Call(who, name) => format!("{}:{name}()", instance(who)),
            Op::Borrow(from, name, who) => format!("{}.{name}({})", instance(from), instance(who)),
            Op::CallThroughClass(name) => format!("{}.{name}(self)", self.class),
            Op::Apply(who, Some(slot)) => format!("{}:{APPLY}(shared.{slot})", instance(who)),
            Op::Apply(who, None) => {
                format!("print({}:{APPLY}(select, 1, 7, nil, 9))", instance(who))
            }
            Op::StoreMethod(slot, who, name) => format!("shared.{slot} = {}.{name}", instance(who)),
            Op::Store(slot) => around(&format!("function shared.{slot}()"), "end"),
            Op::Invoke(slot) => format!("shared.{slot}()"),

            Op::NewSignal(slot, None) => format!("shared.{slot} = Signal.new()"),
            Op::NewSignal(slot, Some(entity)) => {
                format!("shared.{slot} = World.signal({entity:?})")
            }
            Op::Setup(slot, assembly) => declarations::setup(slot, assembly, node),
            Op::KeepFace(Channel(via, _), side) => {
                format!("{} = {}", face(Via::KeptFace, side), face(via, side))
            }
            Op::KeepEntry(channel @ Channel(_, event), side) => {
                format!(
                    "{} = {}",
                    entry(Channel(Via::KeptEntry, event), side),
                    entry(channel, side)
                )
            }
            Op::Listen(slot, channel, how, shown) => self.listen(slot, channel, how, shown, node),
            Op::Wait(channel, shown) => {
                let wait = format!("{}()", method(channel, "Wait"));
                let (names, print) = self.hearing(channel);
                match shown {
                    Shown::Nothing => wait,
                    Shown::Values => format!("do local {names} = {wait} {print} end"),
                    Shown::Count => format!(r##"print("heard", select("#", {wait}))"##),
                }
            }
            Op::Fire(channel, wrapping) => fire(channel, wrapping, node),
            Op::Disconnect(slot) => format!("shared.{slot}:Disconnect()"),
            Op::DisconnectAll(channel) => format!("{}()", method(channel, "DisconnectAll")),

            Op::Try(Report::Nothing) => around("pcall(function()", "end)"),
            Op::Try(Report::Success) => around("print((pcall(function()", "end)))"),
            Op::Try(Report::Position) => {
                around("print(string.match(select(2, pcall(function()", r#"end)), "^%w+:%d+:"))"#)
            }
            Op::Fail(value) => format!("error({})", value.0),
            Op::SyntaxError => "local = 1".into(),
            Op::Spawn => around("coroutine.wrap(function()", "end)()"),
            Op::Yield => "coroutine.yield()".into(),
            Op::Mark => "shared.thread = coroutine.running()".into(),
            Op::Resume => "coroutine.resume(shared.thread)".into(),
            Op::Close => "coroutine.close(shared.thread)".into(),

            Op::Say(word) => format!("print({word:?})"),
            Op::Tally(amount) => format!("shared.sum = (shared.sum or 0) + {amount}"),
            Op::Total => "print(shared.sum)".into(),
            Op::SeesEvents => r#"print("has events", events ~= nil)"#.into(),
            Op::Collect => "World.collect()".into(),
            Op::Watch(Watched::Instance(who)) => watch(&instance(who)),
            Op::Watch(Watched::Handler(channel, how)) => watch_handler(channel, how, ""),
            Op::Watch(Watched::Disconnected(channel)) => {
                watch_handler(channel, Listening::Connect, ":Disconnect()")
            }
            Op::Gone => r#"World.collect() print("collected", shared.weak[1] == nil)"#.into(),
            Op::Probe(probe, who, channel) => {
                let subject = subject(probe.subject, who, channel, self.class);
                probe.luau.trim_start_matches('!').replace('@', &subject).replace('\'', "\"")
            }

            Op::Load(_) | Op::Run | Op::HostAdd(_) => unreachable!("a step is no statement"),
            Op::Field(..) | Op::Event(_) | Op::Function(_) | Op::Quirk(_) => {
                unreachable!("a part is written by what it is part of")
            }
        }
    }

    /// The names that a listener gives to what it gets, and the statement that prints them.
    fn hearing(self, channel: Channel) -> (&'static str, String) {
        if let Via::Signal(_) = channel.0 {
            return ("a, b, c", r#"print("heard", a, b, c)"#.into());
        }
        let members: String = self.members.iter().map(|member| format!(", p.{member}")).collect();
        ("p", format!(r#"print("heard"{members})"#))
    }

    fn listen(
        self,
        slot: Option<Name>,
        channel: Channel,
        how: Listening,
        shown: Shown,
        node: &Node,
    ) -> String {
        let (names, print) = match (shown, self.hearing(channel)) {
            (Shown::Nothing, (names, _)) => (names, None),
            (Shown::Values, (names, print)) => (names, Some(print)),
            (Shown::Count, _) => ("...", Some(r##"print("heard", select("#", ...))"##.into())),
        };
        let body: Vec<_> = print.into_iter().chain(self.statements(&node.body)).collect();
        let connect = stored(slot) + &connect(channel, how);
        if how == Listening::Twice {
            let handler = block(&format!("local function handler({names})"), &body, "end");
            format!("{handler}\nfor _ = 1, 2 do {connect}(handler) end")
        } else {
            block(&format!("{connect}(function({names})"), &body, "end)")
        }
    }
}

fn connect(channel: Channel, how: Listening) -> String {
    method(channel, if how == Listening::Once { "Once" } else { "Connect" })
}

fn fire(channel: Channel, wrapping: Wrapping, node: &Node) -> String {
    let verb = if channel.0.is_raw() { "Fire" } else { "fire" };
    let call = |arguments: &str| format!("{}:{verb}({arguments})", entry(channel, Side::Emitter));
    let mut values: Vec<_> = node.fields().map(|(_, value)| value.0).collect();
    let payload = table(node.fields().map(|(name, value)| (name, value.0)));
    match (channel.0, wrapping) {
        (_, Wrapping::Watched) => {
            // Listeners print the first three.
            values.resize(3, "nil");
            format!(
                "local token = {{}} {}\n{}",
                watch("token"),
                call(&(values.join(", ") + ", token"))
            )
        }
        (Via::Signal(_), _) | (_, Wrapping::Bare) => call(&values.join(", ")),
        (_, Wrapping::Plain) => call(&payload),
        (_, Wrapping::BehindMetatable) => {
            call(&format!("setmetatable({{}}, {{ __index = {payload} }})"))
        }
        (_, Wrapping::Reused) => format!(
            "shared.sent = shared.sent or {{}} table.clear(shared.sent)\n\
             for key, value in {payload} do shared.sent[key] = value end\n{}",
            call("shared.sent")
        ),
        (_, Wrapping::InspectedLater) => format!(
            "local sent = {payload}\n{}\nprint(table.isfrozen(sent), sent.amount, sent.crit)",
            call("sent")
        ),
    }
}

fn watch(value: &str) -> String {
    format!(r#"shared.weak = setmetatable({{ {value} }}, {{ __mode = "v" }})"#)
}

/// The handler assigns its upvalue, or Luau would keep it as a constant.
fn watch_handler(channel: Channel, how: Listening, then: &str) -> String {
    let (watch, connect) = (watch("token"), connect(channel, how));
    format!("local token = {{}} {watch}\n{connect}(function() token = token end){then}")
}

fn block(head: &str, body: &[String], tail: &str) -> String {
    match body {
        [] => format!("{head} {tail}"),
        [only] if !only.contains('\n') && head.len() + only.len() + tail.len() < LINE_WIDTH => {
            format!("{head} {only} {tail}")
        }
        _ => format!("{head}\n    {}\n{tail}", body.join("\n").replace('\n', "\n    ")),
    }
}
