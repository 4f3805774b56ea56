//! The report formats, as the built command writes them. `scripts/check-reports` gives them to real
//! consumers.

// Only Unix allows the hostile file names.
#![cfg(unix)]
#![allow(clippy::unwrap_used, reason = "a panic is how a test fails")]

use std::fs::{self, File};
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::Command;

use rstest::rstest;
use serde_json::{Value, json};
use tempfile::{TempDir, tempdir};

const FIXTURES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/formats");
/// Never regenerate this: it stands for the results that users have stored.
const FORMAT_1: &str = include_str!("formats/format-1.json");
/// Something that would act in each format.
const HOSTILE: &str = "<b a=\"'>&]]> # SKIP ##[x] %0A,\x1b[31m\x7f\r\nBail out!\n::error::\u{ffff}";

struct Finished {
    status: Option<i32>,
    stdout: String,
    stderr: String,
}

fn luau_conform(folder: impl AsRef<Path>, args: &[&str]) -> Finished {
    let mut command = Command::new(env!("CARGO_BIN_EXE_luau-conform"));
    let output = command.arg0("luau-conform").current_dir(&folder).args(args).output().unwrap();
    let [stdout, stderr] =
        [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    Finished { status: output.status.code(), stdout, stderr }
}

fn run(folder: impl AsRef<Path>, cases: &str, format: &str) -> Finished {
    let options = ["--level=core", "--jobs=1", "--known-failures=known.txt", "--format", format];
    luau_conform(folder, &[&["run", cases], &options[..]].concat())
}

fn folder_with(files: &[(&str, &[u8])]) -> TempDir {
    let folder = tempdir().unwrap();
    files.iter().for_each(|(name, content)| fs::write(folder.path().join(name), content).unwrap());
    folder
}

fn report(stored: impl AsRef<[u8]>) -> Finished {
    luau_conform(folder_with(&[("a.json", stored.as_ref())]), &["report", "a.json"])
}

fn page(stored: impl AsRef<[u8]>) -> String {
    let Finished { status, stdout, stderr } = report(stored);
    assert_eq!(status, Some(0), "{stderr}");
    stdout
}

/// The stored result, with other values at these JSON pointers.
fn edited(edits: &[(&str, Value)]) -> String {
    let mut stored: Value = serde_json::from_str(FORMAT_1).unwrap();
    edits.iter().for_each(|(at, value)| *stored.pointer_mut(at).unwrap() = value.clone());
    stored.to_string()
}

/// A failing case with hostile text in its file name, title and error, and a hostile stale entry.
fn hostile_suite() -> TempDir {
    let text = json!(HOSTILE).to_string().replace('\x7f', "\\x7f").replace('\u{ffff}', "\\uffff");
    let bytes: String = HOSTILE.bytes().map(|byte| format!("\\{byte:03}")).collect();
    let case = format!("title: {text}\nsteps:\n  - run: error('{bytes}', 0)\n");
    let stale = json!(format!("gone {HOSTILE}")).to_string();
    folder_with(&[(&format!("{HOSTILE}.yaml"), case.as_bytes()), ("known.txt", stale.as_bytes())])
}

fn assert_snapshot(name: &str, output: &str) {
    let output = output.replace(env!("CARGO_PKG_VERSION"), "VERSION");
    insta::with_settings!(
        { snapshot_path => "formats/snapshots", prepend_module_to_snapshot => false, omit_expression => true },
        { insta::assert_snapshot!(name, output) }
    );
}

#[rstest]
fn shows_every_status(#[values("junit", "tap", "github")] format: &str) {
    let Finished { status, stdout, stderr } = run(FIXTURES, "cases", format);
    assert_eq!(status, Some(1), "{stderr}");
    assert_snapshot(format, &stdout);
}

#[rstest]
fn keeps_hostile_text_as_text(#[values("junit", "tap", "github")] format: &str) {
    let Finished { status, stdout, stderr } = run(hostile_suite(), ".", format);
    assert_eq!(status, Some(1), "{stderr}");
    assert_snapshot(&format!("{format}-hostile"), &stdout);
}

#[rstest]
#[case("junit", "<failure")]
#[case("tap", "\nnot ok")]
#[case("github", "::error")]
fn a_stale_entry_alone_is_a_failure(#[case] format: &str, #[case] failure: &str) {
    let case = b"title: Passes\nsteps:\n  - run: local _ = 1\n";
    for (list, failures) in [("", 0), ("passes", 1)] {
        let folder = folder_with(&[("passes.yaml", case), ("known.txt", list.as_bytes())]);
        let Finished { status, stdout, .. } = run(folder, ".", format);
        assert_eq!(status, Some(failures));
        assert_eq!(stdout.matches(failure).count(), failures as usize, "{stdout}");
    }
}

#[rstest]
#[case::engine("<h2>luau-conform-reference <small>0.1.0</small>")]
#[case::embedded_rule_that_did_not_run("<code>reload.keeps-values</code>")]
#[case::rule_of_the_result("<code>1 + 1</code> is 2.")]
#[case::rule_with_a_link("Nothing raises.")]
#[case::case_without_rules("A case without rules raises <code")]
#[case::diff("<span class=\"actual\">  + 3\n")]
#[case::failing_step("<span class=\"step\">  - run: print(shared.sum)\n")]
#[case::link_from_the_second_rule("href=\"#failure-0-0\"")]
#[case::target_of_that_link("id=\"failure-0-0\"")]
#[case::stale_entry("known.txt:2: `demo/passes` passes now")]
fn the_page_of_a_format_1_result_shows_once(#[case] part: &str) {
    assert_eq!(page(FORMAT_1).matches(part).count(), 1);
}

#[test]
fn the_page_sets_engines_side_by_side() {
    let other =
        edited(&[("/engine/name", json!("other")), ("/rules/0/text", json!("Another wording."))]);
    let folder = folder_with(&[("a.json", FORMAT_1.as_bytes()), ("b.json", other.as_bytes())]);
    let finished = luau_conform(&folder, &["report", "a.json", "b.json", "-o", "new/page.html"]);
    assert_eq!((finished.status, finished.stdout.as_str()), (Some(0), ""));
    let page = fs::read_to_string(folder.path().join("new/page.html")).unwrap();
    for part in ["A sum is wrong <code", "class=\"step\">    prints: 2", "<article"] {
        // Under two rules, or for two engines, but never for both.
        assert_eq!(page.matches(part).count(), 2, "{part}");
    }
    assert!(page.contains("other was judged, it read (core, signal): Another wording."));
}

#[rstest]
fn the_page_keeps_hostile_text_as_text(
    #[values(
        "/suite_version",
        "/engine/name",
        "/engine/version",
        "/stale_known_failures/0/message",
        "/rules/0/id",
        "/rules/0/text",
        "/cases/0/id",
        "/cases/0/title",
        "/cases/0/path",
        "/cases/0/failure/source",
        "/cases/0/failure/rerun",
        "/cases/0/failure/differences/0/actual/0"
    )]
    place: &str,
) {
    let page = page(edited(&[(place, json!(HOSTILE))]));
    assert!(
        page.contains(r"&lt;b a=&quot;&#x27;&gt;&amp;]]&gt; # SKIP ##[x] %0A,\u{1b}[31m\u{7f}")
    );
    assert!(!page.contains("<b a="));
}

