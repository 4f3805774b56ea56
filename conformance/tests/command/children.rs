//! Engines that misbehave. Each is a shell script.

use std::process::{Command, Stdio};
use std::thread::sleep;
use std::time::Duration;

use rstest::rstest;

use crate::{Folder, Ran, reference_engine};

const HELLO: &str =
    r#"{"id":1,"protocol":1,"name":"mock","version":"1","profiles":["signal"],"level":null}"#;
const RUN: &str = "run . --engine 'sh engine.sh' --jobs 1";

/// The engine does `mischief` in place of its reply to case `b`, which expects an error.
fn mock(mischief: &str) -> Folder {
    let script = format!(
        r#"echo started >>starts
read -r _; echo '{HELLO}'
while read -r line; do
    id=${{line#*\"id\":}}; id=${{id%%,*}}
    raise() {{ echo "{{\"id\":$id,\"error\":\"no\"}}"; }}
    case $line in
    *mischief*) {mischief} ;;
    *'"reset"'*) echo "{{\"id\":$id}}" ;;
    *) raise ;;
    esac
done"#
    );
    let case = |luau: &str| format!("title: T\nsteps:\n  - run: {luau}\n    raises: {{}}\n");
    Folder::with(&[
        ("engine.sh", &script),
        ("a.yaml", &case("a()")),
        ("b.yaml", &case("mischief()")),
        ("c.yaml", &case("c()")),
    ])
}

#[rstest]
#[case::exits("echo last words >&2; exit 3", &["exit status: 3", "last words"])]
#[case::exits_with_0("exit 0", &["exit status: 0"])]
#[case::is_killed("echo on stdout; kill -KILL $$", &["SIGKILL", "on stdout"])]
#[case::exits_while_its_child_holds_the_pipes("sleep 60 & exit 4", &["exit status: 4"])]
#[case::closes_its_output("exec >&-; sleep 60", &["closed its output"])]
#[case::wrong_id(r#"echo '{"id":99}'"#, &["broke the protocol", "another `id`"])]
#[case::wrong_shape(r#"echo "{\"id\":$id,\"error\":[]}""#, &["broke the protocol", "wrong shape"])]
#[case::endless_reply("printf '{'; cat /dev/zero", &["limit of 32 MiB"])]
fn a_broken_engine_fails_one_case_and_is_replaced(#[case] mischief: &str, #[case] shown: &[&str]) {
    let folder = mock(mischief);
    folder.run(RUN).shows(1, shown).shows(1, &["FAILED b", "2 passed, 1 failed"]);
    assert_eq!(folder.read("starts").lines().count(), 2);
}

#[rstest]
#[case::hangs("echo thinking >&2; sleep 60", "thinking")]
#[case::garbles_its_reply(r#"echo "{\"id\":$id,,}""#, ",,}")]
#[case::forgets_the_newline(r#"printf '{"id":%s}' "$id""#, r#"{"id":5}"#)]
#[case::floods_stdout("yes flood", "flood")]
#[case::floods_stderr("yes flood >&2", "flood")]
#[case::floods_without_a_newline("cat /dev/zero", r"\u{0}")]
fn a_silent_engine_times_out_and_shows_its_chatter(#[case] mischief: &str, #[case] chatter: &str) {
    let ran = mock(mischief)
        .run(&format!("{RUN} --timeout 0.3"))
        .shows(1, &["timed out", chatter, "2 passed, 1 failed"]);
    assert!(ran.stdout.len() < 30_000);
}

#[rstest]
#[case::chatter(r#"echo hi; echo '{"no":"id"}'; echo '[1]'; printf '\377\n'; raise"#)]
#[case::more_than_a_pipe_holds("yes | head -n 40000; yes | head -n 40000 >&2; raise")]
#[case::extra_keys_and_nulls(
    r#"printf '{"id":%s,"error":"\377","prints":null,"logs":null,"later":1}\r\n' "$id""#
)]
fn what_the_protocol_allows_is_not_judged(#[case] mischief: &str) {
    let folder = mock(mischief);
    folder.run(RUN).shows(0, &["3 passed"]);
    assert_eq!(folder.read("starts").lines().count(), 1);
}

#[test]
fn a_runner_that_was_suspended_blames_no_engine() {
    let folder = mock("sleep 0.05; kill -STOP $PPID; raise; sleep 0.4; kill -CONT $PPID");
    folder.run(&format!("{RUN} --timeout 0.3")).shows(0, &["3 passed"]);
}

