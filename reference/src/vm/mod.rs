//! The Luau C API, wrapped for the rest of the engine. This is the only module with `unsafe`.
//!
//! The engine goes below mlua's safe API for three things that it lacks: errors that reach `pcall`
//! as strings, tagged userdata, and a resume that allocates nothing.
//!
//! What makes the calls sound:
//!
//! - A [`Stack`] exists only while Luau is calling the engine, on the thread that is running.
//! - A [`Value`] names a slot of that stack, which keeps it alive. Only [`Stack::scope`] pops slots,
//!   and nothing made inside a scope may be kept past its end.
//! - Luau grows the stack on every push, and raises by C++ exception, which runs Rust's destructors.
#![allow(unsafe_code)]

mod call;
mod native;
mod table;
mod thread;
mod value;

use std::cell::OnceCell;
use std::ffi::c_int;
use std::marker::PhantomData;
use std::rc::Rc;

use mlua::{FromLuaMulti, IntoLuaMulti, Lua, WeakLua, ffi};

pub(crate) use native::Reply;
pub(crate) use table::Table;
pub(crate) use thread::{Resumed, Thread};
pub(crate) use value::{Args, Nil, Push, Tag, Userdata, Value};

use crate::error::Result;
use crate::state::State;

/// What the engine's functions find through the VM. The VM owns it, so it outlives them all.
struct Shared {
    lua: WeakLua,
    state: OnceCell<State>,
}

impl Shared {
    fn state(&self) -> &State {
        self.state.get().expect("the engine is installed")
    }
}

/// A Luau VM with the engine's [`State`] attached.
pub(crate) struct Vm(Lua);

impl Vm {
    /// Creates the VM. The standard libraries are frozen once `install` has returned.
    pub fn new(install: impl FnOnce(Stack) -> State) -> Result<Self> {
        let vm = Self(Lua::new());
        let shared = Rc::new(Shared { lua: vm.0.weak(), state: OnceCell::new() });
        vm.0.set_app_data(Rc::clone(&shared));
        vm.enter(|lua| {
            // SAFETY: the app data keeps `shared` where it is until the VM has closed.
            unsafe { ffi::lua_setthreaddata(lua.raw, Rc::as_ptr(&shared).cast_mut().cast()) };
            shared.state.get_or_init(|| install(lua));
            // SAFETY: see the module's notes.
            unsafe {
                ffi::luaL_sandbox_(lua.raw);
                // Luau would otherwise look up `shared.x` once, when it loads a chunk.
                ffi::lua_setsafeenv(lua.raw, ffi::LUA_GLOBALSINDEX, 0);
            }
            Ok(())
        })?;
        Ok(vm)
    }

    pub fn lua(&self) -> &Lua {
        &self.0
    }

    pub fn state(&self) -> &State {
        let shared = Rc::as_ptr(&self.0.app_data_ref::<Rc<Shared>>().expect("`Vm::new` stored it"));
        // SAFETY: nothing outside this module can name the app data, so it lasts as long as the VM.
        unsafe { &*shared }.state()
    }

    /// Makes an mlua function that is handed this VM again, without keeping it alive.
    pub fn function<R: IntoLuaMulti>(
        &self,
        body: impl Fn(Self, mlua::MultiValue) -> R + 'static,
    ) -> Result<mlua::Function> {
        Ok(self.0.create_function(move |lua, args| Ok(body(Self(lua.clone()), args)))?)
    }

    /// Runs `body` on the stack of the current thread.
    pub fn enter<R: 'static>(&self, body: impl FnOnce(Stack) -> Result<R>) -> Result<R> {
        let mut result = None;
        self.exchange::<()>((), |lua| {
            result = Some(body(lua)?);
            Ok(Reply::NOTHING)
        })?;
        Ok(result.expect("the body ran"))
    }

    /// As [`Vm::enter`], with mlua values as the arguments and the reply.
    pub fn exchange<R: FromLuaMulti>(
        &self,
        args: impl IntoLuaMulti,
        body: impl FnOnce(Stack) -> Result<Reply>,
    ) -> Result<R> {
        let mut refusal = None;
        // SAFETY: `exec_raw` calls this as a protected C function on the running thread.
        let values = unsafe {
            self.0.exec_raw(args, |raw| {
                let lua = Stack::new(raw);
                let reply = body(lua).unwrap_or_else(|error| {
                    refusal = Some(error);
                    Reply::NOTHING
                });
                lua.keep_only(reply);
            })
        };
        refusal.map_or_else(|| Ok(values?), Err)
    }
}

/// The stack of the Luau thread that is calling the engine.
#[derive(Clone, Copy)]
pub(crate) struct Stack<'a> {
    raw: *mut ffi::lua_State,
    call: PhantomData<&'a ()>,
}

impl<'a> Stack<'a> {
    /// # Safety
    /// `raw` must be the running thread of a [`Vm`], inside a C function, for all of `'a`.
    unsafe fn new(raw: *mut ffi::lua_State) -> Self {
        Self { raw, call: PhantomData }
    }

    fn shared(self) -> &'a Shared {
        // SAFETY: `Vm::new` stored this pointer before anything else ran.
        unsafe { &*ffi::lua_getthreaddata(ffi::lua_mainthread(self.raw)).cast() }
    }

    pub fn state(self) -> &'a State {
        self.shared().state()
    }

    fn height(self) -> c_int {
        // SAFETY: see the module's notes.
        unsafe { ffi::lua_gettop(self.raw) }
    }

    /// Runs `body` and pops what it pushed, so that a loop needs no more stack than one round.
    pub fn scope<R: 'static>(self, body: impl FnOnce() -> R) -> R {
        let height = self.height();
        let result = body();
        // SAFETY: `R` is `'static`, so it holds no value from the popped slots.
        unsafe { ffi::lua_settop(self.raw, height) };
        result
    }
}

/// Keeps a Luau value alive for as long as Rust holds it.
pub(crate) struct Ref {
    id: c_int,
    main: *mut ffi::lua_State,
    lua: WeakLua,
}

impl Drop for Ref {
    fn drop(&mut self) {
        if self.lua.try_upgrade().is_some() {
            // SAFETY: the VM is still open, and `id` is released only here.
            unsafe { ffi::lua_unref(self.main, self.id) };
        }
    }
}
