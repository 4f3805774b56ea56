//! Compiling and calling script functions, and looking at the call stack.

use std::ffi::{CStr, CString, c_int};
use std::mem;

use mlua::ffi;

use super::{Args, Push, Reply, Stack, Table, Value};
use crate::error::{Failure, Result};

/// A traceback shows this many levels from each end of a deep stack.
const TRACEBACK_LEVELS: c_int = 16;

impl<'a> Stack<'a> {
    /// Compiles `source`, which is never taken for bytecode, into a function with these globals.
    pub fn compile(self, name: &str, source: &str, globals: Table) -> Result<Value<'a>, Failure> {
        let name = CString::new(format!("={}", name.replace('\0', "\u{FFFD}"))).unwrap_or_default();
        globals.allow_fast_builtins();
        // SAFETY: the bytecode comes straight from the compiler, and `globals` is a table.
        let status = unsafe {
            let code = ffi::luau_compile(source.as_bytes(), ffi::lua_CompileOptions::default());
            ffi::luau_load(self.raw, name.as_ptr(), code.as_ptr().cast(), code.len(), globals.slot)
        };
        if status == ffi::LUA_OK {
            Ok(self.top())
        } else {
            Err(self.failure(self.top(), String::new()))
        }
    }

    /// Calls `function`, whose errors pass through the caller, and gives its results.
    pub fn call(self, function: Value, args: Args) -> Args {
        let first = self.push(function).slot;
        self.each(args).for_each(|value| value.push_to(self));
        // SAFETY: the function and its arguments were just pushed.
        unsafe { ffi::lua_call(self.raw, args.count, ffi::LUA_MULTRET) };
        self.args_after(first - 1)
    }

    /// Calls `function` where it cannot yield, and catches its error.
    pub fn try_call(self, function: Value, args: &[Value]) -> Result<(), Failure> {
        fn add_traceback(lua: Stack) -> Result<Reply> {
            let [error] = lua.args();
            let traceback = lua.push(traceback(lua.raw).as_str());
            lua.reply(lua.record([("error", error), ("traceback", traceback)]))
        }
        let Err(caught) = self.protect(function, args, self.function(add_traceback).slot) else {
            return Ok(());
        };
        // Luau gives a bare message when the handler itself runs out of stack or memory.
        Err(match caught.as_table() {
            Some(caught) => {
                self.failure(caught.get("error"), caught.get("traceback").to_text().to_string())
            }
            None => self.failure(caught, String::new()),
        })
    }

    /// `xpcall` with one result. The slot 0 means no handler.
    fn protect(
        self,
        function: Value,
        args: &[Value],
        handler: c_int,
    ) -> Result<Value<'a>, Value<'a>> {
        function.push_to(self);
        args.iter().for_each(|value| value.push_to(self));
        // SAFETY: the function and its arguments were just pushed.
        match unsafe { ffi::lua_pcall(self.raw, args.len() as c_int, 1, handler) } {
            ffi::LUA_OK => Ok(self.top()),
            _ => Err(self.top()),
        }
    }

    pub(super) fn failure(self, error: Value, traceback: String) -> Failure {
        fn to_text(lua: Stack) -> Result<Reply> {
            let [value] = lua.args();
            lua.reply(value.to_text())
        }
        let text = error
            .as_string()
            .or_else(|| self.protect(self.function(to_text), &[error], 0).ok()?.as_string());
        let unprintable =
            || format!("an error of type {} whose __tostring failed", error.type_name());
        Failure { message: text.map_or_else(unprintable, ToString::to_string), traceback }
    }

    /// The function that is running `level` calls below the current one.
    pub fn caller(self, level: c_int) -> Option<Value<'a>> {
        // SAFETY: `lua_Debug` is plain data, and "f" pushes one value into the slot reserved for it.
        let found = unsafe {
            ffi::lua_rawcheckstack(self.raw, 1);
            ffi::lua_getinfo(self.raw, level, c"f".as_ptr(), &mut mem::zeroed()) != 0
        };
        found.then(|| self.top())
    }

    /// `script:line: ` of the nearest script frame, or nothing.
    pub(super) fn position(self) -> String {
        let nearest = (0..depth(self.raw)).find_map(|level| script_frame(self.raw, level));
        nearest.map(|(place, _)| format!("{place}: ")).unwrap_or_default()
    }
}

impl<'a> Value<'a> {
    /// The globals of a function that was written in Luau.
    pub fn environment(self) -> Option<Table<'a>> {
        // SAFETY: every such function has a table of globals.
        unsafe {
            (ffi::lua_isLfunction(self.lua.raw, self.slot) != 0).then(|| {
                ffi::lua_getfenv(self.lua.raw, self.slot);
                Table(self.lua.top())
            })
        }
    }

    /// A twin of a Luau function, sharing its upvalues. Closures that it makes inherit `globals`.
    pub fn with_environment(self, globals: Table) -> Value<'a> {
        let lua = self.lua;
        globals.allow_fast_builtins();
        // SAFETY: the assertion vouches for the function, and `globals` is a table.
        unsafe {
            assert_ne!(
                ffi::lua_isLfunction(lua.raw, self.slot),
                0,
                "only a Luau function has a twin"
            );
            ffi::lua_clonefunction(lua.raw, self.slot);
            globals.push_to(lua);
            ffi::lua_setfenv(lua.raw, -2);
        }
        lua.top()
    }
}

impl Table<'_> {
    /// Only a chunk can assign its own globals, so its compiler knows which builtins it replaces.
    fn allow_fast_builtins(self) {
        // SAFETY: the slot holds a table.
        unsafe { ffi::lua_setsafeenv(self.lua.raw, self.slot, 1) };
    }
}

fn depth(thread: *mut ffi::lua_State) -> c_int {
    // SAFETY: the callers keep `thread` alive.
    unsafe { ffi::lua_stackdepth(thread) }
}

/// The `script:line` and the function name at `level`, unless native code is running there.
fn script_frame(thread: *mut ffi::lua_State, level: c_int) -> Option<(String, Option<String>)> {
    // SAFETY: the callers keep `thread` alive, and Luau's terminated strings are copied at once.
    unsafe {
        let mut frame: ffi::lua_Debug = mem::zeroed();
        ffi::lua_getinfo(thread, level, c"sln".as_ptr(), &mut frame);
        let text = |text| CStr::from_ptr(text).to_string_lossy().into_owned();
        (frame.currentline > 0).then(|| {
            let name = (!frame.name.is_null()).then(|| text(frame.name));
            (format!("{}:{}", text(frame.short_src), frame.currentline), name)
        })
    }
}

/// One line per script frame, innermost first.
pub(super) fn traceback(thread: *mut ffi::lua_State) -> String {
    let depth = depth(thread);
    let omitted = TRACEBACK_LEVELS..depth - TRACEBACK_LEVELS;
    let lines = (0..depth).filter_map(|level| {
        if omitted.contains(&level) {
            return (level == omitted.start).then(|| "...".to_owned());
        }
        let (place, name) = script_frame(thread, level)?;
        Some(name.map_or_else(|| place.clone(), |name| format!("{place} function {name}")))
    });
    lines.collect::<Vec<_>>().join("\n")
}
