//! Where a bot would like to be, if nothing were in the way.

use super::observation::{Observation, Target};
use crate::game::sim::*;
use glam::{Vec2, vec2};

/// Bubbles are weighed in squares of this side, in px: about what standing in one catches.
const CELL: f32 = 60.0;
const COLUMNS: usize = (WIDTH / CELL) as usize;
const ROWS: usize = (HEIGHT / CELL) as usize + 1;
/// Bubbles above this height, or this near a boss's body, are let go, in px.
const TOO_HIGH: f32 = 70.0;
const TOO_NEAR_A_BOSS: f32 = 36.0;
/// A cell is worth the trip from this many points for each px of the way.
const LEAST_POINTS_A_PX: f32 = 20.0;
/// A pearl is fetched from this far, in px.
const PEARL_RANGE: f32 = 230.0;

/// Orders places by cost, and equal costs by position, so that the order of the list can't matter.
fn lowest_cost(places: impl Iterator<Item = (f32, Vec2)>) -> Option<Vec2> {
    let order = |a: &(f32, Vec2), b: &(f32, Vec2)| {
        a.0.total_cmp(&b.0).then(a.1.x.total_cmp(&b.1.x)).then(a.1.y.total_cmp(&b.1.y))
    };
    places.min_by(order).map(|(_, place)| place)
}

/// At this height, under the enemy that is quickest to line up with.
pub fn firing_position(observation: &Observation, me: Vec2, height: f32) -> Vec2 {
    let under = |target: &Target| {
        let flight_ticks = (me.y - target.body.pos.y) / 14.0;
        let x = target.body.pos.x + target.body.step().x * flight_ticks;
        ((x - me.x).abs() - if target.boss { WIDTH } else { 0.0 }, vec2(x.clamp(30.0, WIDTH - 30.0), height))
    };
    let above = observation.targets.iter().filter(|target| target.boss || target.body.pos.y < me.y - 60.0);
    lowest_cost(above.map(under)).unwrap_or(vec2(WIDTH / 2.0, height))
}

pub fn nearest_pearl(observation: &Observation, me: Vec2) -> Option<Vec2> {
    let low_enough = observation.pearls.iter().filter(|pearl| pearl.y > HEIGHT / 2.0);
    lowest_cost(low_enough.map(|&pearl| (pearl.distance(me), pearl)).filter(|&(distance, _)| distance < PEARL_RANGE))
}

/// The middle of the cell of bubbles that pays best for the walk.
pub fn richest_bubbles(observation: &Observation, me: Vec2) -> Option<Vec2> {
    let boss = observation.targets.iter().find(|target| target.boss);
    let by_boss = |pos: Vec2| boss.is_some_and(|boss| boss.body.pos.distance(pos) < boss.radius + TOO_NEAR_A_BOSS);
    let mut cells = [(0_u32, 0_u32, glam::UVec2::ZERO); COLUMNS * ROWS];
    for &(pos, points) in
        observation.bubbles.iter().filter(|(pos, _)| within(*pos, 0.0) && pos.y > TOO_HIGH && !by_boss(*pos))
    {
        let cell = &mut cells[(pos.y / CELL) as usize * COLUMNS + ((pos.x / CELL) as usize).min(COLUMNS - 1)];
        *cell = (cell.0 + 1, cell.1.saturating_add(points), cell.2 + pos.as_uvec2());
    }
    let trips = cells.iter().filter(|cell| cell.0 > 0).map(|&(count, points, sum)| {
        let middle = (sum / count).as_vec2();
        (-(points as f32) / (middle.distance(me) + CELL), middle)
    });
    lowest_cost(trips.filter(|&(cost, _)| -cost >= LEAST_POINTS_A_PX))
}
