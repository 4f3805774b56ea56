//! Classes and schemas.

use super::expressions::table;
use super::{Writer, block};
use crate::fuzz::program::{APPLY, Assembly, Kind, Literal, Name, Node, Op, Quirk, SETUPS};

impl Writer<'_> {
    pub(super) fn define(self, component: Name, node: &Node) -> String {
        let class = if component.ends_with("mover") { "Mover" } else { "Health" };
        let mut lines = Vec::new();
        let mut defaults = table(node.fields().map(|(name, value)| (name, value.0)));
        if node.has_quirk(Quirk::DefaultsChangedLater) {
            lines.push(format!(
                "local defaults = setmetatable({defaults}, {{ __index = {{ hp = 8 }} }})"
            ));
            defaults = "defaults".into();
        }
        if node.events().next().is_some() {
            defaults += &format!(", {{ events = {} }}", schema(node, |it| format!("Event({it})")));
        }
        let define = format!("Component.define({component:?}, {defaults})");
        let needs_class =
            node.body.iter().any(|part| matches!(part.op, Op::Function(_) | Op::Quirk(_)));
        lines.push(if needs_class { format!("local {class} = {define}") } else { define });

        if node.has_quirk(Quirk::DefaultsChangedLater) {
            lines.push("defaults.hp, defaults.armor = 9, 9".into());
        }
        let inherits = node.has_quirk(Quirk::InheritedMethods);
        if inherits {
            lines.push(format!("local Base = {{}} setmetatable({class}, {{ __index = Base }})"));
        }
        for part in &node.body {
            if let Op::Function(name) = part.op {
                let holder = if inherits && name != "Awake" { "Base" } else { class };
                let body = Writer { class, ..self }.statements(&part.body);
                lines.push(match name {
                    APPLY => format!("function {holder}:{name}(f, ...) return f(...) end"),
                    _ => block(&format!("function {holder}:{name}()"), &body, "end"),
                });
            }
        }
        if node.has_quirk(Quirk::AwakeIsNumber) {
            lines.push(format!("{class}.Awake = 7"));
        }
        lines.join("\n")
    }
}

pub fn setup(slot: Name, assembly: Assembly, node: &Node) -> String {
    let schema = schema(node, |payload| match assembly {
        Assembly::Synced => {
            format!("Event({}, {{ sync = true }})", payload.replace(", NoSync", ""))
        }
        _ => format!("{{ payload = {payload}, sync = false }}"),
    });
    let setup = |slot| format!("shared.{slot} = component_events.setup(schema)");
    let rest = match assembly {
        Assembly::Whole | Assembly::Synced => return setup(slot).replace("schema", &schema),
        Assembly::Twins => SETUPS.map(setup).join("\n"),
        Assembly::SchemaChangedLater => {
            setup(slot)
                + "\nfor _, event in schema do pcall(table.clear, event.payload) end table.clear(schema)"
        }
        Assembly::FromParts => format!(
            "local signals = component_events.buildSignals(schema)\n\
             shared.{slot} = {{ signals = signals, facade = component_events.buildFacade(signals) }}\n\
             shared.{slot}.emitter = component_events.buildEmitter(signals, schema)"
        ),
    };
    format!("local schema = {schema}\n{rest}")
}

fn schema(node: &Node, descriptor: impl Fn(String) -> String) -> String {
    let payload =
        |event: &Node| table(event.fields().map(|(name, default)| (name, field(default))));
    table(node.events().map(|(name, event)| (name, descriptor(payload(event)))))
}

fn field(default: Literal) -> String {
    let kind = match default.kind() {
        Kind::Boolean => "boolean",
        Kind::String => "string",
        _ => "number",
    };
    format!("Field.{kind}({}, NoSync)", default.0)
}
