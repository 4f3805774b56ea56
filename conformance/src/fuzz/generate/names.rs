//! Names and values. They are few and lopsided, so that statements meet each other.

use std::fmt::Debug;

use proptest::sample::{Select, select};

use crate::fuzz::program::{Name, Place};

pub const SIGNALS: [Name; 2] = ["bell", "horn"];
pub const EVENTS: [Name; 2] = ["onHit", "onHeal"];
pub const METHODS: [Name; 2] = ["poke", "nudge"];
pub const FUNCTIONS: [Name; 2] = ["task", "chore"];
pub const HELD: Name = "held";

pub type Values = &'static [&'static str];

pub const NUMBERS: Values = &["1", "2", "3", "4", "0", "0", "-7", "0.1", "1e300", "2 ^ 53 - 1"];
pub const SPECIAL_NUMBERS: Values = &["0 / 0", "math.huge", "-math.huge", "-0"];
pub const BOOLEANS: Values = &["true", "false"];
pub const STRINGS: Values = &["\"axe\"", "\"2\"", "\"2\"", "\"\"", "string.rep(\"ab\", 150)"];
pub const BOOM: &str = "\"boom\"";

/// The names that the engine itself has to keep apart.
pub struct Cast {
    pub scripts: [Name; 2],
    pub components: [Name; 2],
    pub entities: [Name; 2],
}

pub const PLAIN: Cast = Cast {
    scripts: ["motion", "combat"],
    components: ["game.mover", "game.health"],
    entities: ["hero", "slime"],
};

pub const ALIKE: Cast = Cast {
    scripts: ["motion", "Motion"],
    components: [
        "studio.game.world.actors.enemies.bosses.final.phases.second.parts.mover",
        "studio.game.world.actors.enemies.bosses.final.phases.second.parts.Mover",
    ],
    entities: ["hero", "hero2"],
};

impl Cast {
    pub fn places(&self) -> [Place; 3] {
        let ([hero, slime], [mover, health]) = (self.entities, self.components);
        [Place(hero, mover), Place(slime, mover), Place(hero, health)]
    }

    pub fn place(&self) -> Select<Place> {
        weighted([2, 1, 1].into_iter().zip(self.places()))
    }
}

pub fn weighted<T: Clone + Debug>(choices: impl IntoIterator<Item = (usize, T)>) -> Select<T> {
    select(choices.into_iter().flat_map(|(times, it)| vec![it; times]).collect::<Vec<_>>())
}

pub fn mostly_first(names: [Name; 2]) -> Select<Name> {
    weighted([4, 1].into_iter().zip(names))
}
