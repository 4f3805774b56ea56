//! Loads, `define` and migration.

use std::collections::BTreeMap;

use super::channels::declared_events;
use super::state::{Class, Load, Model};
use super::{Cause, Flow, Stop, known, raise, require};
use crate::fuzz::program::{Kind, Name, Node, Op, Quirk};

impl<'p> Model<'p> {
    pub(super) fn load(&mut self, script: Name, node: &'p Node) -> Flow {
        self.cite("define.registers")?;
        for chunk in &mut self.chunks {
            chunk.is_stale |= chunk.script == Some(script);
        }
        let owned = self.defined.iter().filter(|&(_, &id)| self.classes[id].owner == Some(script));
        let owned: Vec<_> = owned.map(|(&name, _)| name).collect();
        if node.body.iter().any(|part| matches!(part.op, Op::SyntaxError)) {
            self.expectation.syntax_error = true;
            self.roll_back(&owned, &BTreeMap::new());
            return raise(Cause::Other, []);
        }

        self.load = Some(Load { script, defined: BTreeMap::new() });
        let chunk = self.chunks.len();
        let ended = self.run_chunk(Some(script), node);
        let defined = known(self.load.take())?.defined;
        let dropped: Vec<_> = owned.iter().filter(|name| !defined.contains_key(*name)).collect();
        let in_use: Vec<_> =
            dropped.iter().filter(|name| !self.rows_of(name).is_empty()).map(|it| **it).collect();
        let ended = ended.and_then(|()| {
            self.cite_if(!in_use.is_empty(), "reload.dropped-name-in-use")?;
            match in_use[..] {
                [] => self.cite_if(!dropped.is_empty(), "reload.frees-dropped-name"),
                [name] => raise(Cause::Other, [name]),
                _ => raise(Cause::Other, []),
            }
        });
        if let Err(stop) = ended {
            self.chunks[chunk].is_stale = true;
            self.roll_back(&owned, &defined);
            let is_inert = |part: &Node| matches!(part.op, Op::Define(_) | Op::Fail(_));
            self.cite_if(!node.body.iter().all(is_inert), "reload.failure-keeps-effects")?;
            return Err(stop);
        }
        dropped.into_iter().for_each(|name| _ = self.defined.remove(name));
        defined
            .into_iter()
            .filter(|(name, _)| owned.contains(name))
            .try_for_each(|(name, class)| self.migrate(name, class))
    }

    fn roll_back(&mut self, owned: &[Name], defined: &BTreeMap<Name, usize>) {
        self.doubted.extend(owned.iter().map(|&name| (name, "reload.failure-replaces-nothing")));
        for &name in defined.keys().filter(|name| !owned.contains(name)) {
            for row in self.rows_of(name) {
                self.end_row(row, "reload.failure-claims-nothing");
            }
            self.defined.remove(name);
            self.doubted.insert(name, "reload.failure-claims-nothing");
        }
    }

    fn migrate(&mut self, component: Name, class: usize) -> Flow {
        self.cite("reload.replaces-schema")?;
        self.defined.insert(component, class);
        self.classes[class].is_replacement = true;
        for id in self.rows_of(component) {
            if let Some(&awake) = self.classes[class].functions.get("Awake") {
                self.cite("reload.no-second-awake").unwrap_or_else(|_| self.cut(awake));
            }
            let row = &mut self.rows[id];
            let (old, new) = (&self.classes[row.class].fields, &self.classes[class].fields);
            row.unwritten.extend(new.keys().filter(|field| old.get(*field) != new.get(*field)));
            (row.class, row.is_migrated) = (class, true);
            let faces = row.faces;
            self.declare(faces, self.classes[class].events.clone());
        }
        Ok(())
    }

