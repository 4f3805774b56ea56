//! Field access against the plain mlua way.

use anyhow::Result;
use luau_conform_reference::Engine;
use mlua::{AnyUserData, Function, Lua, LuaString, MetaMethod, UserData, UserDataMethods, Value};

use crate::timing::{Goal, race, row};

const TIMES: usize = 100_000;

/// The least that such a type can do: it has no handle to check and no Schema to look in.
struct Mover {
    speed: f64,
    enabled: bool,
}

impl UserData for Mover {
    fn add_methods<M: UserDataMethods<Self>>(methods: &mut M) {
        methods.add_meta_method(MetaMethod::Index, |_, this, key: LuaString| {
            match &*key.as_bytes() {
                b"speed" => Ok(Value::Number(this.speed)),
                b"enabled" => Ok(Value::Boolean(this.enabled)),
                _ => Err(mlua::Error::runtime("no such field")),
            }
        });
        methods.add_meta_method_mut(
            MetaMethod::NewIndex,
            |_, this, (key, value): (LuaString, Value)| {
                match (&*key.as_bytes(), value) {
                    (b"speed", Value::Number(speed)) => this.speed = speed,
                    (b"enabled", Value::Boolean(enabled)) => this.enabled = enabled,
                    _ => return Err(mlua::Error::runtime("no such field, or a wrong type")),
                }
                Ok(())
            },
        );
    }
}

pub fn measure() -> Result<()> {
    let engine = Engine::new(|_| ())?;
    engine.load("motion", r#"Component.define("game.mover", { speed = 1.5, enabled = true })"#)?;
    let instance = engine.add(engine.spawn(), "game.mover")?;
    let plain = Lua::new();
    let userdata = plain.create_userdata(Mover { speed: 1.5, enabled: true })?;

    for (what, statement) in
        [("A field read", "sum += mover.speed"), ("A field write", "mover.speed = round + 0.5")]
    {
        let repeat = |lua: &Lua, mover: &AnyUserData| -> Result<Function> {
            let source =
                format!("local mover, sum = ..., 0 for round = 1, {TIMES} do {statement} end");
            Ok(lua.load(source).into_function()?.bind(mover)?)
        };
        let (ours, theirs) = (repeat(engine.lua(), &instance)?, repeat(&plain, &userdata)?);
        let [ours, theirs] = race(25, [&mut || Ok(ours.call(())?), &mut || Ok(theirs.call(())?)])?;
        row(
            &format!("{what}, against mlua's `UserData`"),
            ours / TIMES as f64,
            theirs / TIMES as f64,
            Goal::Beats(2.0),
        );
    }
    Ok(())
}
