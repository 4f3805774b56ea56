//! A shipped case is accepted once its snapshot is recorded, which takes a pass on the reference.
//!
//! Tests that use the whole suite use the accepted cases, so that a draft that is malformed, wrong
//! or endless fails its own test and no other.

use std::path::{Path, PathBuf};

use luau_conform_runner::{Case, Suite};

pub const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../cases");

/// The snapshot of the case with this ID.
pub fn snapshot(id: &str) -> PathBuf {
    let case = Path::new(FOLDER).join(id);
    let name = case.file_name().unwrap_or_default();
    case.with_file_name("snapshots").join(name).with_added_extension("snap")
}

pub fn cases(suite: &Suite) -> Vec<Case> {
    let recorded = suite.files.iter().filter(|file| snapshot(&file.id).exists());
    recorded.filter_map(|file| file.load(&suite.spec).ok()).collect()
}
