//! Checks on the values that scripts pass in. `what` names the value in the error.

use std::fmt::Display;

use bstr::{BString, ByteSlice};

use crate::error::{Error, Near, Result};
use crate::vm::{Table, Value};

pub(crate) fn mismatch(what: impl Display, expected: &'static str, got: Value) -> Box<Error> {
    Box::new(Error::Expected { what: what.to_string(), expected, got: got.type_name() })
}

pub(crate) fn table<'a>(value: Value<'a>, what: impl Display) -> Result<Table<'a>> {
    value.as_table().ok_or_else(|| mismatch(what, "a table", value))
}

/// A table, where `nil` stands for an empty one.
pub(crate) fn optional_table<'a>(value: Value<'a>, what: impl Display) -> Result<Table<'a>> {
    if value.is_nil() { Ok(value.lua.table()) } else { table(value, what) }
}

/// The keys of a table, which must all be strings, in bytewise order.
pub(crate) fn names(table: Table, what: impl Display) -> Result<Vec<BString>> {
    let not_a_name = |key: Value| mismatch(format_args!("each key of {what}"), "a string", key);
    table.for_each(|key, _| key.as_string().map(drop).ok_or_else(|| not_a_name(key)))?;
    Ok(table.names())
}

/// The values of a table that has no keys but `keys`.
pub(crate) fn only_keys<'a, const N: usize>(
    table: Table<'a>,
    keys: [&str; N],
    what: impl Display,
) -> Result<[Value<'a>; N]> {
    match names(table, &what)?.into_iter().find(|name| !keys.iter().any(|key| name == key)) {
        Some(key) => {
            Err(Error::UnknownKey { what: what.to_string(), near: Near::to(&key, keys), key }
                .into())
        }
        None => Ok(keys.map(|key| table.get(key))),
    }
}

/// A key as an error shows it. No script code runs to describe it.
pub(crate) fn describe_key(key: Value) -> String {
    match key.as_string() {
        Some(name) => format!("'{name}'"),
        None => format!("a {} key", key.type_name().as_bstr()),
    }
}

/// How an error asks for a value like `example`, the default of a payload member.
pub(crate) fn type_of(example: Value) -> &'static str {
    match (example.as_number(), example.as_bool()) {
        (Some(_), _) => "a number",
        (_, Some(_)) => "a boolean",
        _ => "a string",
    }
}
