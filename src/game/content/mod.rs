//! Stages, enemies and bosses, written as coroutines with [`sim::script`](super::sim::script).
//!
//! Each stage's `mod.rs` holds its timeline and its table of attacks; each attack has a file of its own.

/// One line of a boss's table: the attack's function (in the module of the same name), its `--start` name, its
/// health, and its gold scores on easy, normal and hard, in thousands.
macro_rules! attack {
    ($script:ident, $name:literal, $health:literal, $gold:expr) => {
        Attack {
            name: $name,
            health: $health,
            gold: $gold,
            finale: false,
            script: |boss| Box::pin($script::$script(boss)),
        }
    };
}

/// A wave for Riptide to draw on.
macro_rules! wave {
    ($wave:ident) => {
        (stringify!($wave), |stage| Box::pin(waves::$wave(stage)))
    };
}

mod aquarium;
mod claws;
mod day;
mod entrances;
mod kelp;
mod riptide;
mod set_piece;
mod shallows;
mod stages;
mod start;
mod trench;

pub use aquarium::{VentRate, aquarium};
pub use claws::CLAWS;
pub use day::{Day, TWISTS};
pub use start::{AttackId, Start};

#[cfg(doctest)]
#[doc = include_str!("../../../docs/adding.md")]
struct AddingAnAttack;
