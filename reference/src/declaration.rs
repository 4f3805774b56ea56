//! `Event`, `Field` and `NoSync`, and the checked copy that is made of a schema when it is used.

use bstr::{BStr, ByteSlice};

use crate::error::{Error, Near, Result};
use crate::expect;
use crate::vm::{Ref, Reply, Stack, Table, Value};

/// One declared event. A reload updates it in place, so the entries that hold it follow.
#[derive(Clone, Copy)]
pub(crate) struct Event<'a>(pub Table<'a>);

impl<'a> Event<'a> {
    const LABEL: i32 = 1;
    const DEFAULTS: i32 = 2;

    /// What errors call the event.
    pub fn label(self) -> Value<'a> {
        self.0.at(Self::LABEL)
    }

    /// Each member's default, whose type is the member's kind.
    pub fn defaults(self) -> Table<'a> {
        self.0.at(Self::DEFAULTS).expect_table()
    }
}

/// Sets the globals, and gives the metatable by which a `Field` is known.
pub(crate) fn install(lua: Stack) -> Ref {
    let no_sync = *lua.table().frozen();
    let maker = |example, expected| lua.closure(field, &[example, lua.push(expected), no_sync]);
    let makers = [
        ("number", maker(lua.push(0.0), "number")),
        ("boolean", maker(lua.push(false), "boolean")),
        ("string", maker(lua.push(""), "string")),
    ];
    let globals = lua.globals();
    globals.set("Field", lua.record(makers));
    globals.set("Event", lua.function(event));
    globals.set("NoSync", no_sync);
    lua.locked_metatable([]).hold()
}

fn field(lua: Stack) -> Result<Reply> {
    let [default, flag] = lua.args();
    let [example, kind, no_sync] = lua.captured();
    let kind = kind.as_string().unwrap_or_default();
    if !default.has_type_of(example) {
        return Err(expect::mismatch(
            format_args!("the default of Field.{kind}"),
            expect::type_of(example),
            default,
        ));
    }
    if !flag.is_nil() && !flag.is(no_sync) {
        return Err(expect::mismatch(format_args!("the flag of Field.{kind}"), "NoSync", flag));
    }
    let field = lua.record([("default", default), ("sync", lua.push(flag.is_nil()))]);
    lua.reply(field.with_metatable(lua.held(&lua.state().field_mark)).frozen())
}

/// The payload is checked where the schema is used, since only there does the event have a name.
fn event(lua: Stack) -> Result<Reply> {
    let [payload, options] = lua.args();
    let what = "the options of Event";
    let [sync] = expect::only_keys(expect::optional_table(options, what)?, ["sync"], what)?;
    let payload = payload.unless_nil().unwrap_or_else(|| *lua.table());
    lua.reply(lua.record([
        ("payload", payload),
        ("sync", sync.unless_nil().unwrap_or_else(|| lua.push(false))),
    ]))
}

/// Checks a schema and copies it into a table of [`Event`]s by name, which has a [`guard`].
pub(crate) fn declare<'a>(schema: Table<'a>, owner: &str) -> Result<Table<'a>> {
    let lua = schema.lua;
    let declared = lua.table().with_metatable(guard(lua, owner));
    for name in expect::names(schema, format_args!("the events of {owner}"))? {
        lua.scope(|| -> Result<()> {
            let label = format!("event '{name}' of {owner}");
            let event = lua.table();
            event.set_at(Event::LABEL, label.as_str());
            event.set_at(Event::DEFAULTS, read_descriptor(schema.get(name.as_bstr()), &label)?);
            declared.set(name.as_bstr(), event);
            Ok(())
        })?;
    }
    Ok(declared)
}

fn read_descriptor<'a>(descriptor: Value<'a>, event: &str) -> Result<Table<'a>> {
    let lua = descriptor.lua;
    let [payload, sync] =
        expect::only_keys(expect::table(descriptor, event)?, ["payload", "sync"], event)?;
    if !sync.is_nil() && sync.as_bool().is_none() {
        return Err(expect::mismatch(format_args!("the sync of {event}"), "a boolean", sync));
    }
    let what = format_args!("the payload of {event}");
    let payload = expect::optional_table(payload, what)?;
    let (defaults, mark) = (lua.table(), lua.held(&lua.state().field_mark));
    let copy_default = |name: &BStr| {
        let member = payload.get(name);
        if !member.metatable().is_some_and(|metatable| metatable.is(*mark)) {
            return Err(expect::mismatch(
                format_args!("member '{name}' of {event}"),
                "a Field",
                member,
            ));
        }
        defaults.set(name, member.expect_table().get("default"));
        Ok(())
    };
    expect::names(payload, what)?
        .iter()
        .try_for_each(|name| lua.scope(|| copy_default(name.as_bstr())))?;
    Ok(defaults)
}

/// Whether a reload adds or removes an event. If not, the faces have nothing to follow.
#[derive(PartialEq)]
pub(crate) enum Names {
    Same,
    Changed,
}

/// Carries the events that a reload keeps over into `new`, with their new payloads.
pub(crate) fn succeed(old: Table, new: Table) -> Result<Names> {
    old.for_each(|name, kept| {
        if let Some(successor) = new.get(name).as_table() {
            kept.expect_table().set_at(Event::DEFAULTS, Event(successor).defaults());
            new.set(name, kept);
        }
        Ok(())
    })?;
    Ok(if old.names() == new.names() { Names::Same } else { Names::Changed })
}

/// The metatable of a face: asking it for an event that it lacks raises.
pub(crate) fn guard<'a>(lua: Stack<'a>, owner: &str) -> Table<'a> {
    fn undeclared(lua: Stack) -> Result<Reply> {
        let [face, key] = lua.args();
        let [owner] = lua.captured();
        let near = Near::to(key.as_string().unwrap_or_default(), face.expect_table().names());
        Err(Error::UndeclaredEvent {
            owner: owner.to_text().into(),
            event: expect::describe_key(key),
            near,
        }
        .into())
    }
    lua.locked_metatable([("__index", lua.closure(undeclared, &[lua.push(owner)]))])
}
