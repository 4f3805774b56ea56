//! Writes the table of embedded files, unless this is a debug build in the project's own checkout.

mod folder;

use std::path::PathBuf;
use std::{env, fs, io};

const LIVE: &str = "LUAU_CONFORM_LIVE_CASES";

fn main() -> io::Result<()> {
    println!("cargo::rustc-check-cfg=cfg(live)");
    println!("cargo::rerun-if-env-changed={LIVE}");
    if env::var_os(LIVE).is_some() && env::var("PROFILE").is_ok_and(|profile| profile == "debug") {
        println!("cargo::rustc-cfg=live");
        return Ok(());
    }
    println!("cargo::rerun-if-changed=.");
    let mut paths = folder::paths();
    paths.sort();
    let row =
        |path| format!("({path:?}, include_bytes!({:?})),\n", format!("{}/{path}", folder::FOLDER));
    let table = format!("&[{}]", paths.iter().map(row).collect::<String>());
    fs::write(PathBuf::from(env::var_os("OUT_DIR").unwrap_or_default()).join("files.rs"), table)
}
