//! Listening and firing.

use std::collections::BTreeMap;
use std::mem;

use super::state::{Callee, Garbage, Listener, Marked, Model, Resumer, Scope, Thread, ThreadKind};
use super::{Cause, Flow, known, raise, require};
use crate::fuzz::program::{
    Channel, Kind, Listening, Node, Op, Report, Shown, Side, Via, Wrapping,
};

impl<'p> Model<'p> {
    fn open_signal(&mut self, channel: Channel, shown: Shown) -> Flow<usize> {
        let id = self.signal_of(channel, Side::Facade)?;
        if self.signals[id].torn_down_by.is_some() {
            self.cite("cleanup.use-raises")?;
            return raise(Cause::Engine, []);
        }
        self.cite_lifetime(self.signals[id].row)?;
        self.cite_if(!channel.0.is_raw(), "faces.facade")?;
        self.cite_if(shown == Shown::Count, "signal.argument-count")?;
        self.cite_if(self.signals[id].was_cleared, "signal.stays-usable")?;
        self.cite_if(self.signals[id].fires_running > 0, "signal.connect-during-fire")?;
        Ok(id)
    }

    fn push_listener(&mut self, signal: usize, callee: Callee<'p>, is_once: bool) {
        let made_by = self.acting_row();
        self.listeners.push(Listener { signal, callee, is_once, is_connected: true, made_by });
    }

    /// Connects the function `node`, and gives the last listener that this makes.
    pub(super) fn listen(
        &mut self,
        channel: Channel,
        how: Listening,
        shown: Shown,
        node: &'p Node,
    ) -> Flow<usize> {
        let signal = self.open_signal(channel, shown)?;
        self.cite_if(how == Listening::Once, "signal.once")?;
        self.cite_if(how == Listening::Twice, "signal.connected-twice")?;
        let callee = Callee::Handler(node, self.closure());
        for _ in 0..if how == Listening::Twice { 2 } else { 1 } {
            self.push_listener(signal, callee, how == Listening::Once);
        }
        Ok(self.listeners.len() - 1)
    }

    pub(super) fn wait(&mut self, channel: Channel, shown: Shown) -> Flow {
        let signal = self.open_signal(channel, shown)?;
        if !self.can_yield() {
            self.cite("signal.wait-cannot-yield")?;
            return raise(Cause::Other, []);
        }
        self.cite("signal.wait")?;
        self.push_listener(signal, Callee::Waiter(self.thread.id), true);
        self.thread.waiting = Some(shown);
        self.suspend()
    }

    pub(super) fn disconnect(&mut self, id: usize) -> Flow {
        let Listener { signal, is_connected, .. } = self.listeners[id];
        let is_firing = self.signals[signal].fires_running > 0;
        self.cite_if(self.signals[signal].torn_down_by.is_some(), "cleanup.use-raises")?;
        self.cite_if(is_firing && self.is_crowded, "signal.disconnect-during-fire")?;
        self.cite(if is_connected { "signal.disconnect" } else { "signal.disconnect-twice" })?;
        self.listeners[id].is_connected = false;
        Ok(())
    }

    fn connected_to(&self, signal: usize) -> Vec<usize> {
        let hears = |listener: &Listener| listener.is_connected && listener.signal == signal;
        (0..self.listeners.len()).filter(|&id| hears(&self.listeners[id])).collect()
    }

    pub(super) fn disconnect_all(&mut self, channel: Channel) -> Flow {
        require(channel.0.is_raw())?;
        let signal = self.live_signal(channel, Side::Facade)?;
        let listeners = self.connected_to(signal);
        let is_waiter = |&id: &usize| matches!(self.listeners[id].callee, Callee::Waiter(_));
        self.cite_if(listeners.iter().any(is_waiter), "signal.disconnect-all-waiters")?;
        let is_firing = self.signals[signal].fires_running > 0;
        self.cite_if(is_firing && self.is_crowded, "signal.disconnect-during-fire")?;
        self.cite("signal.disconnect-all")?;
        listeners.into_iter().for_each(|id| self.listeners[id].is_connected = false);
        self.signals[signal].was_cleared = true;
        Ok(())
    }

    pub(super) fn fire(&mut self, channel: Channel, wrapping: Wrapping, node: &Node) -> Flow {
        let signal = self.signal_of(channel, Side::Emitter)?;
        if let Some(rule) = self.signals[signal].torn_down_by {
            // Core leaves open whether it raises, which a `pcall` around nothing else hides.
            let function = known(self.thread.frames.last())?.function;
            let is_hidden =
                matches!((function.op, &function.body[..]), (Op::Try(Report::Nothing), [_]));
            self.cite_if(!is_hidden || wrapping != Wrapping::Plain, "cleanup.use-raises")?;
            self.cite(rule)?;
            return raise(Cause::Other, []);
        }
        match (channel.0, wrapping) {
            (Via::Signal(_), Wrapping::Plain) => self.cite("signal.fire")?,
            (Via::Signal(_), Wrapping::Watched) => {
                self.cite("signal.retains-nothing")?;
                self.shared.watched = Some((Garbage::Argument, self.step));
            }
            (Via::Private(_), Wrapping::Plain) => {
                // A listener would print its address.
                require(node.fields().all(|(_, value)| value.kind() != Kind::Object))?;
                let members = node.fields().map(|(name, value)| (name, value.kind())).collect();
                self.cite_if(self.signals[signal].members != members, "payload.raw-fire")?;
                self.cite("faces.private-table")?;
            }
            (Via::Signal(_) | Via::Private(_), _) | (_, Wrapping::Watched) => require(false)?,
            _ => self.check_payload(signal, wrapping, node)?,
        }
        self.dispatch(signal, !channel.0.is_raw())
    }

