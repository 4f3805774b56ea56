//! Adding a component: the trampoline that writes its defaults and runs `Awake`.

use bstr::BStr;

use crate::error::{Error, Near, Result};
use crate::instance::{self, Instance};
use crate::storage::{Entity, Handle, Storage};
use crate::vm::{Reply, Stack, Value};
use crate::{authority, expect};

/// Adds a component and gives its instance, which `Awake` may have destroyed.
pub(crate) fn add<'a>(lua: Stack<'a>, entity: Entity, component: &BStr) -> Result<Value<'a>> {
    let state = lua.state();
    let _nesting = state.nest()?;
    let handle = write_defaults(&mut state.storage.borrow_mut(), entity, component)?;
    let instance = instance::of(lua, handle);
    if let Err(failure) = lua.try_call(lua.function(wake), &[instance]) {
        state.log(failure);
    }
    Ok(instance)
}

fn write_defaults(storage: &mut Storage, entity: Entity, name: &BStr) -> Result<Handle> {
    let undefined =
        || Error::Undefined { component: name.into(), near: Near::to(name, storage.names()) };
    let schema = storage.find(name).ok_or_else(undefined)?;
    if !storage.is_alive(entity) {
        return Err(Error::NoSuchEntity.into());
    }
    if storage.get(entity, name).is_some() {
        return Err(Error::AlreadyAdded { component: name.into() }.into());
    }
    Ok(storage.add(entity, schema))
}

/// Even finding `Awake` can raise, in the `__index` of a class, so it is all one protected call.
fn wake(lua: Stack) -> Result<Reply> {
    let [this] = lua.args();
    let instance = Instance::from(this);
    if let Some(awake) = authority::member(lua.push("Awake"), instance.handle)? {
        if !awake.is_function() {
            return Err(expect::mismatch(
                format_args!("the Awake of '{}'", instance.component),
                "a function",
                awake,
            ));
        }
        lua.call(awake, this.into());
    }
    Ok(Reply::NOTHING)
}
