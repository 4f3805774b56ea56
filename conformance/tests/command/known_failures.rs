use rstest::rstest;

use crate::{FAILS, Folder, PASSES};

const RUN: &str = "run . --known-failures known.txt";

fn folder(list: impl AsRef<[u8]>) -> Folder {
    let folder =
        Folder::with(&[("bad one.yaml", FAILS), ("bäd.yaml", FAILS), ("good.yaml", PASSES)]);
    folder.write("known.txt", list);
    folder
}

#[rstest]
#[case::plain("bad one\nbäd\n".into())]
#[case::comments("# why\n\n  bad one  # because\nbäd\t# too\nbäd\n".into())]
#[case::windows("\u{FEFF}bad one\r\nbäd".into())]
#[case::utf16("\u{FEFF}bad one\r\nbäd\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect())]
fn listed_failures_are_kept_apart(#[case] list: Vec<u8>) {
    let ran = folder(list).run(&format!("{RUN} --format json")).shows(0, &[]);
    assert_eq!(ran.statuses(), ["bad one known-failure", "bäd known-failure", "good passed"]);
}

#[rstest]
#[case("bad one\n", "FAILED bäd")]
#[case("bad one\nbäd\ngood\n", "known.txt:3: `good` passes now")]
#[case("bad one\nbäd\nbad on\n", "known.txt:3: `bad on` names no case; did you mean `bad one`?")]
fn a_new_failure_or_a_stale_entry_fails_the_run(#[case] list: &str, #[case] cause: &str) {
    folder(list).run(RUN).shows(1, &[cause]);
}

#[test]
fn an_entry_that_did_not_run_is_not_stale() {
    folder("bad one\nbäd\ngood\n")
        .run(&format!("{RUN} --filter bäd"))
        .shows(0, &["1 known failure"]);
}

#[test]
fn an_update_keeps_comments_and_what_did_not_run() {
    let folder = folder("# head\nbad one # not run\ngood # was flaky\n\ngone\n");
    folder.run(&format!("{RUN} --update-known-failures --case bäd --case good")).shows(0, &[]);
    assert_eq!(folder.read("known.txt"), "# head\nbad one # not run\n# was flaky\n\nbäd\n");
}

#[test]
fn an_update_starts_a_list_that_then_passes() {
    let folder = folder("");
    folder.run("run . --known-failures lists/new.txt --update-known-failures").shows(0, &[]);
    folder.run("run . --known-failures lists/new.txt").shows(0, &["2 known failures"]);
}

#[test]
fn a_run_that_could_not_be_done_leaves_the_list() {
    let folder = folder("gone\n");
    folder.run(&format!("{RUN} --update-known-failures --engine no-such-engine")).shows(2, &[]);
    assert_eq!(folder.read("known.txt"), "gone\n");
}
