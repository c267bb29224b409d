//! Prewarming and `release_after`, in the terminal: `cargo run --example footprints --no-default-features`
//!
//! A shrimp leaves a footprint for each unit that it walks, and each lasts 1.5 s. Six entities, made up front, serve
//! the whole walk. Each print is drawn as its entity's number, so you can watch them come round again.

use tidepool::{Key, PoolError, Prefab, Runtime, Settings};

#[derive(Clone)]
struct Position(usize);

/// Given to each entity once, and kept through all of its lives.
struct Number(u64);

const FOOTPRINT: Key<(Position,)> = Key::new("footprint");

const TICKS_PER_SECOND: usize = 60;
const UNITS_PER_SECOND: usize = 3;
const FOOTPRINT_SECONDS: f32 = 1.5;
const PATH_UNITS: usize = 24;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut runtime = Runtime::new(());
    let prefab = Prefab::new((Position(0),)).on_create(|runtime, entity| {
        let number = Number(runtime.pool().stats(FOOTPRINT).expect("the key is registered").created);
        runtime.world_mut().insert_one(entity, number).expect("the entity has just been made");
    });
    runtime.register(FOOTPRINT, prefab.settings(Settings::default().prewarm(6)))?;

    for unit in 0..PATH_UNITS {
        let print = runtime.take(FOOTPRINT, (Position(unit),))?;
        runtime.release_after(print, FOOTPRINT_SECONDS)?;
        draw(&runtime, unit + 1);
        for _ in 0..TICKS_PER_SECOND / UNITS_PER_SECOND {
            runtime.tick(1.0 / TICKS_PER_SECOND as f32);
        }
    }
    Ok(report(&runtime)?)
}

fn draw(runtime: &Runtime, shrimp: usize) {
    let mut sand = vec![".".to_owned(); PATH_UNITS + 1];
    for (position, number) in &mut runtime.world().query::<(&Position, &Number)>() {
        sand[position.0] = number.0.to_string();
    }
    sand[shrimp] = ">".to_owned();
    println!("{}", sand.join(" "));
}

fn report(runtime: &Runtime) -> Result<(), PoolError> {
    let stats = runtime.pool().stats(FOOTPRINT)?;
    println!(
        "{} footprints on {} entities, {} of them made after the prewarm",
        stats.taken, stats.created, stats.grown
    );
    Ok(())
}
