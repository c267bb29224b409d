//! How an enemy moves until its script says otherwise.

use glam::Vec2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Movement {
    /// Steady movement, turned each tick by the unit complex number `turn`.
    Swim { velocity: Vec2, turn: Vec2 },
    /// An eased move that ends at rest.
    Glide { from: Vec2, to: Vec2, elapsed: u32, ticks: u32 },
}

impl Movement {
    pub const REST: Self = Self::Swim { velocity: Vec2::ZERO, turn: Vec2::X };

    /// This tick's movement from `pos`.
    pub(crate) fn step(&mut self, pos: Vec2) -> Vec2 {
        match self {
            Self::Swim { velocity, turn } => {
                *velocity = turn.rotate(*velocity);
                *velocity
            }
            Self::Glide { from, to, elapsed, ticks } => {
                *elapsed = (*elapsed + 1).min(*ticks);
                let t = *elapsed as f32 / *ticks as f32;
                from.lerp(*to, t * t * (3.0 - 2.0 * t)) - pos
            }
        }
    }
}
