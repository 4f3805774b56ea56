//! The cost per instance at 100,000 instances against 10,000.

use std::process::Command;

use anyhow::{Context, Result};
use luau_conform_reference::{Audience, Engine, Entity};

use crate::timing::{Goal, row, row_in, time};

/// Memory is measured in a process of its own, whose heap has no history.
pub const MEMORY_MODE: &str = "memory";
const SIZES: [usize; 2] = [100_000, 10_000];
const PHASES: [&str; 4] = ["Add with `Awake`", "Method call", "Reload", "Destroy"];

fn script(fields: &str) -> String {
    format!(
        r#"local Health = Component.define("game.health", {{ {fields} }}, {{
            events = {{ onHit = Event({{ dmg = Field.number(0) }}) }},
        }})
        function Health:Awake() table.insert(all, self) end
        function Health:hit(dmg) self.hp -= dmg events.onHit:fire({{ dmg = dmg }}) end"#
    )
}

fn start() -> Result<Engine> {
    let engine = Engine::new(|output| panic!("{output:?}"))?;
    engine.expose(Audience::Everyone, "all", engine.lua().create_table()?)?;
    engine.load("health", &script("hp = 100"))?;
    Ok(engine)
}

fn populate(engine: &Engine, instances: usize) -> Result<Vec<Entity>> {
    let entities: Vec<_> = (0..instances).map(|_| engine.spawn()).collect();
    entities.iter().try_for_each(|&entity| engine.add(entity, "game.health").map(drop))?;
    Ok(entities)
}

/// The seconds per instance of each phase. The collector runs as it would in a game.
fn phases(instances: usize) -> Result<[f64; 4]> {
    let (engine, mut entities) = (start()?, Vec::new());
    let times = [
        time(|| populate(&engine, instances).map(|made| entities = made))?,
        time(|| {
            Ok(engine
                .run("hits", "for _ = 1, 10 do for _, health in all do health:hit(1) end end")?)
        })? / 10.0,
        time(|| Ok(engine.load("health", &script("armor = 3, hp = 100"))?))?,
        time(|| Ok(entities.iter().try_for_each(|&entity| engine.destroy(entity))?))?,
    ];
    Ok(times.map(|seconds| seconds / instances as f64))
}

pub fn measure() -> Result<()> {
    let mut best = [[f64::INFINITY; 4]; 2];
    for _ in 0..5 {
        for (size, best) in SIZES.into_iter().zip(&mut best) {
            best.iter_mut()
                .zip(phases(size)?)
                .for_each(|(best, seconds)| *best = best.min(seconds));
        }
    }
    for (index, phase) in PHASES.iter().enumerate() {
        row(
            &format!("{phase}, each of 100,000 against 10,000"),
            best[0][index],
            best[1][index],
            Goal::Costs(1.5),
        );
    }

    let [large, small] = SIZES.map(|size| -> Result<f64> {
        let output = Command::new(std::env::current_exe()?)
            .args([MEMORY_MODE, &size.to_string()])
            .output()?;
        Ok(String::from_utf8(output.stdout)?.trim().parse()?)
    });
    let what = "Memory, each of 100,000 against 10,000";
    row_in(|bytes| format!("{bytes:.0} B"), what, large?, small?, Goal::Costs(1.5));
    Ok(())
}

/// Prints the resident bytes per instance.
pub fn print_memory(instances: usize) -> Result<()> {
    let resident = || {
        memory_stats::memory_stats()
            .map(|usage| usage.physical_mem)
            .context("no memory figures here")
    };
    let (engine, before) = (start()?, resident()?);
    populate(&engine, instances)?;
    println!("{}", (resident()? - before) / instances);
    Ok(())
}
