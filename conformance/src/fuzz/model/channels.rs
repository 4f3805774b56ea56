//! Making signals and faces, finding them, and tearing them down.

use std::collections::BTreeMap;

use super::state::{Binding, Faces, Kinds, Model, Signal, ThreadKind};
use super::{Cause, Flow, RuleId, known, raise, require};
use crate::fuzz::program::{Assembly, Channel, Name, Node, SETUPS, Side, Via};

/// The members of each event that a `Define` or `Setup` declares.
pub fn declared_events(node: &Node) -> BTreeMap<Name, Kinds> {
    let members = |event: &Node| event.fields().map(|(name, it)| (name, it.kind())).collect();
    node.events().map(|(name, event)| (name, members(event))).collect()
}

impl Model<'_> {
    pub(super) fn has_binding(&self) -> bool {
        self.claim.covers("authority.own-setup")
    }

    /// Only the test's own code has `Signal` and `component_events`.
    pub(super) fn in_test_code(&self) -> bool {
        self.chunks[self.scope().chunk].script.is_none()
    }

    fn push_signal(&mut self, signal: Signal) -> usize {
        self.signals.push(signal);
        self.signals.len() - 1
    }

    pub(super) fn new_signal(&mut self, slot: Name, entity: Option<Name>) -> Flow {
        require(entity.is_some() || self.in_test_code())?;
        self.cite(entity.map_or("signal.fire", |_| "cleanup.others-stay"))?;
        let signal = self.push_signal(Signal { entity, ..Signal::default() });
        self.shared.signals.insert(slot, signal);
        Ok(())
    }

    pub(super) fn setup(&mut self, slot: Name, assembly: Assembly, node: &Node) -> Flow {
        require(self.in_test_code())?;
        self.cite(match assembly {
            Assembly::Whole | Assembly::FromParts => "faces.one-signal",
            Assembly::Twins => "faces.separate",
            Assembly::Synced => "faces.sync-flags",
            Assembly::SchemaChangedLater => "faces.schema-copied",
        })?;
        let slots = if assembly == Assembly::Twins { &SETUPS[..] } else { &[slot] };
        for slot in slots {
            let faces = self.new_faces(None, declared_events(node));
            self.shared.setups.insert(slot, faces);
        }
        Ok(())
    }

    pub(super) fn new_faces(&mut self, row: Option<usize>, events: BTreeMap<Name, Kinds>) -> usize {
        self.faces.push(Faces { signals: BTreeMap::new(), row });
        self.declare(self.faces.len() - 1, events);
        self.faces.len() - 1
    }

    /// Makes faces follow a declaration. Events that stay keep their signals.
    pub(super) fn declare(&mut self, faces: usize, events: BTreeMap<Name, Kinds>) {
        let mut old = std::mem::take(&mut self.faces[faces].signals);
        for (name, members) in events {
            let new = Signal { event: name, row: self.faces[faces].row, ..Signal::default() };
            let signal = old.remove(name).unwrap_or_else(|| self.push_signal(new));
            self.signals[signal].members = members;
            self.faces[faces].signals.insert(name, signal);
        }
        self.tear_down(|id, _| old.values().any(|&it| it == id), "authority.removed-event");
    }

    pub(super) fn cite_teardown(&mut self, is_doomed: impl Fn(&Signal) -> bool) -> Flow {
        self.cite("instance.destroyed")?;
        self.cite_if(self.awakes_running > 0, "awake.may-remove")?;
        let is_firing = self.signals.iter().any(|it| is_doomed(it) && it.fires_running > 0);
        self.cite_if(is_firing, "cleanup.during-fire")
    }

    pub(super) fn tear_down(&mut self, is_doomed: impl Fn(usize, &Signal) -> bool, rule: RuleId) {
        for (id, signal) in self.signals.iter_mut().enumerate() {
            if is_doomed(id, signal) {
                signal.torn_down_by.get_or_insert(rule);
            }
        }
        for listener in &mut self.listeners {
            if let Some(rule) = self.signals[listener.signal].torn_down_by
                && std::mem::take(&mut listener.is_connected)
                && self.claim.covers(rule)
            {
                self.rules.insert(rule);
            }
        }
    }

    /// The row whose emitter the global `events` is here, if it is not `nil`.
    pub(super) fn emitting_row(&mut self) -> Flow<Option<usize>> {
        let scope = self.scope();
        let (rule, row) = match scope.binding {
            Binding::Method(row) => ("authority.emitter-in-methods", Some(row)),
            Binding::Closure(row) => ("authority.closure-keeps-emitter", Some(row)),
            _ if self.in_test_code() => match self.acting_row() {
                Some(_) => ("authority.callback-sees-nothing", None),
                None => ("authority.outside-cannot-fire", None),
            },
            Binding::Unclear => return known(None),
            Binding::Unbound => {
                let below = self.thread.frames.iter().rev().map(|frame| frame.scope);
                let row =
                    below.filter(|it| it.chunk == scope.chunk).find_map(|it| match it.binding {
                        Binding::Unclear => Some(None),
                        binding => binding.row().map(Some),
                    });
                // Whether the adder's frames lie below `Awake` is unspecified.
                let is_open = row.map_or(self.thread.kind == ThreadKind::Awake, |it| it.is_none());
                require(!is_open)?;
                ("authority.helpers", row.flatten())
            }
        };
        self.cite(rule)?;
        row.map(|row| self.cite_events_of(row).map(|()| row)).transpose()
    }

    fn cite_events_of(&mut self, row: usize) -> Flow {
        self.cite_name(self.rows[row].place.1)?;
        let class = &self.classes[self.rows[row].class];
        self.cite_if(class.events.is_empty(), "authority.no-events")?;
        self.cite_if(self.rows[row].is_migrated, "authority.reload-keeps-connections")
    }

    /// An engine at level core may drop an instance's events along with its userdata.
    pub(super) fn cite_lifetime(&mut self, row: Option<usize>) -> Flow {
        let is_loose = row.is_some_and(|row| !self.rows[row].is_pinned);
        self.cite_if(is_loose, "authority.connections-outlive-instance")
    }

    pub(super) fn faces_of(&mut self, via: Via, side: Side) -> Flow<usize> {
        match (via, side) {
            (Via::Signal(_) | Via::KeptEntry, _) => known(None),
            (Via::Private(slot) | Via::Setup(slot), _) => {
                known(self.shared.setups.get(slot).copied())
            }
            (Via::KeptFace, _) => {
                let faces = *known(self.shared.faces.get(&side))?;
                self.cite_kept(self.faces[faces].row).map(|()| faces)
            }
            (Via::Instance(who), Side::Facade) => {
                self.cite("authority.instance-facade")?;
                let row = self.indexed(who)?;
                self.cite_events_of(row).map(|()| self.rows[row].faces)
            }
            (Via::Instance(_), Side::Emitter) => {
                known(self.emitting_row()?).map(|row| self.rows[row].faces)
            }
        }
    }

    fn cite_kept(&mut self, row: Option<usize>) -> Flow {
        let Some(row) = row else { return Ok(()) };
        self.cite_if(self.rows[row].is_migrated, "authority.faces-follow-reload")?;
        self.cite_events_of(row)
    }

    pub(super) fn is_destroyed(&self, faces: usize) -> bool {
        self.faces[faces].row.is_some_and(|row| self.rows[row].destroyed_at.is_some())
    }

    pub(super) fn signal_of(&mut self, Channel(via, event): Channel, side: Side) -> Flow<usize> {
        if let Via::Signal(slot) = via {
            return known(self.shared.signals.get(slot).copied());
        } else if let Via::KeptEntry = via {
            let signal = *known(self.shared.entries.get(&side))?;
            return self.cite_kept(self.signals[signal].row).map(|()| signal);
        }
        let faces = self.faces_of(via, side)?;
        if let Some(&signal) = self.faces[faces].signals.get(event) {
            return Ok(signal);
        }
        require(!self.is_destroyed(faces))?;
        let is_named = self.also("faces.undeclared-named");
        require(is_named || side == Side::Facade || via.is_raw())?;
        self.cite("faces.undeclared")?;
        raise(Cause::Engine, is_named.then_some(event))
    }

    /// A signal that has not been torn down.
    pub(super) fn live_signal(&mut self, channel: Channel, side: Side) -> Flow<usize> {
        let signal = self.signal_of(channel, side)?;
        require(self.signals[signal].torn_down_by.is_none()).map(|()| signal)
    }

    pub(super) fn keep_face(&mut self, Channel(via, _): Channel, side: Side) -> Flow {
        require(!via.is_raw())?;
        let faces = self.faces_of(via, side)?;
        self.hold_through(self.faces[faces].row)?;
        self.shared.faces.insert(side, faces);
        Ok(())
    }

    pub(super) fn keep_entry(&mut self, channel: Channel, side: Side) -> Flow {
        require(!channel.0.is_raw())?;
        let signal = self.live_signal(channel, side)?;
        self.hold_through(self.signals[signal].row)?;
        self.shared.entries.insert(side, signal);
        Ok(())
    }

    fn hold_through(&mut self, row: Option<usize>) -> Flow {
        row.into_iter().for_each(|row| self.rows[row].is_referenced = true);
        self.cite_lifetime(row)
    }
}
