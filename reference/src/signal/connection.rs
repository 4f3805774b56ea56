//! Connections. They are userdata with nothing in Luau's reach, so they lead nowhere.

use std::rc::Rc;

use super::Signal;
use super::listeners::Listener;
use crate::error::{Error, Result};
use crate::vm::{Nil, Reply, Stack, Table, Tag, Userdata};

pub(super) struct Connection {
    pub signal: Rc<Signal>,
    pub listener: Listener,
}

impl Userdata for Connection {
    const TAG: Tag = Tag::Connection;
}

pub(super) fn metatable(lua: Stack<'_>) -> Table<'_> {
    lua.register::<Connection>();
    let index = lua.closure(index, &[lua.function(disconnect)]);
    lua.locked_metatable([("__index", index), ("__type", lua.push("Connection"))])
}

fn index(lua: Stack) -> Result<Reply> {
    let [this, key] = lua.args();
    let [disconnect] = lua.captured();
    match (key.as_string().map(AsRef::<[u8]>::as_ref), this.as_userdata()) {
        (Some(b"Disconnect"), _) => lua.reply(disconnect),
        (Some(b"Connected"), Some(Connection { signal, listener })) => {
            lua.reply(signal.listeners.borrow().get(*listener).is_some())
        }
        _ => lua.reply(Nil),
    }
}

pub(super) fn disconnect(lua: Stack) -> Result<Reply> {
    let [this] = lua.args();
    let wrong = || Error::WrongReceiver {
        method: "Disconnect",
        receiver: "a connection".into(),
        got: this.type_name(),
    };
    let Connection { signal, listener } = this.as_userdata().ok_or_else(wrong)?;
    signal.disconnect(lua, *listener);
    Ok(Reply::NOTHING)
}
