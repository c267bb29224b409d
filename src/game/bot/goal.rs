//! Where a bot would like to be, if nothing were in the way.

use super::sight::{Prey, Sight};
use crate::game::sim::*;
use glam::{Vec2, vec2};

/// Bubbles are weighed in squares of this side, in px: about what standing in one catches.
const PATCH: f32 = 60.0;
const COLUMNS: usize = (WIDTH / PATCH) as usize;
const ROWS: usize = (HEIGHT / PATCH) as usize + 1;
/// Bubbles above this height, or this near a boss's body, are let go, in px.
const TOO_HIGH: f32 = 70.0;
const TOO_NEAR_A_BOSS: f32 = 36.0;
/// A patch is worth the trip from this many points for each px of the way.
const WORTH_A_TRIP: f32 = 20.0;
/// A pearl is fetched from this far, in px.
const PEARL_RANGE: f32 = 230.0;

/// Orders places by cost, and equal costs by position, so that the order of the list can't matter.
fn cheapest(places: impl Iterator<Item = (f32, Vec2)>) -> Option<Vec2> {
    let order = |a: &(f32, Vec2), b: &(f32, Vec2)| {
        a.0.total_cmp(&b.0).then(a.1.x.total_cmp(&b.1.x)).then(a.1.y.total_cmp(&b.1.y))
    };
    places.min_by(order).map(|(_, place)| place)
}

/// At this height, under the enemy that is quickest to line up with.
pub fn firing_position(sight: &Sight, me: Vec2, height: f32) -> Vec2 {
    let under = |prey: &Prey| {
        let flight_ticks = (me.y - prey.body.pos.y) / 14.0;
        let x = prey.body.pos.x + prey.body.step().x * flight_ticks;
        ((x - me.x).abs() - if prey.boss { WIDTH } else { 0.0 }, vec2(x.clamp(30.0, WIDTH - 30.0), height))
    };
    let above = sight.prey.iter().filter(|prey| prey.boss || prey.body.pos.y < me.y - 60.0);
    cheapest(above.map(under)).unwrap_or(vec2(WIDTH / 2.0, height))
}

/// Just under the boss, where it holds its fire.
pub fn beside_boss(sight: &Sight) -> Option<Vec2> {
    sight.prey.iter().find(|prey| prey.boss).map(|boss| boss.body.pos + vec2(0.0, boss.radius + 14.0))
}

pub fn nearest_pearl(sight: &Sight, me: Vec2) -> Option<Vec2> {
    let low_enough = sight.pearls.iter().filter(|pearl| pearl.y > HEIGHT / 2.0);
    cheapest(low_enough.map(|&pearl| (pearl.distance(me), pearl)).filter(|&(distance, _)| distance < PEARL_RANGE))
}

/// The middle of the patch of bubbles that pays best for the walk.
pub fn richest_bubbles(sight: &Sight, me: Vec2) -> Option<Vec2> {
    let boss = sight.prey.iter().find(|prey| prey.boss);
    let by_boss = |pos: Vec2| boss.is_some_and(|boss| boss.body.pos.distance(pos) < boss.radius + TOO_NEAR_A_BOSS);
    let mut patches = [(0_u32, 0_u32, glam::UVec2::ZERO); COLUMNS * ROWS];
    for &(pos, points) in
        sight.bubbles.iter().filter(|(pos, _)| within(*pos, 0.0) && pos.y > TOO_HIGH && !by_boss(*pos))
    {
        let patch = &mut patches[(pos.y / PATCH) as usize * COLUMNS + ((pos.x / PATCH) as usize).min(COLUMNS - 1)];
        *patch = (patch.0 + 1, patch.1.saturating_add(points), patch.2 + pos.as_uvec2());
    }
    let trips = patches.iter().filter(|patch| patch.0 > 0).map(|&(count, points, sum)| {
        let middle = (sum / count).as_vec2();
        (-(points as f32) / (middle.distance(me) + PATCH), middle)
    });
    cheapest(trips.filter(|&(cost, _)| -cost >= WORTH_A_TRIP))
}