    pub(super) fn define(&mut self, component: Name, node: &'p Node) -> Flow {
        let Some(Load { script, defined }) = &self.load else {
            self.cite("define.only-while-loading")?;
            // The arguments are evaluated first, and `Event` may not exist.
            self.read_class(None, node)?;
            return raise(Cause::Engine, []);
        };
        let (script, is_repeat) = (*script, defined.contains_key(component));
        self.cite_doubt(component)?;
        let class = self.read_class(Some(script), node)?;
        if self.chunks[class.chunk].step != self.step {
            // Its functions would not be the owner's, and so no methods.
            require(class.functions.is_empty())?;
            self.cite("define.loader-owns")?;
        }

        // Each error with the word that it must have.
        let mut errors = Vec::new();
        match self.defined.get(component).map(|&id| self.classes[id].owner) {
            Some(None) => errors.push(("reload.host-name", None)),
            Some(owner) if owner != Some(script) => errors.push(("reload.taken-name", owner)),
            _ if is_repeat => errors.push(("define.once-per-load", None)),
            _ => {}
        }
        let is_bad = |kind: &Kind| !matches!(kind, Kind::Number | Kind::Boolean);
        let mut bad = class.fields.iter().filter(|(_, kind)| is_bad(kind)).map(|(&name, _)| name);
        if let Some(first) = bad.next() {
            let is_named = bad.next().is_none() || self.also("define.bytewise-order");
            errors.push(("define.bad-default", is_named.then_some(first)));
        }
        if let [(_, word), others @ ..] = &errors[..] {
            errors.iter().try_for_each(|(rule, _)| self.cite(rule))?;
            if errors[0].0 == "reload.taken-name" {
                self.doubted.entry(component).or_insert("reload.owner-untouched");
            }
            let is_nested = self.depth > 1 || self.thread.frames.len() > 1;
            self.cite_if(is_nested, "define.caught-error")?;
            return raise(Cause::Engine, word.filter(|_| others.is_empty()));
        }

        self.classes.push(class);
        let id = self.classes.len() - 1;
        known(self.load.as_mut())?.defined.insert(component, id);
        self.defined.entry(component).or_insert(id);
        Ok(())
    }

    fn read_class(&mut self, owner: Option<Name>, node: &'p Node) -> Flow<Class<'p>> {
        let mut class = Class { owner, chunk: self.scope().chunk, ..Class::default() };
        for part in &node.body {
            let cited = match part.op {
                Op::Field(name, value) => {
                    class.fields.insert(name, value.kind());
                    self.cite_if(value.is_special_number(), "instance.special-numbers")
                }
                Op::Function(name) => {
                    class.functions.insert(name, part);
                    Ok(())
                }
                Op::Event(_) => self.cite("authority.own-setup"),
                Op::Quirk(Quirk::InheritedMethods) => self.cite("instance.members"),
                Op::Quirk(Quirk::DefaultsChangedLater) => self.cite("define.copies-defaults"),
                Op::Quirk(Quirk::AwakeIsNumber) => self.cite("awake.not-a-function"),
                _ => Err(Stop::Undecided),
            };
            cited.unwrap_or_else(|_| self.cut(part));
        }
        self.cite_if(class.fields.is_empty(), "define.arguments")?;
        class.events = declared_events(node);
        class.has_number_for_awake = node.has_quirk(Quirk::AwakeIsNumber);
        Ok(class)
    }

    pub(super) fn register(&mut self, component: Name) -> Flow {
        require(self.load.is_none() && !self.defined.contains_key(component))?;
        self.cite_doubt(component)?;
        self.cite("instance.reference-field")?;
        let fields = [("armor", Kind::Reference), ("hp", Kind::Number)].into();
        self.classes.push(Class { fields, ..Class::default() });
        self.defined.insert(component, self.classes.len() - 1);
        Ok(())
    }

    pub(super) fn layout(&mut self, component: Name) -> Flow {
        self.cite_name(component)?;
        self.cite("define.field-kinds")?;
        let Some(&class) = self.defined.get(component) else { return Ok(()) };
        let fields = &self.classes[class].fields;
        let has_capital = fields.keys().any(|name| name.starts_with(char::is_uppercase));
        self.cite_if(fields.len() > 1, "define.sorted-layout")?;
        self.cite_if(has_capital, "define.bytewise-order")
    }

    /// The class in force for a component.
    pub(super) fn class_named(&mut self, component: Name) -> Flow<usize> {
        self.cite_name(component)?;
        known(self.defined.get(component).copied())
    }

    /// Cites what a use of `component` leans on, in the middle of a load or after a failed one.
    pub(super) fn cite_name(&mut self, component: Name) -> Flow {
        self.cite_doubt(component)?;
        let (Some(load), Some(&class)) = (&self.load, self.defined.get(component)) else {
            return Ok(());
        };
        if load.defined.get(component) == Some(&class) {
            self.cite("define.live-at-once")
        } else {
            self.cite_if(self.classes[class].owner == Some(load.script), "reload.atomic")
        }
    }

    fn cite_doubt(&mut self, component: Name) -> Flow {
        self.doubted.get(component).copied().map_or(Ok(()), |rule| self.cite(rule))
    }
}
