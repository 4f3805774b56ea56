//! Finds the wrappers and reads their headers.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use luau_conform_runner::{Identity, Level, Profile, Profiles};
use walkdir::WalkDir;

pub const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/altered");

#[derive(Clone, Debug)]
pub struct Wrapper {
    /// Its path under `faults/` or `variants/`, without the extension.
    pub name: String,
    pub kind: Kind,
}

#[derive(Clone, Debug)]
pub enum Kind {
    /// From the header `-- Breaks: RULE`.
    Fault { rule: String },
    /// From `-- Level: LEVEL`, `-- Profiles: PROFILE...` and, at core, `-- Waives: STRICT-RULE...`.
    #[allow(dead_code, reason = "the example that serves variants has no use for `waives`")]
    Variant { level: Level, profiles: Profiles, waives: Vec<String> },
}

impl Wrapper {
    /// The faults and then the variants, each in order of name.
    pub fn all() -> Result<Vec<Self>> {
        let mut wrappers = Self::in_folder("faults", Kind::fault)?;
        wrappers.extend(Self::in_folder("variants", Kind::variant)?);
        Ok(wrappers)
    }

    fn in_folder(folder: &str, read_header: fn(&str) -> Result<Kind>) -> Result<Vec<Self>> {
        let folder = Path::new(FOLDER).join(folder);
        let mut wrappers = Vec::new();
        for entry in WalkDir::new(&folder).sort_by_file_name() {
            let path = entry?.into_path();
            if path.extension().is_some_and(|extension| extension == "luau") {
                let name = path.strip_prefix(&folder)?.with_extension("");
                let kind = read_header(&fs::read_to_string(&path)?)
                    .with_context(|| format!("in the header of {}", path.display()))?;
                wrappers.push(Self { name: name.to_string_lossy().replace('\\', "/"), kind });
            }
        }
        Ok(wrappers)
    }

    /// What `require` calls it.
    pub fn module(&self) -> String {
        match self.kind {
            Kind::Fault { .. } => format!("@faults/{}", self.name),
            Kind::Variant { .. } => format!("@variants/{}", self.name),
        }
    }

    /// A faulty engine claims everything, as its author would.
    pub fn identity(&self) -> Identity {
        let (level, profiles) = match &self.kind {
            Kind::Fault { .. } => (Level::Strict, Profile::ALL.iter().copied().collect()),
            Kind::Variant { level, profiles, .. } => (*level, profiles.clone()),
        };
        Identity { name: self.name.clone(), version: "(altered)".into(), profiles, level }
    }
}

impl Kind {
    fn fault(source: &str) -> Result<Self> {
        Ok(Self::Fault { rule: header(source, "Breaks")?.into() })
    }

    fn variant(source: &str) -> Result<Self> {
        let level = header(source, "Level")?.parse()?;
        let profiles = header(source, "Profiles")?.split_whitespace().map(str::parse);
        let waives = match level {
            Level::Core => header(source, "Waives")?.split_whitespace().map(Into::into).collect(),
            Level::Strict => Vec::new(),
        };
        Ok(Self::Variant { level, profiles: profiles.collect::<Result<_, _>>()?, waives })
    }
}

fn header<'a>(source: &'a str, key: &str) -> Result<&'a str> {
    let mut comments = source.lines().map_while(|line| line.strip_prefix("-- "));
    let value = comments.find_map(|line| line.strip_prefix(key)?.strip_prefix(": "));
    value.with_context(|| format!("there is no line `-- {key}: ...`"))
}
