//! Stages, enemies and bosses, written as coroutines with [`sim::script`](super::sim::script).
//!
//! Each stage's `mod.rs` holds its timeline and its table of attacks; each attack has a file of its own.

/// One line of a boss's table: the attack's function (in the module of the same name), its `--start` name, its
/// title and its health.
macro_rules! attack {
    ($script:ident, $name:literal, $title:literal, $health:literal) => {
        Attack { name: $name, title: $title, health: $health, script: |boss| Box::pin($script::$script(boss)) }
    };
}

/// A wave for the endless mode to draw on.
macro_rules! wave {
    ($wave:ident) => {
        (stringify!($wave), |stage| Box::pin(waves::$wave(stage)))
    };
}

mod aquarium;
mod kelp;
mod riptide;
mod shallows;
mod stages;
mod start;
mod trench;

pub use aquarium::{VentRate, aquarium};
pub use start::{AttackId, Start};

#[cfg(doctest)]
#[doc = include_str!("../../../docs/adding-an-attack.md")]
struct AddingAnAttack;
