//! Choosing a move: try a few dozen, suppose that every hazard keeps its velocity, and take the safest that gains ground.

use super::observation::Hazard;
use crate::game::sim::*;
use glam::{Vec2, vec2};

const DIAGONAL: f32 = std::f32::consts::FRAC_1_SQRT_2;
/// The eight that keys give.
const DIRECTIONS: [Vec2; 8] = [
    vec2(1.0, 0.0),
    vec2(-1.0, 0.0),
    vec2(0.0, 1.0),
    vec2(0.0, -1.0),
    vec2(DIAGONAL, DIAGONAL),
    vec2(-DIAGONAL, DIAGONAL),
    vec2(DIAGONAL, -DIAGONAL),
    vec2(-DIAGONAL, -DIAGONAL),
];
/// What danger costs, against 1 for each px short of the goal.
const DANGER_WEIGHT: f32 = 9_000.0;
/// A place this near the field's edge leaves fewer ways out, and costs a little, in px.
const EDGE_DISTANCE: f32 = 36.0;

/// Walk one way for some ticks, then stand.
#[derive(Clone, Copy, Default)]
pub struct Move {
    pub direction: Vec2,
    pub focus: bool,
    pub ticks: f32,
}

/// How a bot weighs its moves.
pub struct DodgeParams {
    /// The moves tried in each direction: whether focused, and for how many ticks.
    pub moves: &'static [(bool, f32)],
    /// How far ahead it looks, in ticks.
    pub horizon: f32,
    /// The room that it likes to leave round a hazard, in px.
    pub margin: f32,
    /// The room that it adds for each tick ahead, since hazards bend, in px.
    pub margin_per_tick: f32,
}

/// The hazards within reach, as offsets from the bot. One list for each field lets the compiler vectorise the search.
pub struct Dodger {
    claw: &'static Claw,
    x: Vec<f32>,
    y: Vec<f32>,
    vx: Vec<f32>,
    vy: Vec<f32>,
    radius: Vec<f32>,
}

impl Dodger {
    pub fn new(claw: &'static Claw) -> Self {
        Self { claw, x: Vec::new(), y: Vec::new(), vx: Vec::new(), vy: Vec::new(), radius: Vec::new() }
    }

    /// `safe` is the ticks for which nothing can hurt.
    pub fn choose(&mut self, params: &DodgeParams, hazards: &[Hazard], me: Vec2, goal: Vec2, safe: f32) -> Move {
        self.gather(params, hazards, me);
        let moves = params
            .moves
            .iter()
            .flat_map(|&(focus, ticks)| DIRECTIONS.map(|direction| Move { direction, focus, ticks }));
        let stand = Move { focus: true, ..Move::default() };
        let mut best = (f32::INFINITY, stand);
        for step in [stand].into_iter().chain(moves) {
            let speed = if step.focus { self.claw.focus_speed } else { self.claw.walk_speed };
            let end = (me + step.direction * speed * step.ticks).clamp(Vec2::splat(WALL), FIELD - WALL);
            let to_edge = end.min(FIELD - end).min_element();
            let mut cost = end.distance(goal) + step.ticks * 0.8 + (EDGE_DISTANCE - to_edge).max(0.0) * 2.0;
            // Danger only adds, so a move that already costs more needs no search.
            if cost < best.0 {
                // A wall ends the walk early, or turns it into a slide.
                let ticks =
                    ((end - me).abs().max_element() / (step.direction.abs().max_element() * speed).max(0.1)).max(1.0);
                let walk = (end - me) / ticks;
                cost += self.danger(params, Vec2::ZERO, walk, safe.min(ticks), ticks) as f32;
                cost += self.danger(params, end - me, Vec2::ZERO, safe.max(ticks), params.horizon) as f32;
            }
            if cost < best.0 {
                best = (cost, step);
            }
        }
        best.1
    }

    fn gather(&mut self, params: &DodgeParams, hazards: &[Hazard], me: Vec2) {
        let Self { claw, x, y, vx, vy, radius } = self;
        [&mut *x, y, vx, vy, radius].into_iter().for_each(Vec::clear);
        let longest_walk = params.moves.iter().fold(0.0_f32, |most, step| most.max(step.1)) * claw.walk_speed;
        for hazard in hazards {
            let offset = hazard.pos - me;
            let when =
                (-offset.dot(hazard.velocity) / (hazard.velocity.length_squared() + 1e-6)).clamp(0.0, params.horizon);
            let reach = longest_walk + hazard.radius + 16.0;
            if (offset + hazard.velocity * when).length_squared() < reach * reach {
                x.push(offset.x);
                y.push(offset.y);
                vx.push(hazard.velocity.x);
                vy.push(hazard.velocity.y);
                radius.push(hazard.radius + PLAYER_RADIUS);
            }
        }
    }

    /// The danger of being at `base + walk × t` from tick `from` to tick `to`. Sooner is worse.
    fn danger(&self, params: &DodgeParams, base: Vec2, walk: Vec2, from: f32, to: f32) -> i32 {
        if from >= to {
            return 0;
        }
        let mut total = 0_i32;
        for ((((x, y), vx), vy), radius) in self.x.iter().zip(&self.y).zip(&self.vx).zip(&self.vy).zip(&self.radius) {
            let (x, y, vx, vy) = (x - base.x, y - base.y, vx - walk.x, vy - walk.y);
            let when = -(x * vx + y * vy) / (vx * vx + vy * vy + 1e-6);
            let when = if when < from + 0.5 { from + 0.5 } else { when };
            let when = if when > to { to } else { when };
            let (near_x, near_y) = (x + vx * when, y + vy * when);
            let room = radius + params.margin + params.margin_per_tick * when;
            let overlap = 1.0 - (near_x * near_x + near_y * near_y) / (room * room);
            let overlap = if overlap > 0.0 { overlap } else { 0.0 };
            total = total.wrapping_add(round(overlap * overlap * DANGER_WEIGHT / (when + 3.0)));
        }
        total
    }
}

/// Rounds a small positive number. Unlike a cast, this vectorises.
fn round(number: f32) -> i32 {
    const NO_FRACTION: f32 = (1 << 23) as f32;
    ((number + NO_FRACTION).to_bits() - NO_FRACTION.to_bits()) as i32
}
