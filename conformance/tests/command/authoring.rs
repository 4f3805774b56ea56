//! `new`, `list`, `explain`, `export` and `schema`.

use rstest::rstest;
use serde_json::json;

use crate::{Folder, PASSES, repository};

#[rstest]
#[case("reload.keeps-values", "speed 1.5")]
#[case("signal.once", "heard ding")]
#[case("payload.defaults", "hit for 10")]
#[case("cleanup.added-again", "hit for 10")]
fn a_new_case_fails_until_it_says_what_it_prints(#[case] rule: &str, #[case] prints: &str) {
    let folder = Folder::with(&[]);
    folder.run(&format!("new {rule} mine/first")).shows(0, &["mine/first.yaml"]);
    folder.run("run mine").shows(1, &[&format!("rule {rule} "), &format!("+ {prints}")]);
    folder.write(
        "mine/first.yaml",
        folder.read("mine/first.yaml").replace("what the rule says that this step prints", prints),
    );
    folder.run("run mine").shows(0, &["1 passed"]);
}

#[test]
fn new_goes_into_the_chapter_and_overwrites_nothing() {
    let folder = Folder::with(&[("cases/signal/signal-once.yaml", PASSES)]);
    folder.run("new signal.once").shows(2, &["cannot create cases/signal/signal-once.yaml"]);
    assert_eq!(folder.read("cases/signal/signal-once.yaml"), PASSES);
}

#[rstest]
#[case("explain signal.once", 0, &["signal.once (core, signal)", "hears the next fire", "Example: cases/signal/", "steps:"])]
#[case("explain signal.onse", 2, &["did you mean `signal.once`?"])]
#[case("new signal.onse", 2, &["did you mean `signal.once`?"])]
#[case("list --filter signal/once-hears", 0, &["signal.once (core, signal)\n  signal/once-hears-only-the-next-fire\n"])]
#[case("list a.yaml", 0, &["no rule\n  a\n"])]
#[case("completions fish", 0, &["known-failures"])]
#[case("--help", 0, &["Examples:"])]
fn the_suite_can_be_browsed(#[case] arguments: &str, #[case] code: i32, #[case] shown: &[&str]) {
    Folder::with(&[("a.yaml", PASSES)]).run(arguments).shows(code, shown);
}

#[test]
fn export_gives_requests_with_their_expectations() {
    let case =
        "title: T\nrules: signal.once\nsteps:\n  - run: x()\n    raises: boom\n    logs: any\n";
    let export = Folder::with(&[("a.yaml", case)]).run("export a.yaml").json();
    let step = json!({
        "op": "run", "name": "step1", "source": "x()", "prints": [], "logs": null, "syntax_error": false,
        "raises": { "mentions": ["boom"], "omits": [], "traceback": [] },
    });
    let case = json!({ "id": "a", "title": "T", "rules": ["signal.once"], "level": "core", "profiles": ["signal"], "steps": [step] });
    assert_eq!(export["cases"], json!([case]));
    assert!(export["rules"].as_array().unwrap().iter().any(|rule| rule["id"] == "signal.once"));
}

#[test]
fn the_stored_schema_is_current() {
    let stored = std::fs::read_to_string(repository().join("docs/case.schema.json")).unwrap();
    let advice = "run: cargo run -- schema > docs/case.schema.json";
    assert_eq!(
        Folder::with(&[]).run("schema").json(),
        stored.parse::<serde_json::Value>().unwrap(),
        "{advice}"
    );
}
