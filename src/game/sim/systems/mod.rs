//! The rules, as plain functions over the runtime. `step` in `simulation.rs` lists them in the order that they run.

pub mod blast_damage;
pub mod bubbles;
pub mod bullets;
pub mod cascade;
pub mod decoration;
pub mod enemies;
pub mod fairness;
pub mod fight;
pub mod forecast;
pub mod hits;
pub mod lure;
pub mod pearls;
pub mod player;
pub mod shots;
pub mod water;
