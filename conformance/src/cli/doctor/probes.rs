//! Small cases that each try one thing that the adapter, and not the engine, has to get right.

use luau_conform_runner::{Level, Profile};

pub struct Probe {
    pub name: &'static str,
    pub needs: Option<Profile>,
    pub level: Level,
    /// The `steps` of a case file.
    pub steps: &'static str,
    pub advice: &'static str,
}

const fn probe(
    name: &'static str,
    needs: Option<Profile>,
    advice: &'static str,
    steps: &'static str,
) -> Probe {
    Probe { name, needs, level: Level::Core, steps, advice }
}

const COMPONENTS: Option<Profile> = Some(Profile::Components);

/// In order: each may rely on those before it.
pub const PROBES: &[Probe] = &[
    probe(
        "print",
        None,
        "Replace `print`: pass each argument through `tostring`, join them with one space, and send the lines of this step alone as `prints`.",
        r#"
- run: print("a", 1.5, nil, true) print(setmetatable({}, { __tostring = function() return "b" end }))
  prints: "a 1.5 nil true\nb"
- run: print("c")
  prints: c"#,
    ),
    probe(
        "text",
        None,
        "Read and write JSON with a library, as UTF-8, and replace bytes that are not UTF-8 with U+FFFD.",
        r#"
- run: print("é \"quoted\" \\ \t|", "\255")
  prints: "é \"quoted\" \\ \t| \uFFFD""#,
    ),
    probe(
        "errors",
        None,
        "Call each chunk in protected mode, under the `name` of the request. Send its error through `tostring` as `error`, with no traceback in it.",
        r#"
- run: print("before") error("boom")
  prints: before
  raises: [boom, step1]
- run: local function culprit() error(setmetatable({}, { __tostring = function() return "odd" end })) end culprit()
  raises: { mentions: odd, omits: [culprit, step2] }"#,
    ),
    probe(
        "syntax errors",
        None,
        "A chunk that does not compile is an `error` too, and the engine goes on.",
        "
- { run: local =, raises: {}, syntax-error: true }
- { run: print(1), prints: 1 }",
    ),
    probe(
        "no yield at top level",
        None,
        "Call chunks with `lua_pcall`, so that a yield at their top level raises.",
        "
- { run: coroutine.yield() print(1), raises: {} }",
    ),
    probe(
        "shared",
        None,
        "Give all chunks of a case one plain table as `shared`. If you mark environments `safeenv`, Luau may cache `shared.x`.",
        r#"
- run: shared.x = 1
- run: shared.x = 2 print(shared.x)
  prints: 2"#,
    ),
    probe(
        "reset",
        None,
        "`reset` must discard everything: make a new VM and new storage.",
        "
- { run: print(shared.x), prints: nil }",
    ),
    probe(
        "World.collect",
        None,
        "`World.collect()` runs a full garbage collection: `lua_gc(L, LUA_GCCOLLECT, 0)`.",
        r#"
- run: shared.weak = setmetatable({ {} }, { __mode = "v" })
- run: World.collect() print(shared.weak[1])
  prints: nil"#,
    ),
    probe(
        "load and World.fields",
        COMPONENTS,
        "`load` runs `source` as the script `name`. `World.fields` gives the layout as `name:Kind` joined by spaces, or nil for an undefined name.",
        r#"
- load: motion
  source: Component.define("game.mover", { enabled = true, speed = 1.5 })
- run: print(World.fields("game.mover"), World.fields("game.other"))
  prints: enabled:Bool speed:F64 nil"#,
    ),
    probe(
        "World.add",
        COMPONENTS,
        "`World.add(entity, component)` adds the component and returns its instance. An entity is a string, and exists from its first use.",
        r#"
- load: motion
  source: Component.define("game.mover", { speed = 1.5 })
- run: print(World.add("hero", "game.mover").speed)
  prints: 1.5"#,
    ),
    probe(
        "World.get",
        COMPONENTS,
        "`World.get(entity, component)` returns the instance, or nil.",
        r#"
- load: motion
  source: Component.define("game.mover", { speed = 1.5 })
- run: World.add("hero", "game.mover") print(World.get("hero", "game.mover").speed, World.get("rock", "game.mover"))
  prints: 1.5 nil"#,
    ),
    probe(
        "add, and logs",
        COMPONENTS,
        "The `add` request adds from the host. An error in `Awake` goes in `logs` as { message, traceback }, with the script's name in the traceback.",
        r#"
- load: motion
  source: Component.define("game.mover", { speed = 1.5 }).Awake = function() error("boom") end
- add: { entity: hero, component: game.mover }
  logs: [{ mentions: boom, traceback: motion }]"#,
    ),
    probe(
        "World.read",
        COMPONENTS,
        "`World.read(entity, component, field)` gives the value in the host's storage.",
        r#"
- load: motion
  source: Component.define("game.mover", { enabled = true, speed = 1.5 })
- run: World.add("hero", "game.mover") print(World.read("hero", "game.mover", "speed"), World.read("hero", "game.mover", "enabled"))
  prints: 1.5 true"#,
    ),
    probe(
        "World.write",
        COMPONENTS,
        "`World.write(entity, component, field, value)` sets the value in the host's storage.",
        r#"
- load: motion
  source: Component.define("game.mover", { speed = 1.5 })
- run: World.add("hero", "game.mover") World.write("hero", "game.mover", "speed", 4) print(World.get("hero", "game.mover").speed)
  prints: 4"#,
    ),
    probe(
        "World.remove",
        COMPONENTS,
        "`World.remove(entity, component)` removes at once, and does nothing if there is no such thing.",
        r#"
- load: motion
  source: Component.define("game.mover", { speed = 1.5 })
- run: World.add("hero", "game.mover") for _ = 1, 2 do World.remove("hero", "game.mover") end print(World.get("hero", "game.mover"))
  prints: nil"#,
    ),
    probe(
        "World.destroy",
        COMPONENTS,
        "`World.destroy(entity)` destroys at once, and does nothing if there is no such entity. The name then means a new entity.",
        r#"
- load: motion
  source: Component.define("game.mover", { speed = 1.5 })
- run: World.add("hero", "game.mover") for _ = 1, 2 do World.destroy("hero") end print(World.get("hero", "game.mover"), World.add("hero", "game.mover").speed)
  prints: nil 1.5"#,
    ),
    Probe {
        level: Level::Strict,
        ..probe(
            "World.register",
            COMPONENTS,
            "`World.register(component, kinds)` registers a Schema that the host owns. Its fields are sorted, and start at 0 and false.",
            r#"
- run: World.register("host.body", { target = "Ref", hp = "F64" }) print(World.fields("host.body"), World.add("hero", "host.body").hp)
  prints: hp:F64 target:Ref 0"#,
        )
    },
    probe(
        "Signal",
        Some(Profile::Signal),
        "Give `run` chunks the global `Signal`. If dispatch is deferred, finish it before you reply.",
        r#"
- run: local bell = Signal.new() bell:Connect(function(sound) print(sound) end) bell:Fire("ding")
  prints: ding"#,
    ),
    probe(
        "component_events, Field and NoSync",
        Some(Profile::Events),
        "Give `run` chunks the global `component_events`, and all chunks `Event`, `Field` and `NoSync`.",
        r#"
- run: print(component_events.setup({ onHit = { payload = { dmg = Field.number(0, NoSync) }, sync = false } }).facade.onHit ~= nil)
  prints: true"#,
    ),
    probe(
        "World.signal",
        Some(Profile::Binding),
        "`World.signal(entity)` returns a new ordinary Signal whose source is the entity.",
        r#"
- run: local bell = World.signal("hero") bell:Connect(function(sound) print(sound) end) bell:Fire("ding")
  prints: ding"#,
    ),
];
