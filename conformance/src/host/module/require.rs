//! `require`, by path. Only the module's own files get it.

use std::cell::RefCell;
use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use luau_conform_reference::{Engine, Error, Result};
use luau_conform_runner::text;
use mlua::chunk::Compiler;
use mlua::{Lua, Table, Value};

const ENDINGS: [&str; 5] = ["", ".luau", ".lua", "/init.luau", "/init.lua"];

/// Bytecode by file, shared by all cases.
#[derive(Clone, Default)]
pub(super) struct Sources(Rc<RefCell<HashMap<PathBuf, Rc<[u8]>>>>);

impl Sources {
    fn bytecode(&self, file: &Path) -> Result<Rc<[u8]>> {
        if let Some(bytecode) = self.0.borrow().get(file) {
            return Ok(Rc::clone(bytecode));
        }
        let source = text::read(file).map_err(|problem| Error::Host(problem.to_string()))?;
        let bytecode: Rc<[u8]> = match Compiler::new().compile(source) {
            Err(mlua::Error::SyntaxError { message, .. }) => {
                Err(Error::Host(format!("{}:{message}", file.display())))?
            }
            compiled => compiled?.into(),
        };
        self.0.borrow_mut().insert(file.into(), Rc::clone(&bytecode));
        Ok(bytecode)
    }
}

/// Runs each file once in one VM.
pub(super) struct Loader {
    sources: Sources,
    /// Leads from a file's own `require` to the globals that all the files share.
    metatable: Table,
    /// What each file returned, or none while it is running.
    loaded: RefCell<HashMap<PathBuf, Option<Value>>>,
}

impl Loader {
    pub fn new(lua: &Lua, sources: Sources, globals: Table) -> Result<Rc<Self>> {
        globals.set_metatable(Some(lua.create_table_from([("__index", lua.globals())])?))?;
        let metatable = lua.create_table_from([("__index", &globals), ("__newindex", &globals)])?;
        Ok(Rc::new(Self { sources, metatable, loaded: RefCell::default() }))
    }

    pub fn load(self: &Rc<Self>, engine: &Engine, file: &Path) -> Result<Value> {
        let file = file
            .canonicalize()
            .map_err(|error| Error::Host(format!("{}: {error}", file.display())))?;
        if let Some(loaded) = self.loaded.borrow().get(&file) {
            return loaded
                .clone()
                .ok_or_else(|| Error::Host(format!("{} requires itself", file.display())).into());
        }
        let (loader, requirer) = (Rc::clone(self), file.clone());
        let require = engine.function(move |engine, path: String| {
            loader.load(engine, &resolve(&requirer, &path)?)
        })?;
        let globals = engine.lua().create_table_from([("require", require)])?;
        globals.set_metatable(Some(self.metatable.clone()))?;

        let bytecode = self.sources.bytecode(&file)?;
        let name = format!("={}", file.file_name().unwrap_or_default().display());
        self.loaded.borrow_mut().insert(file.clone(), None);
        let result =
            engine.lua().load(&*bytecode).set_name(name).set_environment(globals).call::<Value>(());
        match &result {
            Ok(value) => self.loaded.borrow_mut().insert(file, Some(value.clone())),
            Err(_) => self.loaded.borrow_mut().remove(&file),
        };
        Ok(result?)
    }
}

/// A path is relative to the file that requires it. An `init` file also stands for its folder.
fn resolve(requirer: &Path, path: &str) -> Result<PathBuf> {
    let folder = requirer.parent().unwrap_or(requirer);
    let own_path = path.strip_prefix("@self/");
    let outer = folder
        .parent()
        .filter(|_| own_path.is_none() && requirer.file_stem().is_some_and(|stem| stem == "init"));
    let bases = outer.into_iter().chain([folder]);
    let mut files = bases.flat_map(|base| {
        ENDINGS.map(|ending| base.join([own_path.unwrap_or(path), ending].concat()))
    });
    let missing = || {
        Error::Host(format!(
            "cannot require '{path}': there is no such file near {}",
            requirer.display()
        ))
    };
    Ok(files.find(|file| file.is_file()).ok_or_else(missing)?)
}
