//! Everything that the engine refuses, in the words that scripts see.

use std::fmt;

use bstr::{BString, ByteSlice};

use crate::state::NESTING_LIMIT;

/// A result whose error is boxed, which keeps the engine's fast paths small.
pub type Result<T, E = Box<Error>> = std::result::Result<T, E>;

/// A request that the engine refused. A script gets it as a string, after `script:line:`.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message is its variant's description")]
pub enum Error {
    #[error("{what} must be {expected}, got {got}")]
    Expected { what: String, expected: &'static str, got: BString },
    #[error("unknown key '{key}' in {what}{near}")]
    UnknownKey { what: String, key: BString, near: Near },
    #[error("{method} must be called on {receiver} with ':', got {got} as self")]
    WrongReceiver { method: &'static str, receiver: String, got: BString },

    #[error("Component.define works only while a script is loading")]
    NotLoading,
    #[error("a component's name cannot be empty")]
    EmptyName,
    #[error("cannot load '{script}' while '{loading}' is loading")]
    AlreadyLoading { script: String, loading: String },
    #[error("'{component}' is defined twice in one load")]
    DefinedTwice { component: BString },
    #[error("'{component}' belongs to the script '{owner}'; choose another name")]
    OwnedByScript { component: BString, owner: String },
    #[error("'{component}' is registered by the host; choose another name")]
    OwnedByHost { component: BString },
    #[error("'{component}' cannot have a field named 'events', which is the key of its facade")]
    FieldNamedEvents { component: BString },
    #[error(
        "'{script}' no longer defines '{component}', which is still in use; remove those components first"
    )]
    DroppedInUse { script: String, component: BString },

    #[error("no component is named '{component}'{near}")]
    Undefined { component: BString, near: Near },
    #[error("the entity already has '{component}'")]
    AlreadyAdded { component: BString },
    #[error("the entity does not have '{component}'")]
    NotAdded { component: BString },
    #[error("the entity was destroyed")]
    NoSuchEntity,
    #[error("cannot {access} {key} of '{component}': {reason}")]
    Field { access: Access, key: String, component: BString, reason: Refusal },

    #[error("cannot {action} {signal}: it was torn down, because its source is gone")]
    TornDown { action: &'static str, signal: BString },
    #[error(
        "cannot wait for {signal} here, where it is not possible to yield; wait in a coroutine"
    )]
    CannotWait { signal: BString },
    #[error("{owner} declares no event {event}{near}")]
    UndeclaredEvent { owner: BString, event: String, near: Near },
    #[error("{event} declares no member '{member}'{near}")]
    UndeclaredMember { event: BString, member: BString, near: Near },

    #[error(
        "adds and fires are nested more than {NESTING_LIMIT} deep; look for a chain that never ends"
    )]
    TooDeep,
    #[error("debug.info does not give out functions")]
    FunctionInfo,
    #[error("{0}")]
    Host(String),
}

impl From<mlua::Error> for Box<Error> {
    fn from(error: mlua::Error) -> Self {
        Box::new(Error::Host(error.to_string()))
    }
}

/// What was being done to a field.
#[derive(Clone, Copy, Debug)]
pub enum Access {
    /// Getting its value.
    Read,
    /// Setting its value.
    Write,
}

impl fmt::Display for Access {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(match self {
            Self::Read => "read",
            Self::Write => "write",
        })
    }
}

/// Why a field could not be read or written.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message is its variant's description")]
pub enum Refusal {
    #[error("the component was removed, or its entity destroyed")]
    Destroyed,
    #[error("fields are named by strings")]
    KeyType,
    #[error("there is no such field{0}")]
    Unknown(Near),
    #[error("it is not a field, and only fields can be assigned")]
    NotAField,
    #[error("it is a reference field, which only the host can use")]
    Reference,
    #[error("expected {expected}, got {got}")]
    WrongType { expected: &'static str, got: BString },
}

/// The name that was probably meant, if any is close enough.
#[derive(Debug)]
pub struct Near(Option<BString>);

impl Near {
    /// The distance takes quadratic time, and nobody mistypes a name this long.
    const LONGEST: usize = 64;

    pub(crate) fn to<Name: AsRef<[u8]>>(
        typed: &[u8],
        names: impl IntoIterator<Item = Name>,
    ) -> Self {
        let fold =
            |name: &[u8]| (name.len() <= Self::LONGEST).then(|| name.to_str_lossy().to_lowercase());
        let Some(typed) = fold(typed) else { return Self(None) };
        let close = names.into_iter().filter_map(|name| {
            let distance = strsim::osa_distance(&typed, &fold(name.as_ref())?);
            (distance <= typed.len() / 3).then(|| (distance, BString::from(name.as_ref())))
        });
        Self(close.min().map(|(_, name)| name))
    }
}

impl fmt::Display for Near {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.0.as_ref().map_or(Ok(()), |name| write!(formatter, "; did you mean '{name}'?"))
    }
}

/// An error that ended a chunk, an `Awake` or a handler.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct Failure {
    /// The error value, through `tostring`.
    pub message: String,
    /// One `script:line` per script frame, innermost first.
    pub traceback: String,
}

impl From<Box<Error>> for Failure {
    fn from(error: Box<Error>) -> Self {
        Self { message: error.to_string(), traceback: String::new() }
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::Near;

    #[rstest]
    #[case::letter_missing("sped", "; did you mean 'speed'?")]
    #[case::letters_swapped("amror", "; did you mean 'armor'?")]
    #[case::wrong_case("HP", "; did you mean 'hp'?")]
    #[case::closest_wins("speeds2", "; did you mean 'speeds'?")]
    #[case::short_and_different("mp", "")]
    #[case::unrelated("colour", "")]
    #[case::very_long(&"speed".repeat(100_000), "")]
    fn suggests_the_near_name(#[case] typed: &str, #[case] suggestion: &str) {
        let near = Near::to(typed.as_bytes(), ["armor", "hp", "speeds", "speed"]);
        assert_eq!(near.to_string(), suggestion);
    }
}
