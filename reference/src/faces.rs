//! `component_events`: the private table, the emitter and the facade.
//!
//! A face is a frozen table of entries. An entry is a frozen table of native closures, and only
//! those hold the Signal, where no script can look.

use crate::declaration::{self, Event};
use crate::error::{Error, Result};
use crate::signal::{self, Hears, Signal};
use crate::vm::{Nil, Ref, Reply, Stack, Table, Value};
use crate::{expect, payload};

/// What errors call the owner of events that belong to no component.
const NO_COMPONENT: &str = "the schema";

/// The three faces of one set of events.
pub(crate) struct Faces {
    signals: Ref,
    pub emitter: Ref,
    pub facade: Ref,
}

impl Faces {
    /// `declared` is what [`declaration::declare`] gives.
    pub fn new(declared: Table) -> Result<Self> {
        let face = || empty_face(declared).hold();
        let faces = Self { signals: face(), emitter: face(), facade: face() };
        faces.follow(declared)?;
        Ok(faces)
    }

    /// Adds the events that are newly declared, and tears down those that no longer are.
    pub fn follow(&self, declared: Table) -> Result<()> {
        let lua = declared.lua;
        let [signals, emitter, facade] =
            [&self.signals, &self.emitter, &self.facade].map(|face| lua.held(face));
        signals.for_each(|name, signal| {
            if declared.get(name).is_nil() {
                Signal::from(signal).tear_down(lua);
                for face in [signals, emitter, facade] {
                    face.edit(|| face.set(name, Nil));
                }
            }
            Ok(())
        })?;
        fill_signals(signals, declared)?;
        fill_emitter(emitter, signals, declared)?;
        fill_facade(facade, signals)
    }

    pub fn tear_down(self, lua: Stack) -> Result<()> {
        lua.held(&self.signals).for_each(|_, signal| {
            Signal::from(signal).tear_down(lua);
            Ok(())
        })
    }
}

pub(crate) fn api(lua: Stack<'_>) -> Table<'_> {
    let functions = [
        ("buildSignals", lua.function(build_signals)),
        ("buildEmitter", lua.function(build_emitter)),
        ("buildFacade", lua.function(build_facade)),
        ("setup", lua.function(setup)),
    ];
    lua.record(functions).frozen()
}

fn build_signals(lua: Stack) -> Result<Reply> {
    let [schema] = lua.args();
    let declared = declare(schema)?;
    let signals = empty_face(declared);
    fill_signals(signals, declared)?;
    lua.reply(signals)
}

fn build_emitter(lua: Stack) -> Result<Reply> {
    let [signals, schema] = lua.args();
    let declared = declare(schema)?;
    let emitter = empty_face(declared);
    fill_emitter(emitter, expect::table(signals, "the signals")?, declared)?;
    lua.reply(emitter)
}

fn build_facade(lua: Stack) -> Result<Reply> {
    let [signals] = lua.args();
    let facade = lua.table().with_metatable(declaration::guard(lua, NO_COMPONENT)).frozen();
    fill_facade(facade, expect::table(signals, "the signals")?)?;
    lua.reply(facade)
}

fn setup(lua: Stack) -> Result<Reply> {
    let [schema] = lua.args();
    let Faces { signals, emitter, facade } = &Faces::new(declare(schema)?)?;
    let faces = [("signals", signals), ("emitter", emitter), ("facade", facade)];
    lua.reply(lua.record(faces.map(|(name, face)| (name, lua.push(face)))))
}

fn declare(schema: Value<'_>) -> Result<Table<'_>> {
    declaration::declare(expect::table(schema, NO_COMPONENT)?, NO_COMPONENT)
}

fn empty_face(declared: Table<'_>) -> Table<'_> {
    declared
        .lua
        .table()
        .with_metatable(declared.metatable().expect("declared events have a guard"))
        .frozen()
}

/// Gives `face` an entry for each name of `source` that it lacks.
fn fill(
    face: Table,
    source: Table,
    entry: impl for<'a> Fn(Value<'a>, Value<'a>) -> Result<Value<'a>>,
) -> Result<()> {
    source.for_each(|name, value| {
        if face.get(name).is_nil() {
            let entry = entry(name, value)?;
            face.edit(|| face.set(name, entry));
        }
        Ok(())
    })
}

fn fill_signals(signals: Table, declared: Table) -> Result<()> {
    fill(signals, declared, |_, event| {
        Ok(signal::create(event.lua, Event(event.expect_table()).label()))
    })
}

fn fill_emitter(emitter: Table, signals: Table, declared: Table) -> Result<()> {
    fill(emitter, declared, |name, event| {
        let (lua, entry) = (name.lua, name.lua.table());
        entry.set(
            "fire",
            lua.closure(fire, &[*entry, signal_named(name, signals.get(name))?, event]),
        );
        Ok(*entry.frozen())
    })
}

fn fill_facade(facade: Table, signals: Table) -> Result<()> {
    fn connect(lua: Stack) -> Result<Reply> {
        signal::connect(own_signal(lua, "connect")?, Hears::Always)
    }
    fn once(lua: Stack) -> Result<Reply> {
        signal::connect(own_signal(lua, "once")?, Hears::Once)
    }
    fn wait(lua: Stack) -> Result<Reply> {
        signal::wait(own_signal(lua, "wait")?)
    }
    fill(facade, signals, |name, signal| {
        let (lua, entry) = (name.lua, name.lua.table());
        let captured = [*entry, signal_named(name, signal)?];
        entry.set("connect", lua.closure(connect, &captured));
        entry.set("once", lua.closure(once, &captured));
        entry.set("wait", lua.suspending(wait, signal::end_wait, &captured));
        Ok(*entry.frozen())
    })
}

fn fire(lua: Stack) -> Result<Reply> {
    let [_, payload] = lua.args();
    let [_, _, event] = lua.captured();
    let signal = own_signal(lua, "fire")?;
    signal::fire(signal, (*payload::check(Event(event.expect_table()), payload)?).into())
}

fn signal_named<'a>(name: Value, signal: Value<'a>) -> Result<Value<'a>> {
    if signal::is_signal(signal) {
        return Ok(signal);
    }
    Err(expect::mismatch(
        format_args!("{} in the signals", expect::describe_key(name)),
        "a Signal",
        signal,
    ))
}

/// The Signal behind the running method, which works on its own entry and no other.
fn own_signal<'a>(lua: Stack<'a>, method: &'static str) -> Result<Value<'a>> {
    let ([this], [entry, signal]) = (lua.args(), lua.captured());
    if this.is(entry) {
        return Ok(signal);
    }
    let receiver = format!("its own entry for {}", signal::label(signal));
    Err(Error::WrongReceiver { method, receiver, got: this.type_name() }.into())
}
