//! Adding and removing components, and going through their instances.

use luau_conform_runner::case::Pattern;

use super::state::{Binding, Handle, Model, Row, Scope, ThreadKind};
use super::{Cause, Flow, RuleId, Stop, known, raise, require};
use crate::fuzz::program::{Kind, Literal, Name, Node, Place, Who};

impl<'p> Model<'p> {
    fn live_rows(&self, wanted: impl Fn(Place) -> bool) -> Vec<usize> {
        let is_wanted = |row: &Row| row.destroyed_at.is_none() && wanted(row.place);
        (0..self.rows.len()).filter(|&id| is_wanted(&self.rows[id])).collect()
    }

    pub(super) fn rows_of(&self, component: Name) -> Vec<usize> {
        self.live_rows(|place| place.1 == component)
    }

    fn row_at(&self, place: Place) -> Option<usize> {
        self.live_rows(|it| it == place).pop()
    }

    pub(super) fn add(&mut self, slot: Option<Name>, place: Place) -> Flow {
        self.cite_name(place.1)?;
        let class = self.defined.get(place.1).copied();
        let (Some(class), None) = (class, self.row_at(place)) else {
            self.cite(class.map_or("awake.undefined-name", |_| "awake.already-added"))?;
            return raise(Cause::Engine, [place.1]);
        };
        self.cite_if(self.awakes_running > 0, "awake.nested-add")?;
        self.cite_if(self.classes[class].is_replacement, "reload.later-adds")?;
        self.cite("awake.defaults-first")?;
        if !self.classes[class].events.is_empty() && self.rows.iter().any(|row| row.place == place)
        {
            // After a destroy it is another entity, which core decides too.
            self.also("cleanup.added-again");
        }

        let handle = Handle { row: self.rows.len(), step: self.step };
        let faces = self.new_faces(Some(handle.row), self.classes[class].events.clone());
        let is_referenced = slot.is_some() || self.can_yield();
        self.rows.push(Row { place, class, faces, is_referenced, ..Row::default() });
        self.wake(handle)?;
        self.cite_if(slot.is_some() && self.has_fired, "signal.immediate")?;
        self.shared.instances.extend(slot.map(|slot| (slot, handle)));
        Ok(())
    }

    fn wake(&mut self, handle: Handle) -> Flow {
        let class = &self.classes[self.rows[handle.row].class];
        if class.has_number_for_awake {
            self.log(Pattern::default());
        } else if let Some(&awake) = class.functions.get("Awake") {
            self.cite("awake.runs-once")?;
            let scope = Scope { this: Some(handle), ..self.method_scope(handle.row) };
            let thread = self.new_thread(ThreadKind::Awake, awake, scope);
            self.awakes_running += 1;
            self.rows[handle.row].has_failed_awake = self.run_logged(thread);
            self.awakes_running -= 1;
        } else {
            self.cite("awake.optional")?;
        }
        Ok(())
    }

    pub(super) fn remove(&mut self, place: Place) -> Flow {
        let class = self.class_named(place.1)?;
        let row = known(self.row_at(place))?;
        self.cite_if(!self.classes[class].events.is_empty(), "cleanup.remove-component")?;
        self.cite_teardown(|signal| signal.row == Some(row))?;
        self.end_row(row, "cleanup.remove-component");
        Ok(())
    }

    pub(super) fn destroy(&mut self, entity: Name) -> Flow {
        let rows = self.live_rows(|place| place.0 == entity);
        rows.iter().try_for_each(|&row| self.cite_name(self.rows[row].place.1))?;
        self.cite_teardown(|signal| {
            signal.entity == Some(entity) || signal.row.is_some_and(|row| rows.contains(&row))
        })?;
        rows.into_iter().for_each(|row| self.end_row(row, "cleanup.destroy-disconnects"));
        self.tear_down(|_, signal| signal.entity == Some(entity), "cleanup.destroy-disconnects");
        Ok(())
    }

    pub(super) fn end_row(&mut self, row: usize, rule: RuleId) {
        self.rows[row].destroyed_at = Some(self.rows.len());
        self.tear_down(|_, signal| signal.row == Some(row), rule);
    }

    pub(super) fn instance(&mut self, who: Who) -> Flow<Handle> {
        let handle = known(match who {
            Who::This => self.scope().this,
            Who::At(place) => self.row_at(place).map(|row| Handle { row, step: self.step }),
            Who::Held(slot) => self.shared.instances.get(slot).copied(),
        })?;
        let Row { place, destroyed_at, has_failed_awake, .. } = self.rows[handle.row];
        self.cite_if(has_failed_awake, "awake.error-keeps-component")?;
        self.cite_name(place.1)?;
        self.cite_if(handle.step != self.step, "instance.lasting-identity")?;
        let has_successor = destroyed_at.is_some_and(|rows| rows < self.rows.len());
        self.cite_if(has_successor, "instance.stays-destroyed")?;
        // It may linger on the stack of a coroutine.
        self.rows[handle.row].is_referenced |= self.can_yield();
        Ok(handle)
    }

