//! How a script fires: volleys, bullets with scripts of their own, and warned beams.

use super::actor::start_script;
use super::{Actor, Volley};
use crate::Handle;
use crate::game::sim::state::*;
use crate::game::sim::systems::{bullets, fairness};
use glam::Vec2;

/// Bullets leave a creature at this share of its radius, so that they don't heap up over its face.
const CLEARANCE: f32 = 0.7;
const BEAM_WARNING_SECONDS: f32 = 1.0;
const BEAM_LINKS: u32 = 16;
/// In px a second.
const BEAM_SPEED: f32 = 480.0;

impl Actor {
    /// An enemy that is out of the field, or only just in it, holds its fire.
    #[track_caller]
    pub fn fire(&mut self, volley: Volley) {
        match volley.curves_for() {
            None => self.launch(volley, &mut |_| (), &|| None),
            Some(seconds) => {
                let seconds = seconds * self.tempo() / self.bullet_speed_scale();
                self.fire_each(volley, "curve", move |mut bullet| async move {
                    bullet.wait(seconds).await;
                    bullet.change(Motion::stop_curving);
                });
            }
        }
    }

    /// Fires a volley, and gives each of its bullets a script, which ends with the bullet.
    #[track_caller]
    pub fn fire_each<F>(&mut self, volley: Volley, name: &'static str, script: impl Fn(Actor) -> F + Copy + 'static)
    where
        F: Future<Output = ()> + 'static,
    {
        let (mut bullets, scope) = (Vec::new(), self.scope);
        let start_later = || {
            Some(Box::new(move |game: &mut Game, bullet| start_script(game, scope, bullet, name, script)) as OnFired)
        };
        self.launch(volley, &mut |bullet| bullets.push(bullet), &start_later);
        for bullet in bullets {
            self.adopt(bullet, name, script);
        }
    }

    /// Tells `fired` of each bullet that goes at once, and asks `postponed` what to do when each of the rest does.
    fn launch(&mut self, volley: Volley, fired: &mut dyn FnMut(Handle), postponed: &dyn Fn() -> Option<OnFired>) {
        let (at, pace, body) = (volley.origin.unwrap_or(self.pos()), self.bullet_speed_scale(), self.body);
        let Volley { shape, hue, .. } = volley;
        self.co.with(|game| {
            let (now, player) = (game.state().now, game.state().player.body.pos);
            let mut clearance = 0.0;
            if let Some((body, enemy)) = body.and_then(|body| game.query_one::<(&Body, &mut Enemy)>(body)) {
                if !enemy.is_armed(now) || !within(body.pos, 0.0) {
                    return;
                }
                enemy.last_fired = Some(now);
                clearance = if volley.origin.is_none() { enemy.species.radius() * CLEARANCE } else { 0.0 };
            }
            // A warned bullet has to follow its line, so it leans into the twist's current.
            let lean = if volley.warned { game.state().twist.current } else { 0.0 };
            for (offset, mut motion) in volley.bullets(pace, clearance) {
                motion.velocity.x -= lean;
                let launch = Launch { at: at + offset, motion, shape, hue };
                let delay = if volley.warned { 0 } else { fairness::delay(launch, game.state().water.current, player) };
                if delay > 0 {
                    bullets::postpone(game.state_mut(), launch, delay, postponed());
                } else if let Some(bullet) = bullets::fire(game, launch) {
                    fired(bullet);
                }
            }
            game.state_mut().events.push(Event::EnemyFired { at, shape, hue });
        });
    }

    /// Shows a warning, and waits until it is over.
    pub async fn warn(&mut self, threat: Threat, places: impl IntoIterator<Item = Vec2>, seconds: f32) {
        let length = ticks(seconds / self.tempo()).max(fairness::WARNING_TICKS);
        self.co.with(|game| {
            let state = game.state_mut();
            for at in places {
                state.warnings.push(Warning { threat, at, from: state.now, until: state.now + length });
                state.events.extend(matches!(threat, Threat::Beam { .. }).then_some(Event::BeamWarned { at }));
            }
        });
        self.co.frames(length).await;
        self.refresh();
    }

    /// Warns along a line for a second, then sends a fast stream down it. It doesn't wait.
    #[track_caller]
    pub fn beam(&mut self, from: Vec2, angle: f32) {
        self.start("beam", move |mut gunner| async move {
            gunner.warn(Threat::Beam { angle }, [from], BEAM_WARNING_SECONDS).await;
            gunner.co.with(|game| game.state_mut().events.push(Event::BeamFired { at: from }));
            let link = Volley::single().of(Shape::Spine, Hue::Gold).from(from).toward(angle).speed(BEAM_SPEED);
            for _ in 0..BEAM_LINKS {
                gunner.fire(link.warned());
                gunner.co.frames(2).await;
            }
        });
    }
}
