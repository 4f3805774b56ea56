//! The host's storage: Schemas, entities and rows of field values. It knows no Luau.

use std::fmt;
use std::rc::Rc;

use bstr::{BStr, BString, ByteSlice};
use indexmap::IndexMap;
use rustc_hash::{FxBuildHasher, FxHashMap};
use slotmap::{SlotMap, new_key_type};

new_key_type! {
    /// A generational handle to an entity. It never names a later entity.
    pub struct Entity;
    /// A generational handle to one component of one entity.
    pub(crate) struct Handle;
    /// A generational handle to a registered Schema, which stays the same across migrations.
    pub(crate) struct SchemaId;
}

/// What a field can hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// A number.
    F64,
    /// A boolean.
    Bool,
    /// A reference to an entity, which scripts cannot touch.
    Ref,
}

impl fmt::Display for Kind {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        fmt::Debug::fmt(self, formatter)
    }
}

/// The value of a field.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum FieldValue {
    /// A number.
    F64(f64),
    /// A boolean.
    Bool(bool),
    /// A reference to an entity, or to none.
    Ref(Option<Entity>),
}

impl FieldValue {
    /// The kind of field that holds such a value.
    pub fn kind(self) -> Kind {
        match self {
            Self::F64(_) => Kind::F64,
            Self::Bool(_) => Kind::Bool,
            Self::Ref(_) => Kind::Ref,
        }
    }
}

/// A component's fields with their defaults, in bytewise order of name.
#[derive(Clone, Debug)]
pub struct Schema(IndexMap<BString, FieldValue, FxBuildHasher>);

impl<Name: Into<BString>> FromIterator<(Name, FieldValue)> for Schema {
    fn from_iter<I: IntoIterator<Item = (Name, FieldValue)>>(fields: I) -> Self {
        let mut fields: IndexMap<_, _, _> =
            fields.into_iter().map(|(name, value)| (name.into(), value)).collect();
        fields.sort_unstable_keys();
        Self(fields)
    }
}

impl Schema {
    /// The layout: each field's name and default.
    pub fn fields(&self) -> impl Iterator<Item = (&BStr, FieldValue)> {
        self.0.iter().map(|(name, default)| (name.as_bstr(), *default))
    }
}

struct Registered {
    name: Rc<BString>,
    schema: Schema,
    components: IndexMap<Entity, Handle, FxBuildHasher>,
}

struct Component {
    entity: Entity,
    schema: SchemaId,
    row: Vec<FieldValue>,
}

/// Every method that takes a [`SchemaId`] wants one that is registered.
#[derive(Default)]
pub(crate) struct Storage {
    names: FxHashMap<BString, SchemaId>,
    schemas: SlotMap<SchemaId, Registered>,
    entities: SlotMap<Entity, Vec<Handle>>,
    components: SlotMap<Handle, Component>,
}

impl Storage {
    /// Registers a name that is free.
    pub fn register(&mut self, name: &BStr, schema: Schema) -> SchemaId {
        let registered =
            Registered { name: Rc::new(name.into()), schema, components: IndexMap::default() };
        let id = self.schemas.insert(registered);
        self.names.insert(name.into(), id);
        id
    }

    /// Frees the name of a Schema that has no components.
    pub fn unregister(&mut self, id: SchemaId) {
        if let Some(registered) = self.schemas.remove(id) {
            self.names.remove(&*registered.name);
        }
    }

    /// Replaces a Schema. A field keeps its values if it keeps its name and kind.
    pub fn migrate(&mut self, id: SchemaId, schema: Schema) {
        let registered = &mut self.schemas[id];
        let old_place = |name: &BStr, default: FieldValue| {
            let (place, _, old) = registered.schema.0.get_full(name)?;
            (old.kind() == default.kind()).then_some(place)
        };
        let sources: Vec<_> =
            schema.fields().map(|(name, default)| (old_place(name, default), default)).collect();
        for &handle in registered.components.values() {
            let row = &mut self.components[handle].row;
            *row = sources
                .iter()
                .map(|&(place, default)| place.map_or(default, |at| row[at]))
                .collect();
        }
        registered.schema = schema;
    }

    pub fn find(&self, name: &BStr) -> Option<SchemaId> {
        self.names.get(name).copied()
    }

    pub fn names(&self) -> impl Iterator<Item = &BStr> {
        self.names.keys().map(|name| name.as_bstr())
    }

    pub fn name(&self, id: SchemaId) -> &Rc<BString> {
        &self.schemas[id].name
    }

    pub fn schema(&self, id: SchemaId) -> &Schema {
        &self.schemas[id].schema
    }

    pub fn components_of(&self, id: SchemaId) -> Vec<Handle> {
        self.schemas[id].components.values().copied().collect()
    }

    pub fn spawn(&mut self) -> Entity {
        self.entities.insert(Vec::new())
    }

    pub fn is_alive(&self, entity: Entity) -> bool {
        self.entities.contains_key(entity)
    }

    /// Ends an entity, and gives the components that are left to [`Storage::remove`].
    pub fn despawn(&mut self, entity: Entity) -> Vec<Handle> {
        self.entities.remove(entity).unwrap_or_default()
    }

    /// Adds a row of defaults to a live entity that lacks the component.
    pub fn add(&mut self, entity: Entity, id: SchemaId) -> Handle {
        let registered = &mut self.schemas[id];
        let row = registered.schema.0.values().copied().collect();
        let handle = self.components.insert(Component { entity, schema: id, row });
        registered.components.insert(entity, handle);
        self.entities[entity].push(handle);
        handle
    }

    pub fn get(&self, entity: Entity, name: &BStr) -> Option<Handle> {
        self.schemas[self.find(name)?].components.get(&entity).copied()
    }

    pub fn remove(&mut self, handle: Handle) {
        let Some(component) = self.components.remove(handle) else { return };
        self.schemas[component.schema].components.swap_remove(&component.entity);
        if let Some(siblings) = self.entities.get_mut(component.entity) {
            siblings.retain(|&sibling| sibling != handle);
        }
    }

    /// The Schema of a component, unless the component is gone.
    pub fn schema_of(&self, handle: Handle) -> Option<SchemaId> {
        Some(self.components.get(handle)?.schema)
    }

    /// Where a field's value is kept. The caller keeps its kind.
    pub fn field(&mut self, handle: Handle, name: &BStr) -> Option<&mut FieldValue> {
        let component = self.components.get_mut(handle)?;
        let place = self.schemas[component.schema].schema.0.get_index_of(name)?;
        component.row.get_mut(place)
    }
}

#[cfg(test)]
mod tests;
