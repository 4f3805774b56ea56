//! Hands each statement to the part of the model that knows it.

use super::state::{Binding, Marked, Model, Scope};
use super::{Cause, Flow, known, raise, require};
use crate::fuzz::program::{APPLY, Kind, Node, Op, Who};

impl<'p> Model<'p> {
    pub(super) fn perform(&mut self, node: &'p Node) -> Flow {
        match node.op {
            Op::Define(component) => self.define(component, node)?,
            Op::Register(component) => self.register(component)?,
            Op::Layout(component) => self.layout(component)?,
            Op::Add(slot, place) => self.add(slot, place)?,
            Op::Has(place) => _ = self.class_named(place.1)?,
            Op::Remove(place) => self.remove(place)?,
            Op::Destroy(entity) => self.destroy(entity)?,
            Op::Hold(slot, who) => {
                let handle = self.referenced(who)?;
                self.shared.instances.insert(slot, handle);
            }
            Op::Pin(who) => {
                let row = self.referenced(who)?.row;
                self.rows[row].is_pinned = true;
            }
            Op::Same(one, other) => self.compare([one, other])?,
            Op::Read(who, field) => self.access(who, field, None)?,
            Op::Write(who, field, value) => self.access(who, field, Some(value))?,
            Op::HostRead(place, field) => self.host_access(place, field, None)?,
            Op::HostWrite(place, field, value) => self.host_access(place, field, Some(value))?,

            Op::Call(who, name) => {
                let (method, scope) = self.method(who, name)?;
                let this = Some(self.instance(who)?);
                self.call(method, Scope { this, ..scope })?;
            }
            Op::Borrow(lender, name, who) => {
                let this = Some(self.instance(who)?);
                let (method, scope) = self.method(lender, name)?;
                self.cite_if(self.has_binding(), "authority.bound-on-read")?;
                self.cite("instance.members")?;
                self.call(method, Scope { this, ..scope })?;
            }
            Op::CallThroughClass(name) => {
                let scope = self.scope();
                let method = *known(self.classes[known(scope.class)?].functions.get(name))?;
                self.instance(Who::This)?;
                let binding = Binding::Unbound;
                self.call(method, Scope { binding, has_checked_payload: false, ..scope })?;
            }
            Op::Apply(who, slot) => {
                let callback = slot.map(|slot| known(self.shared.functions.get(slot).copied()));
                let callback = callback.transpose()?;
                let (method, scope) = self.method(who, APPLY)?;
                self.call(method, scope)?;
                callback.map_or(Ok(()), |(function, scope)| self.call(function, scope))?;
            }
            Op::StoreMethod(slot, who, name) => {
                self.cite("instance.members")?;
                self.cite_if(self.has_binding(), "authority.bound-on-read")?;
                self.referenced(who)?;
                let method = self.method(who, name)?;
                self.shared.functions.insert(slot, method);
            }
            Op::Store(slot) => {
                let scope = self.closure();
                self.shared.functions.insert(slot, (node, scope));
            }
            Op::Invoke(slot) => {
                let (function, scope) = *known(self.shared.functions.get(slot))?;
                self.call(function, scope)?;
            }

            Op::NewSignal(slot, entity) => self.new_signal(slot, entity)?,
            Op::Setup(slot, assembly) => self.setup(slot, assembly, node)?,
            Op::KeepFace(channel, side) => self.keep_face(channel, side)?,
            Op::KeepEntry(channel, side) => self.keep_entry(channel, side)?,
            Op::Listen(slot, channel, how, shown) => {
                let listener = self.listen(channel, how, shown, node)?;
                self.shared.connections.extend(slot.map(|slot| (slot, listener)));
            }
            Op::Wait(channel, shown) => self.wait(channel, shown)?,
            Op::Fire(channel, wrapping) => self.fire(channel, wrapping, node)?,
            Op::Disconnect(slot) => self.disconnect(*known(self.shared.connections.get(slot))?)?,
            Op::DisconnectAll(channel) => self.disconnect_all(channel)?,

            Op::Try(_) => {
                let scope = self.closure();
                self.call(node, scope)?;
            }
            Op::Fail(value) if value.kind() == Kind::String => {
                raise(Cause::Other, [value.0.trim_matches('"')])?
            }
            Op::Fail(_) => raise(Cause::NotAString, [])?,
            Op::Spawn => self.spawn(node)?,
            Op::Yield => self.suspend()?,
            Op::Mark => {
                require(self.can_yield())?;
                self.shared.thread = Some(Marked::Unfinished(self.thread.id));
            }
            Op::Resume => self.meddle(true)?,
            Op::Close => self.meddle(false)?,

            Op::Say(_) | Op::Tally(_) | Op::Total | Op::Collect => {}
            Op::Watch(watched) => self.watch(watched, node)?,
            Op::SeesEvents => {
                let row = self.emitting_row()?;
                require(row.is_none_or(|row| self.rows[row].destroyed_at.is_none()))?;
            }
            Op::Gone => self.check_gone()?,
            Op::Probe(probe, who, channel) => self.probe(probe, who, channel)?,

            Op::Load(_) | Op::Run | Op::HostAdd(_) | Op::SyntaxError => require(false)?,
            Op::Field(..) | Op::Event(_) | Op::Function(_) | Op::Quirk(_) => require(false)?,
        }
        Ok(())
    }
}