    fn check_payload(&mut self, signal: usize, wrapping: Wrapping, node: &Node) -> Flow {
        let mut given: BTreeMap<_, _> = node.fields().collect();
        match (wrapping, node.fields().next()) {
            (Wrapping::Bare, Some((_, first))) => {
                require(first.kind() != Kind::Nil)?;
                self.cite("payload.table-or-nil")?;
                return raise(Cause::Engine, []);
            }
            (Wrapping::Bare, None) => self.cite("payload.defaults")?,
            (Wrapping::BehindMetatable, _) => {
                self.cite("payload.read-raw").map(|()| given.clear())?
            }
            (Wrapping::InspectedLater | Wrapping::Reused, _) => self.cite("payload.frozen-copy")?,
            _ => {}
        }
        let declared = self.signals[signal].members.clone();
        self.cite_if(declared.keys().any(|it| !given.contains_key(it)), "payload.defaults")?;
        given.retain(|name, value| declared.get(name) != Some(&value.kind()));
        for (name, value) in &given {
            self.cite(match declared.get(name) {
                None => "payload.undeclared-member",
                Some(&kind) if value.is_coercible_to(kind) => "payload.no-coercion",
                Some(_) => "payload.wrong-kind",
            })?;
        }
        let Some(&first) = given.keys().next() else { return self.cite("payload.delivered") };
        self.cite_if(self.connected_to(signal).is_empty(), "payload.always-checked")?;
        let words = self.also("payload.error-names").then_some([self.signals[signal].event, first]);
        raise(Cause::Engine, words.into_iter().flatten())
    }

    fn dispatch(&mut self, signal: usize, is_checked: bool) -> Flow {
        let is_reentrant = self.signals[signal].fires_running > 0;
        self.cite_if(is_reentrant || self.load.is_some(), "signal.immediate")?;
        let is_spent = |it: &Listener| it.signal == signal && it.is_once && !it.is_connected;
        self.cite_if(is_reentrant && self.listeners.iter().any(is_spent), "signal.once-reentrant")?;
        let is_bystander = |it: &Listener| it.signal != signal && it.is_connected;
        self.cite_if(self.listeners.iter().any(is_bystander), "signal.independent")?;
        let listeners = self.connected_to(signal);
        listeners.iter().try_for_each(|&id| self.cite_survival(self.listeners[id]))?;

        let is_crowded = self.is_crowded || listeners.len() > 1;
        let was_crowded = mem::replace(&mut self.is_crowded, is_crowded);
        self.signals[signal].fires_running += 1;
        listeners.into_iter().for_each(|id| self.serve(id, is_checked));
        self.signals[signal].fires_running -= 1;
        (self.is_crowded, self.has_fired) = (was_crowded, true);
        Ok(())
    }

    /// Cites why a listener is still there, if its script or its component is not.
    fn cite_survival(&mut self, listener: Listener) -> Flow {
        let maker = listener.made_by.map(|row| &self.rows[row]);
        self.cite_if(maker.is_some_and(|it| it.destroyed_at.is_some()), "cleanup.outgoing-stays")?;
        let scopes: Vec<_> = match listener.callee {
            Callee::Handler(_, scope) => vec![scope],
            Callee::Waiter(id) => {
                known(self.suspended.get(&id))?.frames.iter().map(|frame| frame.scope).collect()
            }
        };
        scopes.into_iter().try_for_each(|scope| self.cite_age(scope))
    }

    fn serve(&mut self, id: usize, is_checked: bool) {
        let Listener { callee, is_once, is_connected: true, .. } = self.listeners[id] else {
            return;
        };
        self.listeners[id].is_connected = !is_once;
        let thread = match callee {
            Callee::Handler(node, scope) => {
                // The engine may reuse a finished thread, and then the mark means another handler.
                self.shared.thread.take_if(|marked| *marked == Marked::FinishedHandler);
                let names_it = !matches!(node.op, Op::Listen(.., Shown::Count));
                let scope = Scope { has_checked_payload: is_checked && names_it, ..scope };
                Some(self.new_thread(ThreadKind::Handler, node, scope))
            }
            Callee::Waiter(id) => (self.suspended.remove(&id)).map(|thread| Thread {
                resumer: Resumer::Fire,
                waiting: None,
                ..thread
            }),
        };
        thread.into_iter().for_each(|thread| _ = self.run_logged(thread));
    }
}
