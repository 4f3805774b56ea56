//! How a program names its instances, faces and signals.

use std::fmt::{self, Display};

use crate::fuzz::probes::Subject;
use crate::fuzz::program::{CONNECTIONS, Channel, Name, Place, Side, Via, Who};

/// As the arguments of a `World` function.
impl Display for Place {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{:?}, {:?}", self.0, self.1)
    }
}

/// The start of a statement that keeps its result, if it does.
pub fn stored(slot: Option<Name>) -> String {
    slot.map(|slot| format!("shared.{slot} = ")).unwrap_or_default()
}

pub fn table(pairs: impl IntoIterator<Item = (Name, impl Display)>) -> String {
    let pairs: Vec<_> = pairs.into_iter().map(|(key, value)| format!("{key} = {value}")).collect();
    if pairs.is_empty() { "{}".into() } else { format!("{{ {} }}", pairs.join(", ")) }
}

pub fn instance(who: Who) -> String {
    match who {
        Who::This => "self".into(),
        Who::At(place) => format!("World.get({place})"),
        Who::Held(slot) => format!("shared.{slot}"),
    }
}

pub fn face(via: Via, side: Side) -> String {
    let side_name = if side == Side::Facade { "facade" } else { "emitter" };
    match via {
        Via::Signal(slot) => format!("shared.{slot}"),
        Via::Private(slot) => format!("shared.{slot}.signals"),
        Via::Setup(slot) => format!("shared.{slot}.{side_name}"),
        Via::Instance(who) if side == Side::Facade => format!("{}.events", instance(who)),
        Via::Instance(_) => "events".into(),
        Via::KeptFace => format!("shared.{side_name}"),
        Via::KeptEntry => format!("shared.{side_name}Entry"),
    }
}

pub fn entry(Channel(via, event): Channel, side: Side) -> String {
    match via {
        Via::Signal(_) | Via::KeptEntry => face(via, side),
        _ => format!("{}.{event}", face(via, side)),
    }
}

/// A listener's method, which a facade spells in lower case.
pub fn method(channel: Channel, name: &str) -> String {
    let name = if channel.0.is_raw() { name.into() } else { name.to_lowercase() };
    format!("{}:{name}", entry(channel, Side::Facade))
}

pub fn subject(subject: Subject, who: Who, channel: Channel, class: &str) -> String {
    match subject {
        Subject::AnyCode | Subject::Script | Subject::TestCode => String::new(),
        Subject::Load | Subject::Scratch => String::new(),
        Subject::Class => class.into(),
        Subject::Method => "events".into(),
        Subject::Instance | Subject::Destroyed => instance(who),
        Subject::Connection => format!("shared.{}", CONNECTIONS[0]),
        Subject::Facade | Subject::Emitter => face(channel.0, subject.side()),
        Subject::Signal | Subject::FacadeEntry | Subject::EmitterEntry => {
            entry(channel, subject.side())
        }
        Subject::Payload => "p".into(),
    }
}
