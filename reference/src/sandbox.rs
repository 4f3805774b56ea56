//! What a chunk can see: globals of its own, above libraries that nobody can change.

use bstr::ByteSlice;

use crate::authority;
use crate::engine::{Audience, Output};
use crate::error::{Error, Failure, Result};
use crate::vm::{Nil, Ref, Reply, Stack, Table, Value};

/// These reach other code's globals or the machine.
const WITHHELD: [&str; 5] = ["getfenv", "setfenv", "loadstring", "require", "collectgarbage"];

/// The tables in which a chunk finds the globals that it has not set itself.
pub(crate) struct Sandbox {
    for_scripts: Ref,
    for_host: Ref,
}

impl Sandbox {
    /// `internals` are the globals that only the host's own chunks get.
    pub fn new(lua: Stack, internals: Table) -> Self {
        let globals = lua.globals();
        for name in WITHHELD {
            globals.set(name, Nil);
        }
        globals.set("print", lua.function(print));
        let debug = globals.get("debug").expect_table();
        debug.set("info", lua.closure(info, &[debug.get("info")]));

        // A copy, because scripts can hand `_G` around and it must never yield an emitter.
        let ambient = lua.record([("__index", lua.function(authority::ambient_global))]);
        let for_scripts = globals.copy().with_metatable(ambient).hold();
        Self { for_scripts, for_host: inherit(internals, globals).hold() }
    }

    pub fn expose(&self, lua: Stack, audience: Audience, name: &str, value: Value) {
        match audience {
            Audience::Host => lua.held(&self.for_host).set(name, value),
            Audience::Everyone => {
                lua.held(&self.for_scripts).set(name, value);
                let globals = lua.globals();
                globals.edit(|| globals.set(name, value));
            }
        }
    }

    pub fn script_globals<'a>(&self, lua: Stack<'a>) -> Table<'a> {
        inherit(lua.table(), lua.held(&self.for_scripts))
    }

    pub fn host_globals<'a>(&self, lua: Stack<'a>) -> Table<'a> {
        inherit(lua.table(), lua.held(&self.for_host))
    }
}

pub(crate) fn execute(lua: Stack, name: &str, source: &str, globals: Table) -> Result<(), Failure> {
    lua.try_call(lua.compile(name, source, globals)?, &[])
}

fn inherit<'a>(table: Table<'a>, parent: Table) -> Table<'a> {
    table.with_metatable(table.lua.record([("__index", *parent)]))
}

fn print(lua: Stack) -> Result<Reply> {
    let line = bstr::join(" ", lua.each(lua.args_after(0)).map(Value::to_text));
    (lua.state().output)(Output::Print(line.into()));
    Ok(Reply::NOTHING)
}

/// `debug.info`, less the option that would hand a method to the handlers it fires.
fn info(lua: Stack) -> Result<Reply> {
    if lua
        .each(lua.args_after(0))
        .filter_map(Value::as_string)
        .any(|options| options.contains_str("f"))
    {
        return Err(Error::FunctionInfo.into());
    }
    let [original] = lua.captured();
    lua.delegate(original)
}
