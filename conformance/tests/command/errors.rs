//! Pins the reference's wording of the errors that shipped cases only catch with `pcall`.

use luau_conform::host::Host;
use luau_conform_runner::{Action, Engine};

const SCRIPT: &str = r#"
local Health = Component.define("game.health", { hp = 100 }, { events = { onHit = Event({ dmg = Field.number(0) }) } })
function Health:heal() end
function Health:emitter() return events end
function Health:replace() events = nil end"#;

const IN_A_SCRIPT: &[&str] = &[
    r#"Component.define("game.mana", { events = 1 })"#,
    r#"Component.define("game.mana", {}, { event = {} })"#,
    r#"Component.define("game.mana", {}, true)"#,
    r#"Component.define("game.mana", {}, { events = { onCast = { paylod = {} } } })"#,
    r#"Component.define("game.mana", {}, { events = { onCast = Event(nil, { sync = 1 }) } })"#,
];

const IN_A_RUN: &[&str] = &[
    r#"World.add("hero", "game.helth")"#,
    r#"World.get("hero")"#,
    "health:hael()",
    "health.events = nil",
    "health:replace()",
    "health.events.onhit:connect(print)",
    "health.events.onHit.connect(print)",
    "health.events.onHit:connect(5)",
    "health.events.onHit:wait()",
    "health:emitter().onHit:fire({ dgm = 1 })",
    "Field.number('1')",
    "Field.boolean(0)",
    "Field.string('', true)",
    "Event(nil, { synk = true })",
    "component_events.buildFacade(health.events)",
    "Signal.new().Fire()",
    "Signal.new():Connect(print).Disconnect()",
    "debug.info(1, 'f')",
    r#"local signal = World.signal("rock") World.destroy("rock") signal:Fire()"#,
    r#"local onHit = health.events.onHit World.destroy("hero") onHit:connect(print)"#,
];

#[test]
fn errors_teach() {
    let load = |name: &str, source: &str| Action::Load { name: name.into(), source: source.into() };
    let run =
        |luau| Action::run(2, format!(r#"local health = World.add("hero", "game.health") {luau}"#));
    let mistakes = IN_A_SCRIPT
        .iter()
        .map(|luau| (luau, load("magic", luau)))
        .chain(IN_A_RUN.iter().map(|luau| (luau, run(luau))));
    let explained = mistakes.map(|(luau, mistake)| {
        let mut transcript = Host::reference().play(&[&load("combat", SCRIPT), &mistake]);
        format!("{luau}\n    {}\n", transcript.outcomes.remove(1).error.expect("it raises"))
    });
    insta::assert_snapshot!(explained.collect::<String>());
}
