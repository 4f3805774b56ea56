//! Case files as people save them, and files that are no cases.

use rstest::rstest;

use crate::{FAILS, Folder, PASSES};

const CASE: &str = "title: Über\nsteps:\n  - run: |\n      print([[é\n      ü]])\n    prints: |\n      é\n      ü\n";

#[rstest]
#[case("a.yaml", CASE.into())]
#[case("a.yml", format!("\u{FEFF}{CASE}").into())]
#[case("a.YAML", CASE.replace('\n', "\r\n").into())]
#[case("a.Yml", CASE.trim_end().into())]
#[case("my cases/é 1.2.yaml", format!("\u{FEFF}---\r\n{CASE}").into())]
#[case(".hidden/snapshots/a.yaml", format!("\u{FEFF}{CASE}").encode_utf16().flat_map(u16::to_le_bytes).collect())]
fn a_case_is_found_and_read_however_it_was_saved(#[case] name: &str, #[case] content: Vec<u8>) {
    let folder = Folder::with(&[("notes.txt", "not a case")]);
    folder.write(name, content);
    let statuses = folder.run("run . --format json").statuses();
    assert_eq!(statuses, [format!("{} passed", name.rsplit_once('.').unwrap().0)]);
}

#[test]
fn files_that_would_share_an_id_are_both_run() {
    let folder = Folder::with(&[("x/a.yaml", PASSES), ("x/a.yml", FAILS), ("y/a.yaml", PASSES)]);
    assert_eq!(
        folder.run("run x y --format json").statuses(),
        ["x/a.yaml passed", "x/a.yml failed", "y/a.yaml passed"]
    );
}

#[test]
fn every_malformed_file_is_reported_and_nothing_runs() {
    let folder = Folder::with(&[
        ("empty.yaml", ""),
        ("good.yaml", PASSES),
        ("large.yaml", &format!("{PASSES}{}", "#\n".repeat(600_000))),
        (
            "luau.yaml",
            "title: T\nsteps:\n  - run: |\n      print(1)\n      print(2 3)\n    raises: {}\n",
        ),
        ("typo.yaml", &PASSES.replace("prints", "print")),
    ]);
    let causes = [
        "empty.yaml:1: the file is empty",
        "large.yaml: the file is larger than the limit of 1 MiB",
        "luau.yaml:5: Luau syntax error: Expected ')'",
        "typo.yaml:4: unknown key `print`; did you mean `prints`?",
        "4 case files cannot be used",
    ];
    assert_eq!(folder.run("run .").shows(2, &causes).stdout, "");
}

#[test]
fn a_folder_without_cases_is_refused() {
    Folder::with(&[("a/a.yaml", PASSES), ("b/b.txt", "")])
        .run("run a b")
        .shows(2, &["b: the folder has no .yaml"]);
}

#[cfg(unix)]
#[test]
fn links_are_followed_and_a_broken_one_is_named() {
    let folder = Folder::with(&[("real/a.yaml", PASSES), ("suite/b.yaml", PASSES)]);
    let link = |target, name| {
        std::os::unix::fs::symlink(target, folder.0.path().join("suite").join(name)).unwrap()
    };
    link("../real", "linked");
    link(".", "loop");
    assert_eq!(folder.run("run suite --format json").statuses(), ["b passed", "linked/a passed"]);
    link("nowhere", "broken.yaml");
    folder.run("run suite").shows(2, &["broken.yaml"]);
}

#[test]
fn a_readme_beside_the_cases_adds_rules() {
    let folder = Folder::with(&[
        ("ours/README.md", "# Ours\n\n## ours.counts (core, signal)\n\nOne is two.\n"),
        ("ours/a.yaml", &FAILS.replace("signal.fire", "ours.counts")),
    ]);
    folder.run("run ours").shows(1, &["rule ours.counts (core, signal): One is two."]);
}