#[test]
fn an_engine_that_stops_reading_cannot_block_the_runner() {
    let folder = mock("sleep 60");
    folder.write(
        "b.yaml",
        format!("{}  - run: x = '{}'\n", folder.read("b.yaml"), "x".repeat(500_000)),
    );
    folder.run(&format!("{RUN} --timeout 0.3")).shows(1, &["timed out", "2 passed, 1 failed"]);
}

#[rstest]
#[case("echo no licence >&2; exit 1", "no licence")]
#[case(&format!("echo '{}'", HELLO.replace(r#""protocol":1"#, r#""protocol":2"#)), r#"must have "protocol":1"#)]
#[case(&format!("echo '{}'", HELLO.replace("signal", "signals")), "unknown variant `signals`")]
#[case(&format!("echo '{}'", HELLO.replace("signal", "events")), "claims `events` without `signal`")]
#[case(r#"echo '{"id":1,"protocol":1}'"#, "missing field `name`")]
fn a_bad_handshake_is_reported_once(#[case] script: &str, #[case] cause: &str) {
    let folder = mock(":");
    folder.write("engine.sh", script);
    let ran = folder.run("run . --engine 'sh engine.sh' --jobs 3").shows(2, &[cause]);
    assert_eq!((ran.stderr.matches("no handshake").count(), ran.stdout.as_str()), (1, ""));
}

#[test]
fn an_engine_that_runs_only_once_does_all_the_work() {
    let folder = mock("raise");
    folder.write("engine.sh", format!("mkdir lock || exit 1\n{}", folder.read("engine.sh")));
    folder.run("run . --engine 'sh engine.sh' --jobs 3").shows(0, &["3 passed"]);
}

#[test]
fn what_is_not_claimed_is_skipped() {
    let folder = mock("raise");
    folder.write(
        "c.yaml",
        format!("rules: [signal.fire, define.registers]\n{}", folder.read("c.yaml")),
    );
    assert_eq!(
        folder.run(&format!("{RUN} --format json")).statuses(),
        ["a passed", "b passed", "c skipped"]
    );
}

fn eventually(holds: impl Fn() -> bool) -> bool {
    (0..1000).any(|_| {
        sleep(Duration::from_millis(10));
        holds()
    })
}

/// A process that was killed may stay listed until its new parent collects it.
fn is_running(pid: &str) -> bool {
    Ran::from(Command::new("ps").args(["-o", "stat=", "-p", pid]))
        .stdout
        .trim()
        .starts_with(|state| state != 'Z')
}

#[rstest]
#[case::the_run_ends("raise", None)]
#[case::ctrl_c("wait", Some("INT"))]
#[case::the_runner_is_killed("wait", Some("KILL"))]
fn no_child_or_grandchild_outlives_the_run(#[case] then: &str, #[case] signal: Option<&str>) {
    let folder =
        mock(&format!("trap '' INT TERM HUP; sleep 60 & echo $$ $! >new; mv new pids; {then}"));
    let mut runner = folder.command(RUN).stdout(Stdio::null()).spawn().unwrap();
    assert!(eventually(|| folder.0.path().join("pids").exists()));
    let pids = folder.read("pids");
    if let Some(signal) = signal {
        assert!(pids.split_whitespace().all(is_running));
        Ran::from(Command::new("kill").args(["-s", signal, &runner.id().to_string()]))
            .shows(0, &[]);
    }
    runner.wait().unwrap();
    assert!(eventually(|| !pids.split_whitespace().any(is_running)));
}

#[test]
fn the_doctor_passes_the_reference() {
    let arguments = format!("doctor --engine {}", reference_engine());
    Folder::with(&[]).run(&arguments).shows(0, &["ok    World.signal", "The adapter works"]);
}

#[test]
fn the_doctor_names_the_one_function_that_is_wrong() {
    let rename =
        "while read -r line; do printf '%s\\n' \"$line\" | sed s/World.write/World.wrote/; done";
    let folder = Folder::with(&[("engine.sh", &format!("{rename} | '{}' serve", crate::PROGRAM))]);
    folder
        .run("doctor --engine 'sh engine.sh'")
        .shows(1, &["FAIL  World.write", "fix: `World.write(", "1 check failed"]);
}

#[test]
fn the_doctor_finds_faults_of_the_protocol() {
    let lazy =
        r#"while read -r line; do id=${line#*\"id\":}; echo "{\"id\":${id%%,*}}"; done; sleep 60"#;
    let folder = Folder::with(&[("engine.sh", &format!("read -r _; echo '{HELLO}'; {lazy}"))]);
    folder
        .run("doctor --engine 'sh engine.sh'")
        .shows(1, &["FAIL  unknown op", "FAIL  print", "FAIL  end of input"]);
}
