//! Threads, calls and errors.

use std::{mem, ptr};

use luau_conform_runner::case::Pattern;

use super::state::{Binding, Callee, Frame, Marked, Model, Resumer, Scope, Thread, ThreadKind};
use super::{Cause, Flow, Stop, known, raise, require};
use crate::fuzz::program::{Node, Op, Report, Shown};

/// These make every program end, far below the 32 nested adds and fires that an engine must allow.
const MAX_DEPTH: usize = 8;
const MAX_FRAMES: usize = 6;
const MAX_OPERATIONS: usize = 500;

impl<'p> Model<'p> {
    pub(super) fn new_thread(
        &mut self,
        kind: ThreadKind,
        function: &'p Node,
        scope: Scope,
    ) -> Thread<'p> {
        self.threads_made += 1;
        let frames = vec![Frame { function, rest: function.body.iter(), scope }];
        Thread { id: self.threads_made, kind, frames, ..Thread::default() }
    }

    /// Runs a thread until it ends, raises or is suspended.
    pub(super) fn run(&mut self, thread: Thread<'p>) -> Flow {
        let outer = mem::replace(&mut self.thread, thread);
        self.depth += 1;
        let ended = self.proceed();
        self.depth -= 1;
        let thread = mem::replace(&mut self.thread, outer);
        if let Err(Stop::Suspended) = ended {
            self.suspended.insert(thread.id, thread);
            return Ok(());
        }
        if thread.kind == ThreadKind::Main {
            // What an error kept from running was never checked, and a faulty engine would run it.
            thread
                .frames
                .into_iter()
                .take(1)
                .flat_map(|it| it.rest)
                .for_each(|node| self.cut(node));
        }
        if self.shared.thread == Some(Marked::Unfinished(thread.id)) {
            self.shared.thread =
                (thread.kind == ThreadKind::Handler).then_some(Marked::FinishedHandler);
        }
        ended
    }

    /// Runs a thread for the engine, which logs its error. Tells whether there was one.
    pub(super) fn run_logged(&mut self, thread: Thread<'p>) -> bool {
        let is_awake = thread.kind == ThreadKind::Awake;
        let chunk = &self.chunks[thread.frames[0].scope.chunk];
        let name = chunk.script.map_or_else(|| format!("step{}", chunk.step), String::from);
        let Err(Stop::Raised(_, pattern)) = self.run(thread) else { return false };
        if is_awake || self.also("signal.error-logged") {
            self.log(Pattern { traceback: vec![name], ..pattern });
        } else {
            self.expectation.logs = None;
        }
        true
    }

    pub(super) fn log(&mut self, pattern: Pattern) {
        if let Some(logs) = &mut self.expectation.logs {
            logs.push(pattern);
        }
    }

    fn proceed(&mut self) -> Flow {
        while let Some(frame) = self.thread.frames.last_mut() {
            let Some(node) = frame.rest.next() else {
                self.leave(None);
                continue;
            };
            if self.undecided.contains(&ptr::from_ref(node)) {
                continue;
            }
            match self.admit(node).and_then(|()| self.perform(node)) {
                Ok(()) => {}
                Err(Stop::Raised(cause, _)) if self.catch(cause) => {}
                Err(Stop::Raised(cause, _)) if self.cite_uncaught(cause).is_err() => self.cut(node),
                Err(Stop::Undecided) => self.cut(node),
                stop => return stop,
            }
        }
        Ok(())
    }

    fn admit(&mut self, node: &Node) -> Flow {
        self.performed += 1;
        require(self.performed < MAX_OPERATIONS)?;
        require(self.depth < MAX_DEPTH && self.thread.frames.len() < MAX_FRAMES)?;
        self.cite_if(self.has_fired, "signal.immediate")?;
        let commutes = matches!(node.op, Op::Tally(_) | Op::Fail(_) | Op::Yield);
        self.cite_if(self.is_crowded && !commutes, "signal.oldest-first")
    }

    /// Unwinds to the nearest `pcall` of the thread, if it has one.
    fn catch(&mut self, cause: Cause) -> bool {
        let is_pcall = |frame: &Frame| matches!(frame.function.op, Op::Try(_));
        let Some(index) = self.thread.frames.iter().rposition(is_pcall) else { return false };
        self.thread.frames.truncate(index + 1);
        self.leave(Some(cause));
        true
    }

    fn leave(&mut self, caught: Option<Cause>) {
        let Some(Frame { function, .. }) = self.thread.frames.pop() else { return };
        if let Op::Try(report) = function.op
            && self.report(report, caught).is_err()
        {
            self.cut(function);
        }
    }

    fn report(&mut self, report: Report, caught: Option<Cause>) -> Flow {
        if report == Report::Position {
            require(caught == Some(Cause::Engine))?;
            self.cite("general.string-errors")?;
            self.cite("general.error-position")?;
        }
        let prints = report != Report::Nothing;
        self.cite_if(prints && self.has_fired, "signal.immediate")?;
        self.cite_if(prints && self.is_crowded, "signal.oldest-first")
    }

    fn cite_uncaught(&mut self, cause: Cause) -> Flow {
        let is_odd = cause == Cause::NotAString;
        match (self.thread.kind, self.thread.resumer) {
            (ThreadKind::Main, _) => require(!is_odd),
            (ThreadKind::Awake, _) => {
                self.cite_if(is_odd, "awake.any-error-value")?;
                self.cite("awake.error-logged")
            }
            (ThreadKind::Handler, _) if self.thread.was_resumed_by_script => require(false),
            (_, Resumer::Fire) => self.cite("signal.error-logged"),
            (ThreadKind::Handler, _) => {
                self.cite_if(is_odd, "signal.error-logged")?;
                self.cite("signal.handler-error")
            }
            (ThreadKind::Coroutine, _) => Ok(()),
        }
    }

    pub(super) fn scope(&self) -> Scope {
        self.thread.frames.last().map(|frame| frame.scope).unwrap_or_default()
    }

    /// The row of the nearest method, or closure of one, on this thread.
    pub(super) fn acting_row(&self) -> Option<usize> {
        self.thread.frames.iter().rev().find_map(|frame| frame.scope.binding.row())
    }

    /// The scope of a function that is made here.
    pub(super) fn closure(&mut self) -> Scope {
        let scope = self.scope();
        for row in scope.this.map(|this| this.row).into_iter().chain(scope.binding.row()) {
            self.rows[row].is_referenced = true;
        }
        let binding = match scope.binding {
            Binding::Method(row) => Binding::Closure(row),
            Binding::Unbound if self.acting_row().is_some() => Binding::Unclear,
            binding => binding,
        };
        Scope { binding, ..scope }
    }

    pub(super) fn cite_age(&mut self, scope: Scope) -> Flow {
        self.cite_if(self.chunks[scope.chunk].is_stale, "reload.old-code")
    }

    pub(super) fn call(&mut self, function: &'p Node, scope: Scope) -> Flow {
        self.cite_age(scope)?;
        self.thread.frames.push(Frame { function, rest: function.body.iter(), scope });
        Ok(())
    }

    pub(super) fn spawn(&mut self, function: &'p Node) -> Flow {
        let scope = self.closure();
        let thread = self.new_thread(ThreadKind::Coroutine, function, scope);
        // `coroutine.wrap` raises the error again, with a position of its own.
        self.run(thread).map_err(|stop| match stop {
            Stop::Raised(Cause::Engine, pattern) => Stop::Raised(Cause::Other, pattern),
            stop => stop,
        })
    }

    pub(super) fn can_yield(&self) -> bool {
        matches!(self.thread.kind, ThreadKind::Handler | ThreadKind::Coroutine)
    }

    pub(super) fn suspend(&mut self) -> Flow {
        if self.thread.kind == ThreadKind::Awake {
            self.cite("awake.cannot-yield")?;
            return raise(Cause::Other, []);
        }
        require(self.can_yield())?;
        self.cite_if(self.thread.kind == ThreadKind::Handler, "signal.handler-yield")?;
        self.cite_if(self.awakes_running > 0, "awake.others-may-yield")?;
        Err(Stop::Suspended)
    }

    /// The script resumes the marked thread, or closes it.
    pub(super) fn meddle(&mut self, resumes: bool) -> Flow {
        let Marked::Unfinished(id) = known(self.shared.thread)? else {
            return require(self.depth == 1).and_then(|()| self.cite("signal.finished-thread"));
        };
        let thread = known(self.suspended.get(&id))?;
        let (scope, waiting) = (thread.frames[0].scope, thread.waiting);
        // No rule says what a wait returns when it is not a fire that ends it.
        require(!resumes || waiting.is_none_or(|shown| shown == Shown::Nothing))?;
        self.cite_if(waiting.is_some(), "signal.stale-waiter")?;
        self.cite_age(scope)?;
        for listener in &mut self.listeners {
            listener.is_connected &= !matches!(listener.callee, Callee::Waiter(it) if it == id);
        }
        let thread = known(self.suspended.remove(&id))?;
        if resumes {
            let resumer = Resumer::Script;
            // `coroutine.resume` swallows the error.
            _ = self.run(Thread { resumer, was_resumed_by_script: true, waiting: None, ..thread });
        }
        Ok(())
    }
}
