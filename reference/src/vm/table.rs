//! Tables. Access is raw, except in [`Table::inherited`].

use std::ffi::c_int;
use std::ops::Deref;

use bstr::BString;
use mlua::ffi;

use super::{Push, Ref, Stack, Value};
use crate::error::Result;

/// A [`Value`] that is known to be a table.
#[derive(Clone, Copy)]
pub(crate) struct Table<'a>(pub(super) Value<'a>);

impl<'a> Deref for Table<'a> {
    type Target = Value<'a>;

    fn deref(&self) -> &Value<'a> {
        &self.0
    }
}

impl<'a> Stack<'a> {
    pub fn table(self) -> Table<'a> {
        // SAFETY: see the module's notes.
        unsafe { ffi::lua_newtable(self.raw) };
        Table(self.top())
    }

    pub fn record<const N: usize>(self, entries: [(&str, Value); N]) -> Table<'a> {
        // SAFETY: see the module's notes.
        unsafe { ffi::lua_createtable(self.raw, 0, N as c_int) };
        let table = Table(self.top());
        for (key, value) in entries {
            table.set(key, value);
        }
        table
    }

    /// A metatable that `getmetatable` does not give out and `setmetatable` does not replace.
    pub fn locked_metatable<const N: usize>(self, entries: [(&str, Value); N]) -> Table<'a> {
        let metatable = self.record(entries);
        metatable.set("__metatable", "locked");
        metatable
    }

    /// A table that does not keep its values alive.
    pub fn weak_table(self) -> Table<'a> {
        self.table().with_metatable(self.record([("__mode", self.push("v"))]))
    }

    pub fn globals(self) -> Table<'a> {
        Table(self.push(Value { lua: self, slot: ffi::LUA_GLOBALSINDEX }))
    }

    /// The table behind a reference.
    pub fn held(self, table: &Ref) -> Table<'a> {
        self.push(table).expect_table()
    }
}

impl<'a> Value<'a> {
    pub fn as_table(self) -> Option<Table<'a>> {
        (self.kind() == ffi::LUA_TTABLE).then_some(Table(self))
    }

    /// For a table that the engine itself put there.
    pub fn expect_table(self) -> Table<'a> {
        self.as_table().expect("the engine stored a table")
    }

    /// The metatable, locked or not.
    pub fn metatable(self) -> Option<Table<'a>> {
        // SAFETY: see the module's notes.
        let found = unsafe { ffi::lua_getmetatable(self.lua.raw, self.slot) } != 0;
        found.then(|| Table(self.lua.top()))
    }
}

impl<'a> Table<'a> {
    pub fn get(self, key: impl Push) -> Value<'a> {
        key.push_to(self.lua);
        // SAFETY: the slot holds a table.
        unsafe { ffi::lua_rawget(self.lua.raw, self.slot) };
        self.lua.top()
    }

    pub fn set(self, key: impl Push, value: impl Push) {
        key.push_to(self.lua);
        value.push_to(self.lua);
        // SAFETY: the slot holds a table.
        unsafe { ffi::lua_rawset(self.lua.raw, self.slot) };
    }

    pub fn at(self, index: c_int) -> Value<'a> {
        // SAFETY: the slot holds a table.
        unsafe { ffi::lua_rawgeti_(self.lua.raw, self.slot, index) };
        self.lua.top()
    }

    pub fn set_at(self, index: c_int, value: impl Push) {
        value.push_to(self.lua);
        // SAFETY: the slot holds a table.
        unsafe { ffi::lua_rawseti_(self.lua.raw, self.slot, index) };
    }

    /// Indexes as a script would, so it can run script code and can raise.
    pub fn inherited(self, key: impl Push) -> Value<'a> {
        key.push_to(self.lua);
        // SAFETY: see the module's notes.
        unsafe { ffi::lua_gettable(self.lua.raw, self.slot) };
        self.lua.top()
    }

    /// Visits each entry in a [`Stack::scope`]. `visit` may clear entries, but not add any.
    pub fn for_each(self, mut visit: impl FnMut(Value, Value) -> Result<()>) -> Result<()> {
        let lua = self.lua;
        let mut cursor = 0;
        while cursor >= 0 {
            lua.scope(|| {
                // SAFETY: the slot holds a table.
                cursor = unsafe { ffi::lua_rawiter(lua.raw, self.slot, cursor) };
                let value = lua.top();
                if cursor < 0 { Ok(()) } else { visit(Value { lua, slot: value.slot - 1 }, value) }
            })?;
        }
        Ok(())
    }

    /// The keys that are strings, in bytewise order.
    pub fn names(self) -> Vec<BString> {
        let mut names = Vec::new();
        let _ = self.for_each(|key, _| {
            names.extend(key.as_string().map(BString::from));
            Ok(())
        });
        names.sort_unstable();
        names
    }

    /// A shallow copy that is not frozen.
    pub fn copy(self) -> Self {
        // SAFETY: the slot holds a table.
        unsafe { ffi::lua_clonetable(self.lua.raw, self.slot) };
        Self(self.lua.top())
    }

    pub fn with_metatable(self, metatable: Table) -> Self {
        metatable.push_to(self.lua);
        // SAFETY: both are tables.
        unsafe { ffi::lua_setmetatable(self.lua.raw, self.slot) };
        self
    }

    pub fn frozen(self) -> Self {
        self.set_frozen(true);
        self
    }

    /// Changes a frozen table, and leaves it frozen.
    pub fn edit<R>(self, change: impl FnOnce() -> R) -> R {
        self.set_frozen(false);
        let result = change();
        self.set_frozen(true);
        result
    }

    fn set_frozen(self, frozen: bool) {
        // SAFETY: the slot holds a table.
        unsafe { ffi::lua_setreadonly(self.lua.raw, self.slot, frozen.into()) };
    }
}
