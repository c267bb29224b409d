//! How each boss looks as it comes in, and the colour that it turns the water. Its path is its script's.

use crate::game::sim::Species;
use crate::game::view::creatures::Animation;
use crate::game::view::{Pose, ease};
use macroquad::prelude::Color;
use std::f32::consts::{PI, TAU};

const TICKS: f32 = 150.0;

/// Laid over the floor by its alpha. Each is cool and dark, which makes dense bullets easier to see.
pub fn water(species: Species) -> Color {
    let (color, share) = match species {
        Species::Pufferfish => (0x00483f, 0.5),
        Species::HermitCrab => (0x261a6e, 0.58),
        Species::Urchin => (0x2e1054, 0.6),
        Species::Moray => (0x06226e, 0.58),
        Species::Siphonophore => (0x00434c, 0.5),
        _ => (0x1c0630, 0.62),
    };
    Color::from_hex(color).with_alpha(share)
}

/// `age` is the boss's, in ticks. Once it has arrived, nothing is changed.
pub fn pose(species: Species, age: f32, pose: Pose, animation: &mut Animation) -> Pose {
    let part = age / TICKS;
    if part >= 1.0 {
        return pose;
    }
    // From 0 to 1 between two moments of the entrance.
    let between = |from: f32, to: f32| ((part - from) / (to - from)).clamp(0.0, 1.0);
    let swell = |from, to| (between(from, to) * PI).sin();
    match species {
        // It comes in small, and puffs up.
        Species::Pufferfish => {
            animation.firing = swell(0.64, 1.0);
            pose.scaled(0.42 + 0.58 * ease::out(between(0.64, 0.76)) + 0.45 * swell(0.64, 0.95))
        }
        // It rocks as it runs, and brandishes its claws.
        Species::HermitCrab => {
            animation.firing = 2.5 * swell(0.7, 1.0);
            pose.turned(0.22 * (age * 0.45).sin() * (1.0 - between(0.6, 0.88)))
        }
        Species::Urchin => {
            let squash = 0.35 * swell(0.23, 0.33);
            pose.scaled(1.0 + squash).turned(-3.0 * TAU * ease::decay(part, 1.0))
        }
        Species::Moray => {
            animation.firing = 2.0 * swell(0.15, 0.6);
            let strike = 0.3 * swell(0.28, 0.47);
            pose.stretched(1.0 - 0.4 * strike, 1.0 + strike)
        }
        // It grows out of the depths.
        Species::Siphonophore => {
            pose.scaled(0.25 + 0.75 * between(0.0, 0.9)).turned(1.4 * ease::decay(part, 0.9)).faded(between(0.0, 0.6))
        }
        // The dark hides all but its lights, until it lunges.
        _ => {
            let light = between(0.58, 0.66);
            animation.firing = 2.5 * swell(0.58, 1.0);
            let scale = 0.7 + 0.3 * light + 0.55 * swell(0.58, 0.95);
            pose.scaled(scale).tinted(Color::new(light, light, light, between(0.0, 0.15)))
        }
    }
}
