//! `Component.define`, and Schemas that the host registers.

use bstr::{BStr, ByteSlice};

use crate::error::{Error, Result};
use crate::state::State;
use crate::storage::{FieldValue, Schema, SchemaId};
use crate::vm::{Ref, Reply, Stack, Table, Value};
use crate::{declaration, expect, instance};

/// The Luau side of a registered Schema.
pub(crate) struct Definition {
    /// The script that owns the name, or none for the host.
    pub owner: Option<String>,
    pub class: Ref,
    /// The events, as [`declaration::declare`] gives them.
    pub events: Ref,
}

pub(crate) fn api(lua: Stack<'_>) -> Table<'_> {
    lua.record([("define", lua.function(define))])
}

fn define(lua: Stack) -> Result<Reply> {
    let [name, defaults, options] = lua.args();
    let state = lua.state();
    let mut load = state.load.borrow_mut();
    let load = load.as_mut().ok_or(Error::NotLoading)?;

    let name = component_name(name)?;
    let existing = claim(state, name, Some(&load.script))?;
    if existing.is_some_and(|id| load.has_defined(id)) {
        return Err(Error::DefinedTwice { component: name.into() }.into());
    }
    let schema = read_schema(name, defaults)?;
    let what = format_args!("the options of '{name}'");
    let [events] = expect::only_keys(expect::optional_table(options, what)?, ["events"], what)?;

    let definition = Definition::new(name, &schema, events, Some(load.script.clone()))?;
    let class = lua.held(&definition.class);
    match existing {
        Some(id) => load.replace(id, schema, definition),
        None => load.introduce(insert(state, name, schema, definition)),
    }
    lua.reply(class)
}

pub(crate) fn register_for_host(lua: Stack, name: &BStr, schema: Schema) -> Result<()> {
    let state = lua.state();
    claim(state, name, None)?;
    let definition = Definition::new(name, &schema, *lua.table(), None)?;
    insert(state, name, schema, definition);
    Ok(())
}

impl Definition {
    fn new(name: &BStr, schema: &Schema, events: Value, owner: Option<String>) -> Result<Self> {
        if schema.fields().any(|(field, _)| field == instance::FACADE_KEY) {
            return Err(Error::FieldNamedEvents { component: name.into() }.into());
        }
        let declared = expect::optional_table(events, format_args!("the events of '{name}'"))?;
        let declared = declaration::declare(declared, &format!("'{name}'"))?;
        Ok(Self { owner, class: events.lua.table().hold(), events: declared.hold() })
    }
}

fn component_name<'a>(name: Value<'a>) -> Result<&'a BStr> {
    let text =
        name.as_string().ok_or_else(|| expect::mismatch("a component's name", "a string", name))?;
    if text.is_empty() { Err(Error::EmptyName.into()) } else { Ok(text) }
}

/// Refuses a name that is taken, unless `script` is its owner.
fn claim(state: &State, name: &BStr, script: Option<&String>) -> Result<Option<SchemaId>> {
    let Some(id) = state.storage.borrow().find(name) else { return Ok(None) };
    let component = name.into();
    match &state.definitions.borrow()[id].owner {
        Some(owner) if Some(owner) == script => Ok(Some(id)),
        Some(owner) => Err(Error::OwnedByScript { component, owner: owner.clone() }.into()),
        None => Err(Error::OwnedByHost { component }.into()),
    }
}

fn read_schema(component: &BStr, defaults: Value) -> Result<Schema> {
    let what = format_args!("the defaults of '{component}'");
    let defaults = expect::table(defaults, what)?;
    let default_of = |field: &BStr| -> Result<FieldValue> {
        let default = defaults.get(field);
        let what = format_args!("the default of '{field}' in '{component}'");
        instance::field_value(default)
            .ok_or_else(|| expect::mismatch(what, "a number or a boolean", default))
    };
    let fields = expect::names(defaults, what)?.into_iter();
    fields
        .map(|field| {
            defaults.lua.scope(|| default_of(field.as_bstr())).map(|default| (field, default))
        })
        .collect()
}

fn insert(state: &State, name: &BStr, schema: Schema, definition: Definition) -> SchemaId {
    let id = state.storage.borrow_mut().register(name, schema);
    state.definitions.borrow_mut().insert(id, definition);
    id
}
