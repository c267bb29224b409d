//! Sets up small scenes.

use tidepool::game::content::CLAWS;
use tidepool::game::sim::script::*;
use tidepool::game::sim::{Difficulty, Event, Input, PoolConfig, PoolKey, Setup, Sim};

/// Where the player starts.
pub const START: Vec2 = vec2(240.0, 540.0);
pub const STILL: Input = Input { x: 0, y: 0, focus: false, fire: false, snap: false };
pub const SNAP: Input = Input { snap: true, ..STILL };
pub const FIRE: Input = Input { fire: true, ..STILL };

pub fn setup() -> Setup {
    Setup {
        seed: 1,
        difficulty: Difficulty::Normal,
        claw: CLAWS[0],
        place: Place::Shallows,
        shot_level: 1,
        invincible: false,
        snap_learnt: true,
        pools: PoolConfig::default(),
    }
}

/// A run that plays `script`, and then goes on for good.
pub fn scene_with(setup: Setup, script: impl AsyncFnOnce(&mut Actor) + 'static) -> Sim {
    Sim::new(setup, async |mut stage| {
        script(&mut stage).await;
        stage.wait(f32::INFINITY).await;
    })
}

pub fn scene(script: impl AsyncFnOnce(&mut Actor) + 'static) -> Sim {
    scene_with(setup(), script)
}

/// A bullet that hangs in one place.
pub fn hanging(at: Vec2) -> Volley {
    Volley::single().from(at).speed(0.0)
}

/// A bullet that comes straight down on the player's start, or this far to its right.
pub fn falling(offset: f32) -> Volley {
    Volley::single().from(START + vec2(offset, -100.0)).speed(120.0)
}

/// Holds an input for some ticks, and returns what happened.
pub fn hold(sim: &mut Sim, input: Input, ticks: u32) -> Vec<Event> {
    let mut events = Vec::new();
    for _ in 0..ticks {
        sim.tick(input);
        events.extend(sim.events());
    }
    events
}

/// Holds an input until something is so, which has to come within a minute.
pub fn hold_until(sim: &mut Sim, input: Input, done: impl Fn(&Sim) -> bool) {
    let deadline = sim.ticks() + 3_600;
    while !done(sim) {
        let before = sim.ticks();
        sim.tick(input);
        assert!(before < sim.ticks() && sim.ticks() < deadline, "it never happened");
    }
}

pub fn live(sim: &Sim, key: PoolKey) -> usize {
    sim.pool_stats(key).live
}
