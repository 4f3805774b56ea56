//! Has a build that embeds the cases notice new and deleted files.

fn main() {
    let embeds = std::env::var_os("CARGO_CFG_DEBUG_ASSERTIONS").is_none();
    println!("cargo::rerun-if-changed={}", if embeds { "." } else { "build.rs" });
}
