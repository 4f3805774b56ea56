//! Rust functions that Luau calls.

use std::ffi::c_int;
use std::ptr::{self, NonNull};

use mlua::ffi;

use super::{Args, Push, Stack, Value};
use crate::error::Result;

/// A function item that Luau can call. An `Err` is raised as a string that starts with `script:line:`.
pub(crate) trait Native: Fn(Stack) -> Result<Reply> + Copy + 'static {}

impl<F: Fn(Stack) -> Result<Reply> + Copy + 'static> Native for F {}

/// How many values from the top of the stack a native function returns.
#[derive(Default)]
pub(crate) struct Reply(c_int);

impl Reply {
    pub const NOTHING: Self = Self(0);
}

unsafe extern "C-unwind" fn call<F: Native>(raw: *mut ffi::lua_State) -> c_int {
    const { assert!(size_of::<F>() == 0, "a native function captures nothing") };
    // SAFETY: `F` has no size, so any aligned pointer leads to one. Luau is calling on `raw`.
    let (function, lua) = unsafe { (NonNull::<F>::dangling().read(), Stack::new(raw)) };
    match function(lua) {
        Ok(Reply(count)) => count,
        Err(error) => lua.raise(&error),
    }
}

unsafe extern "C-unwind" fn carry_on<F: Native>(raw: *mut ffi::lua_State, _status: c_int) -> c_int {
    // SAFETY: Luau calls a continuation just as it calls a function.
    unsafe { call::<F>(raw) }
}

impl<'a> Stack<'a> {
    pub fn function(self, body: impl Native) -> Value<'a> {
        self.closure(body, &[])
    }

    /// A function that finds `captured` again through [`Stack::captured`].
    pub fn closure<F: Native>(self, _body: F, captured: &[Value]) -> Value<'a> {
        self.native(call::<F>, captured, None)
    }

    /// A closure that may [`Stack::suspend`]. Whoever resumes the thread then runs `_resumed`.
    pub fn suspending<F: Native, G: Native>(
        self,
        _body: F,
        _resumed: G,
        captured: &[Value],
    ) -> Value<'a> {
        self.native(call::<F>, captured, Some(carry_on::<G>))
    }

    fn native(
        self,
        body: ffi::lua_CFunction,
        captured: &[Value],
        continuation: Option<ffi::lua_Continuation>,
    ) -> Value<'a> {
        for value in captured {
            value.push_to(self);
        }
        // SAFETY: the captured values were just pushed.
        unsafe {
            ffi::lua_pushcclosurek(
                self.raw,
                body,
                ptr::null(),
                captured.len() as c_int,
                continuation,
            )
        };
        self.top()
    }

    pub fn reply(self, value: impl Push) -> Result<Reply> {
        value.push_to(self);
        Ok(Reply(1))
    }

    pub fn reply_all(self, values: Args) -> Result<Reply> {
        self.each(values).for_each(|value| value.push_to(self));
        Ok(Reply(values.count))
    }

    /// Yields. The continuation's arguments are `kept`, and then those of the resume.
    pub fn suspend(self, kept: Value) -> Result<Reply> {
        kept.push_to(self);
        self.keep_only(Reply(1));
        // SAFETY: the native function returns this reply at once.
        Ok(Reply(unsafe { ffi::lua_yield(self.raw, 0) }))
    }

    /// Hands the call on to a standard library function without adding a level to the call stack.
    pub fn delegate(self, library_function: Value) -> Result<Reply> {
        // SAFETY: such a function needs nothing but its arguments, which are still in place.
        unsafe {
            let function =
                ffi::lua_tocfunction(self.raw, library_function.slot).expect("a C function");
            Ok(Reply(function(self.raw)))
        }
    }

    /// Ends a call by dropping everything below its reply.
    pub(super) fn keep_only(self, Reply(count): Reply) {
        // SAFETY: the reply is the top `count` slots, and no value is used afterwards.
        unsafe {
            for _ in 0..count {
                ffi::lua_insert(self.raw, 1);
            }
            ffi::lua_settop(self.raw, count);
        }
    }

    #[cold]
    fn raise(self, error: &crate::Error) -> ! {
        format!("{}{error}", self.position()).as_str().push_to(self);
        // SAFETY: see the module's notes.
        unsafe { ffi::lua_error(self.raw) }
    }
}
