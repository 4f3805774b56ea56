//! Probes, and watching for what must be collected.

use super::state::{Binding, Garbage, Model};
use super::{Cause, Flow, known, raise, require};
use crate::fuzz::probes::{Probe, Subject};
use crate::fuzz::program::{CONNECTIONS, Channel, Listening, Node, Shown, Side, Watched, Who};

impl<'p> Model<'p> {
    pub(super) fn probe(&mut self, probe: &Probe, who: Who, channel: Channel) -> Flow {
        let scope = self.scope();
        let side = probe.subject.side();
        // A probe may be wrapped in `pcall`, so finding its subject must not raise.
        let found = match probe.subject {
            Subject::AnyCode => Ok(()),
            Subject::Script => require(!self.in_test_code()),
            Subject::TestCode => require(self.in_test_code()),
            // Its handlers could reuse the marked thread.
            Subject::Scratch => {
                require(self.in_test_code() && self.depth == 1 && self.shared.thread.is_none())
            }
            Subject::Load => require(self.load.is_some()),
            Subject::Class => require(scope.class.is_some() && self.load.is_none()),
            Subject::Method => require(matches!(scope.binding, Binding::Method(_))),
            Subject::Instance => self.indexed(who).map(drop),
            Subject::Destroyed => self
                .instance(who)
                .and_then(|handle| require(self.rows[handle.row].destroyed_at.is_some())),
            Subject::Connection => require(self.shared.connections.contains_key(CONNECTIONS[0])),
            Subject::Facade | Subject::Emitter => require(!channel.0.is_raw())
                .and_then(|()| self.faces_of(channel.0, side))
                .and_then(|faces| require(!self.is_destroyed(faces))),
            Subject::Signal | Subject::FacadeEntry | Subject::EmitterEntry => {
                require(channel.0.is_raw() == (probe.subject == Subject::Signal))
                    .and_then(|()| self.live_signal(channel, side).map(drop))
            }
            Subject::Payload => require(scope.has_checked_payload),
        };
        require(found.is_ok())?;
        probe.rules().try_for_each(|rule| self.cite(rule))?;
        if probe.raises() { raise(Cause::Other, []) } else { Ok(()) }
    }

    pub(super) fn watch(&mut self, watched: Watched, node: &'p Node) -> Flow {
        // Anywhere else, the stack might keep what is watched.
        require(self.depth == 1 && self.load.is_none())?;
        let garbage = match watched {
            Watched::Instance(who) => Garbage::Row(self.instance(who)?.row),
            Watched::Handler(channel, how) => {
                Garbage::Listener(self.watch_handler(channel, how, node)?)
            }
            Watched::Disconnected(channel) => {
                let listener = self.watch_handler(channel, Listening::Connect, node)?;
                self.disconnect(listener).map(|()| Garbage::Listener(listener))?
            }
        };
        self.shared.watched = Some((garbage, self.step));
        Ok(())
    }

    fn watch_handler(&mut self, channel: Channel, how: Listening, node: &'p Node) -> Flow<usize> {
        require(self.live_signal(channel, Side::Facade).is_ok())?;
        self.listen(channel, how, Shown::Nothing, node)
    }

    pub(super) fn check_gone(&mut self) -> Flow {
        let (garbage, step) = known(self.shared.watched)?;
        require(step < self.step && self.depth == 1 && self.thread.frames.len() == 1)?;
        // A suspended thread may be in the middle of a fire, or be a handler with its arguments.
        require(self.suspended.is_empty() && self.shared.thread.is_none())?;
        match garbage {
            Garbage::Row(row) => {
                require(!self.rows[row].is_referenced)?;
                self.cite("instance.weak-cache")
            }
            Garbage::Listener(id) => {
                require(!self.listeners[id].is_connected)?;
                let signal = &self.signals[self.listeners[id].signal];
                self.cite(
                    signal
                        .torn_down_by
                        .map_or("signal.retains-nothing", |_| "cleanup.connections-end"),
                )
            }
            Garbage::Argument => Ok(()),
        }
    }
}
