//! Starting and resuming coroutines.

use std::ffi::c_int;

use mlua::ffi;

use super::call::traceback;
use super::{Args, Ref, Stack, Value};
use crate::error::Failure;

/// A coroutine with nothing on its stack, ready for a function.
pub(crate) struct Thread {
    raw: *mut ffi::lua_State,
    _alive: Ref,
}

/// How a resume ended.
pub(crate) enum Resumed {
    Finished,
    Yielded,
    Failed(Box<Failure>),
}

impl<'a> Stack<'a> {
    pub fn can_yield(self) -> bool {
        // SAFETY: see the module's notes.
        unsafe { ffi::lua_isyieldable(self.raw) != 0 }
    }

    pub fn running_thread(self) -> Value<'a> {
        // SAFETY: see the module's notes.
        unsafe { ffi::lua_pushthread(self.raw) };
        self.top()
    }

    pub fn new_thread(self) -> Thread {
        self.scope(|| {
            // SAFETY: the reference keeps the thread alive once its slot is gone.
            let raw = unsafe { ffi::lua_newthread(self.raw) };
            Thread { raw, _alive: self.top().hold() }
        })
    }

    /// Runs `function` on `thread`, which is ready for another only if this one finishes.
    pub fn start(self, thread: &Thread, function: Value, args: Args) -> Resumed {
        // SAFETY: both threads are alive and belong to one VM.
        unsafe { ffi::lua_xpush(self.raw, thread.raw, function.slot) };
        self.transfer(thread.raw, args)
    }

    /// Resumes `coroutine`, unless it is anything but suspended in a yield.
    pub fn resume(self, coroutine: Value, args: Args) -> Option<Resumed> {
        // SAFETY: the slot keeps the thread alive.
        let (thread, suspended) = unsafe {
            let thread = ffi::lua_tothread(self.raw, coroutine.slot);
            (thread, !thread.is_null() && ffi::lua_status(thread) == ffi::LUA_YIELD)
        };
        suspended.then(|| self.transfer(thread, args))
    }

    #[inline]
    fn transfer(self, thread: *mut ffi::lua_State, args: Args) -> Resumed {
        // SAFETY: the callers keep `thread` alive, and it is fresh or suspended.
        unsafe {
            self.each(args).for_each(|value| ffi::lua_xpush(self.raw, thread, value.slot));
            let status: c_int = ffi::lua_resume_(thread, self.raw, args.count);
            if status > ffi::LUA_YIELD {
                ffi::lua_xmove(thread, self.raw, 1);
                return Resumed::Failed(Box::new(self.failure(self.top(), traceback(thread))));
            }
            ffi::lua_settop(thread, 0);
            if status == ffi::LUA_OK { Resumed::Finished } else { Resumed::Yielded }
        }
    }
}
