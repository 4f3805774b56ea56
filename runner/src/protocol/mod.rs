//! The [`Engine`](crate::Engine) trait as lines of JSON: [`serve`] is the engine's side, and
//! [`ChildEngine`] the runner's.

mod chatter;
mod child;
mod group;
mod process;
mod serve;

pub use child::{ChildEngine, DEFAULT_TIMEOUT, Launch};
pub use serve::serve;

/// The version that `hello` names.
pub const VERSION: u32 = 1;