    /// An instance that the program is about to keep.
    pub(super) fn referenced(&mut self, who: Who) -> Flow<Handle> {
        self.instance(who).inspect(|handle| self.rows[handle.row].is_referenced = true)
    }

    /// The row of an instance that is asked for a method or for `events`.
    pub(super) fn indexed(&mut self, who: Who) -> Flow<usize> {
        let row = self.instance(who)?.row;
        if self.rows[row].destroyed_at.is_some() {
            self.cite("instance.destroyed-keys")?;
            return raise(Cause::Engine, []);
        }
        Ok(row)
    }

    pub(super) fn compare(&mut self, pair: [Who; 2]) -> Flow {
        for who in pair {
            let row = self.instance(who)?.row;
            self.cite_if(self.rows[row].destroyed_at.is_some(), "instance.destroyed-keys")?;
        }
        self.cite("instance.identity")
    }

    /// A write if there is a value, else a read.
    pub(super) fn access(&mut self, who: Who, field: Name, value: Option<Literal>) -> Flow {
        let row = self.instance(who)?.row;
        let class = &self.classes[self.rows[row].class];
        let (kind, is_member) = (class.fields.get(field), class.functions.contains_key(field));
        let kind = kind.copied();
        let fits = kind.is_some_and(|kind| value.is_none_or(|value| value.kind() == kind));
        let (verb, other) = if value.is_some() { ("write", "read") } else { ("read", "write") };
        let mut pattern = Pattern::default();
        let rule = match (kind, value) {
            _ if self.rows[row].destroyed_at.is_some() => {
                self.cite_if(!fits, "instance.destroyed-keys")?;
                pattern.mentions.push(verb.into());
                "instance.destroyed"
            }
            (Some(Kind::Reference), _) => return raise(Cause::Engine, [field]),
            _ if fits => {
                self.cite_if(is_member, "instance.field-hides-member")?;
                return self.use_field(row, field, value);
            }
            (Some(kind), Some(value)) if value.is_coercible_to(kind) => "instance.no-coercion",
            (Some(_), _) => "instance.wrong-type",
            _ if is_member => {
                // A read would print an address.
                require(value.is_some())?;
                self.cite("instance.members-not-writable")?;
                return raise(Cause::Engine, []);
            }
            _ => "instance.unknown-field",
        };
        self.cite(rule)?;
        if self.also("instance.errors-name-field") {
            pattern.mentions.push(field.into());
            pattern.omits.push(other.into());
        }
        Err(Stop::Raised(Cause::Engine, pattern))
    }

    pub(super) fn host_access(&mut self, at: Place, field: Name, value: Option<Literal>) -> Flow {
        let class = self.class_named(at.1)?;
        let kind = *known(self.classes[class].fields.get(field))?;
        require(kind != Kind::Reference && value.is_none_or(|value| value.kind() == kind))?;
        self.use_field(known(self.row_at(at))?, field, value)
    }

    fn use_field(&mut self, row: usize, field: Name, value: Option<Literal>) -> Flow {
        self.cite("instance.host-storage")?;
        if let Some(value) = value {
            self.cite_if(value.is_special_number(), "instance.special-numbers")?;
            self.rows[row].unwritten.remove(field);
            Ok(())
        } else if self.rows[row].unwritten.contains(field) {
            self.cite("reload.new-field-default")
        } else {
            self.cite_if(self.rows[row].is_migrated, "reload.keeps-values")
        }
    }

    /// A method as an instance gives it, with no `self` yet.
    pub(super) fn method(&mut self, who: Who, name: Name) -> Flow<(&'p Node, Scope)> {
        let row = self.indexed(who)?;
        let class = &self.classes[self.rows[row].class];
        require(!class.fields.contains_key(name))?;
        let method = *known(class.functions.get(name))?;
        self.cite_if(self.rows[row].is_migrated, "reload.held-instances")?;
        if !self.also("instance.members") {
            self.cite("authority.emitter-in-methods")?;
        }
        Ok((method, self.method_scope(row)))
    }

    fn method_scope(&self, row: usize) -> Scope {
        let class = self.rows[row].class;
        let (chunk, binding) = (self.classes[class].chunk, Binding::Method(row));
        Scope { chunk, class: Some(class), binding, ..Scope::default() }
    }
}
