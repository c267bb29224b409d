//! What is on the screen, which is all that a bot may know.

use crate::game::sim::angle::heading;
use crate::game::sim::*;
use glam::Vec2;

/// How far along a warned beam its danger is marked out, and at what spacing, in px.
const BEAM_LENGTH: u32 = 720;
const BEAM_SPACING: usize = 14;
/// The chain shown on the claw is read this often, in ticks.
pub const FORECAST_EVERY: u64 = 4;

/// Something that hurts. Its velocity is the step that it was last seen to make.
#[derive(Clone, Copy)]
pub struct Hazard {
    pub pos: Vec2,
    pub velocity: Vec2,
    pub radius: f32,
}

#[derive(Clone, Copy)]
pub struct Target {
    pub body: Body,
    pub boss: bool,
    pub radius: f32,
}

#[derive(Default)]
pub struct Observation {
    pub hazards: Vec<Hazard>,
    /// The enemies that can be shot.
    pub targets: Vec<Target>,
    /// The bubbles of scoring cascades, each with the points that it would give.
    pub bubbles: Vec<(Vec2, u32)>,
    pub pearls: Vec<Vec2>,
    /// The hint on the claw.
    pub forecast: Forecast,
    pub boss: Option<BossStatus>,
    pub prompt: Option<Prompt>,
    pub touched: bool,
}

/// Looks at the screen, and remembers the chain forecast between readings.
#[derive(Default)]
pub struct Observer {
    forecaster: Forecaster,
    forecast: Forecast,
}

impl Observer {
    pub fn observe(&mut self, sim: &Sim, observation: &mut Observation) {
        if sim.ticks().is_multiple_of(FORECAST_EVERY) {
            let charged = sim.player().snaps() > 0;
            self.forecast = if charged { sim.forecast(&mut self.forecaster) } else { Forecast::default() };
        }
        (observation.forecast, observation.boss, observation.prompt) = (self.forecast, sim.boss(), sim.prompt());
        observation.touched = sim.player().undo_ticks.is_some();
        observation.hazards.clear();
        observation.targets.clear();
        observation.bubbles.clear();
        observation.pearls.clear();

        sim.each_bullet(|body, bullet, _| {
            if within(body.pos, bullet.shape.width() / 2.0) {
                observation.hazards.push(Hazard {
                    pos: body.pos,
                    velocity: body.step(),
                    radius: bullet.shape.hit_radius(),
                });
            }
        });
        sim.each_enemy(|body, enemy| {
            let radius = enemy.species.radius();
            if enemy.species != Species::Vent && within(body.pos, radius) {
                observation.hazards.push(Hazard { pos: body.pos, velocity: body.step(), radius });
                observation.targets.push(Target { body: *body, boss: enemy.species.is_boss(), radius });
            }
        });
        for warning in sim.warnings() {
            if let Threat::Bullet { shape, .. } = warning.threat {
                observation.hazards.push(Hazard { pos: warning.at, velocity: Vec2::ZERO, radius: shape.hit_radius() });
            }
            if let Threat::Beam { angle } = warning.threat {
                let way = heading(angle);
                let line = (0..BEAM_LENGTH).step_by(BEAM_SPACING).map(|along| warning.at + way * along as f32);
                let marks = line.filter(|&pos| within(pos, 8.0));
                observation.hazards.extend(marks.map(|pos| Hazard { pos, velocity: Vec2::ZERO, radius: 7.0 }));
            }
        }
        if sim.cascades().iter().any(|cascade| cascade.scoring && cascade.caught < cascade.chain) {
            sim.each_bubble(|body, bubble| {
                let of_this = |cascade: &&Cascade| cascade.scoring && bubble.source == Source::Cascade(cascade.id);
                observation
                    .bubbles
                    .extend(sim.cascades().iter().find(of_this).map(|cascade| (body.pos, cascade.chain * 10)));
            });
        }
        sim.each_pearl(|body, pearl| observation.pearls.extend((!pearl.homing).then_some(body.pos)));
    }
}
