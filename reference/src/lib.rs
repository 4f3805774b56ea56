//! The reference engine of luau-conform: components and events, scripted in Luau.
//!
//! ```
//! use luau_conform_reference::{Audience, Engine, FieldValue};
//!
//! let engine = Engine::new(|output| println!("{output:?}"))?;
//! engine.load("health", r#"
//!     local Health = Component.define("game.health", { hp = 100 }, {
//!         events = { onHit = Event({ dmg = Field.number(0) }) },
//!     })
//!     function Health:hit(dmg)
//!         self.hp -= dmg
//!         events.onHit:fire({ dmg = dmg })
//!     end
//! "#)?;
//!
//! let hero = engine.spawn();
//! let health = engine.add(hero, "game.health")?;
//! engine.expose(Audience::Everyone, "health", health)?;
//! engine.run("game", r#"
//!     health.events.onHit:connect(function(hit) print("hit for", hit.dmg) end)
//!     health:hit(30)
//! "#)?;
//! assert_eq!(engine.read(hero, "game.health", "hp")?, FieldValue::F64(70.0));
//!
//! // A reload keeps values by field name.
//! engine.load("health", r#"Component.define("game.health", { armor = 3, hp = 100 })"#)?;
//! assert_eq!(engine.read(hero, "game.health", "hp")?, FieldValue::F64(70.0));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! The source has a module for each chapter of the specification. Below them, `storage` is the
//! host's side and knows no Luau, and `vm` wraps the Luau C API.

mod authority;
mod awake;
mod cleanup;
mod declaration;
mod define;
mod engine;
mod error;
mod expect;
mod faces;
mod instance;
mod payload;
mod reload;
mod sandbox;
mod signal;
mod state;
mod storage;
mod vm;

pub use mlua;

pub use engine::{Audience, Engine, Output};
pub use error::{Access, Error, Failure, Near, Refusal, Result};
pub use state::NESTING_LIMIT;
pub use storage::{Entity, FieldValue, Kind, Schema};