#[rstest]
#[case::byte_order_mark(format!("\u{feff}{FORMAT_1}").into_bytes())]
#[case::utf16(utf16(u16::to_le_bytes))]
#[case::utf16_big_endian(utf16(u16::to_be_bytes))]
#[case::unknown_key(FORMAT_1.replacen('{', "{\"added_later\": [],", 1).into_bytes())]
fn a_result_gives_the_same_page_with(#[case] stored: Vec<u8>) {
    assert!(page(stored) == page(FORMAT_1));
}

fn utf16(bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    format!("\u{feff}{}", FORMAT_1.replace('\n', "\r\n")).encode_utf16().flat_map(bytes).collect()
}

fn assert_refused(Finished { status, stdout, stderr }: Finished, cause: &str) {
    assert_eq!((status, stdout.as_str()), (Some(2), ""));
    assert!(stderr.contains("a.json: ") && stderr.contains(cause), "{stderr}");
}

#[rstest]
#[case::empty(b" \n", "the file is empty")]
#[case::another_format(b"TAP version 13\n", "not a result of `luau-conform run --format json`")]
#[case::other_json(b"{}", "missing field `format`")]
#[case::cut_short(&FORMAT_1.as_bytes()[..500], "EOF while parsing")]
#[case::binary(b"\x89PNG", "it is not UTF-8 text")]
#[case::newer(br#"{"cases": 7, "format": 2}"#, "has format 2, and this luau-conform reads up to 1")]
fn refuses_a_file(#[case] stored: &[u8], #[case] cause: &str) {
    assert_refused(report(stored), cause);
}

#[test]
fn refuses_a_file_past_the_limit() {
    let folder = tempdir().unwrap();
    File::create(folder.path().join("a.json")).unwrap().set_len((256 << 20) + 1).unwrap();
    assert_refused(luau_conform(folder, &["report", "a.json"]), "the limit of 256 MiB");
}

#[test]
fn refuses_to_overwrite_a_result() {
    let folder = folder_with(&[("a.json", FORMAT_1.as_bytes())]);
    assert_refused(luau_conform(&folder, &["report", "a.json", "-o", "./a.json"]), "overwrite");
    assert_eq!(fs::read_to_string(folder.path().join("a.json")).unwrap(), FORMAT_1);
}
