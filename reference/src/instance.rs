//! Instances: userdata that hold a handle, and read and write the host's storage through it.

use std::iter::successors;
use std::rc::Rc;

use bstr::{BStr, BString, ByteSlice};

use crate::error::{Access, Error, Near, Refusal, Result};
use crate::state::slot;
use crate::storage::{FieldValue, Handle, Kind, Storage};
use crate::vm::{Nil, Ref, Reply, Stack, Table, Tag, Userdata, Value};
use crate::{authority, expect};

pub(crate) const FACADE_KEY: &str = "events";
/// How far up a class's metatables an error looks for the member that was meant. They can form a loop.
const EXPLAINED_ANCESTORS: usize = 8;

pub(crate) struct Instance {
    pub handle: Handle,
    /// Kept here so that a destroyed instance can still say what it was.
    pub component: Rc<BString>,
}

impl Userdata for Instance {
    const TAG: Tag = Tag::Instance;
}

pub(crate) struct Instances {
    /// Each component's instance, by slot, for as long as something else holds it.
    cache: Ref,
    metatable: Ref,
}

impl Instances {
    pub fn new(lua: Stack) -> Self {
        lua.register::<Instance>();
        let metatable = lua.locked_metatable([
            ("__index", lua.function(read)),
            ("__newindex", lua.function(write)),
            ("__tostring", lua.function(describe)),
        ]);
        Self { cache: lua.weak_table().hold(), metatable: metatable.hold() }
    }
}

/// The instance of a component that exists.
pub(crate) fn of(lua: Stack<'_>, handle: Handle) -> Value<'_> {
    let state = lua.state();
    let cache = lua.held(&state.instances.cache);
    cache.at(slot(handle)).unless_nil().unwrap_or_else(|| {
        let storage = state.storage.borrow();
        let component =
            Rc::clone(storage.name(storage.schema_of(handle).expect("the component exists")));
        let instance =
            lua.userdata(Instance { handle, component }, lua.held(&state.instances.metatable));
        cache.set_at(slot(handle), instance);
        instance
    })
}

/// Keeps the next component in this slot from getting the old instance.
pub(crate) fn uncache(lua: Stack, handle: Handle) {
    lua.held(&lua.state().instances.cache).set_at(slot(handle), Nil);
}

/// The value that a field would store, if any field could.
pub(crate) fn field_value(value: Value) -> Option<FieldValue> {
    value.as_number().map(FieldValue::F64).or_else(|| value.as_bool().map(FieldValue::Bool))
}

/// Writes `value` over `stored` if their kinds agree.
pub(crate) fn store(
    stored: &mut FieldValue,
    value: Option<FieldValue>,
) -> Result<(), &'static str> {
    let kind = stored.kind();
    *stored = value.filter(|value| value.kind() == kind).ok_or(match kind {
        Kind::F64 => "a number",
        Kind::Bool => "a boolean",
        Kind::Ref => "a reference",
    })?;
    Ok(())
}

pub(crate) fn unknown_field(storage: &Storage, handle: Handle, name: &BStr) -> Refusal {
    let fields = storage.schema_of(handle).into_iter().flat_map(|id| storage.schema(id).fields());
    Refusal::Unknown(Near::to(name, fields.map(|(field, _)| field)))
}

fn read(lua: Stack) -> Result<Reply> {
    let [this, key] = lua.args();
    let instance = Instance::from(this);
    let storage = &lua.state().storage;
    let stored =
        key.as_string().and_then(|name| storage.borrow_mut().field(instance.handle, name).copied());
    match stored {
        Some(FieldValue::F64(number)) => lua.reply(number),
        Some(FieldValue::Bool(boolean)) => lua.reply(boolean),
        Some(FieldValue::Ref(_)) => Err(instance.refuse(Access::Read, key, Refusal::Reference)),
        None => {
            let found = if instance.usable_key(Access::Read, key)? == FACADE_KEY {
                Some(*authority::facade(lua, instance.handle)?)
            } else {
                authority::member(key, instance.handle)?
            };
            lua.reply(found.ok_or_else(|| instance.lacks(Access::Read, key))?)
        }
    }
}

fn write(lua: Stack) -> Result<Reply> {
    let [this, key, value] = lua.args();
    let instance = Instance::from(this);
    let mut storage = lua.state().storage.borrow_mut();
    let reason = match key.as_string().and_then(|name| storage.field(instance.handle, name)) {
        Some(FieldValue::Ref(_)) => Refusal::Reference,
        Some(stored) => match store(stored, field_value(value)) {
            Ok(()) => return Ok(Reply::NOTHING),
            Err(expected) => Refusal::WrongType { expected, got: value.type_name() },
        },
        None => {
            drop(storage);
            return Err(instance.lacks(Access::Write, key));
        }
    };
    Err(instance.refuse(Access::Write, key, reason))
}

fn describe(lua: Stack) -> Result<Reply> {
    let [this] = lua.args();
    lua.reply(format!("{} instance", Instance::from(this).component).as_str())
}

impl Instance {
    /// For functions that scripts cannot get hold of, and so cannot call with anything else.
    pub fn from<'a>(this: Value<'a>) -> &'a Self {
        this.as_userdata().expect("only an instance gets here")
    }

    fn usable_key<'a>(&self, access: Access, key: Value<'a>) -> Result<&'a BStr> {
        if key.lua.state().storage.borrow().schema_of(self.handle).is_none() {
            return Err(self.refuse(access, key, Refusal::Destroyed));
        }
        key.as_string().ok_or_else(|| self.refuse(access, key, Refusal::KeyType))
    }

    /// Explains why `key` is no field, with the nearest field or member of the class.
    #[cold]
    fn lacks(&self, access: Access, key: Value) -> Box<Error> {
        let name = match self.usable_key(access, key) {
            Ok(name) => name,
            Err(error) => return error,
        };
        let (lua, state) = (key.lua, key.lua.state());
        let storage = state.storage.borrow();
        let id = storage.schema_of(self.handle).expect("the key is usable");
        let class = lua.held(&state.definitions.borrow()[id].class);
        let lineage = successors(Some(class), |class| class.metatable()?.get("__index").as_table());
        let mut known: Vec<_> = lineage.take(EXPLAINED_ANCESTORS).flat_map(Table::names).collect();
        known.push(FACADE_KEY.into());
        if known.iter().any(|known| known == name) {
            return self.refuse(access, key, Refusal::NotAField);
        }
        let fields = storage.schema(id).fields().map(|(field, _)| field);
        self.refuse(
            access,
            key,
            Refusal::Unknown(Near::to(name, fields.chain(known.iter().map(|it| it.as_bstr())))),
        )
    }

    #[cold]
    fn refuse(&self, access: Access, key: Value, reason: Refusal) -> Box<Error> {
        let component = (*self.component).clone();
        Box::new(Error::Field { access, key: expect::describe_key(key), component, reason })
    }
}
