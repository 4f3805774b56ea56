//! The check that an emitter makes before it dispatches.

use bstr::ByteSlice;

use crate::declaration::Event;
use crate::error::{Error, Near, Result};
use crate::expect;
use crate::vm::{Table, Value};

/// What subscribers get: a frozen copy of the payload, with defaults for the members that it lacks.
pub(crate) fn check<'a>(event: Event<'a>, payload: Value) -> Result<Table<'a>> {
    let defaults = event.defaults();
    let checked = defaults.copy();
    let mut fits = true;
    match payload.as_table() {
        Some(members) => members.for_each(|name, value| {
            if value.has_type_of(defaults.get(name)) {
                checked.set(name, value);
            } else {
                fits = false;
            }
            Ok(())
        })?,
        None => fits = payload.is_nil(),
    }
    if !fits {
        explain(event, payload)?;
    }
    Ok(checked.frozen())
}

/// Raises for the first bad member by name.
#[cold]
fn explain(event: Event, payload: Value) -> Result<()> {
    let (label, defaults) = (event.label().to_text(), event.defaults());
    let what = format_args!("the payload of {label}");
    let payload = expect::table(payload, what)?;
    expect::names(payload, what)?.into_iter().try_for_each(|member| {
        payload.lua.scope(|| {
            let (value, default) = (payload.get(member.as_bstr()), defaults.get(member.as_bstr()));
            if default.is_nil() {
                let near = Near::to(&member, defaults.names());
                return Err(Error::UndeclaredMember { event: label.into(), member, near }.into());
            }
            if !value.has_type_of(default) {
                let what = format_args!("member '{member}' of {label}");
                return Err(expect::mismatch(what, expect::type_of(default), value));
            }
            Ok(())
        })
    })
}
