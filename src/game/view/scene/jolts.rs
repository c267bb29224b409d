//! Shake, and the wash of light around the whole field. Every flash that large goes through here, to be rationed.

use super::{FIELD, Moment};
use crate::game::sim::Event;
use crate::game::view::palette::{ACCENT, TEXT, WARNING};
use crate::game::view::{Canvas, ease};
use macroquad::prelude::{Color, Vec2, vec2};

const SHAKE_TICKS: f32 = 16.0;
const WASH_TICKS: f32 = 20.0;
/// The least gap between washes, in ticks: so at most two begin in any second.
const WASH_GAP: u32 = 31;

#[derive(Default)]
pub struct Jolts {
    /// When it began, and its size in px.
    shake: (u32, f32),
    wash: Option<(u32, Color)>,
}

impl Jolts {
    pub fn answer(&mut self, event: &Event, clock: u32) {
        let (shake, wash) = match event {
            Event::Snapped { .. } => (3.0, Some(ACCENT.with_alpha(0.3))),
            Event::Struck { .. } => (4.0, Some(WARNING.with_alpha(0.55))),
            Event::Hit { .. } => (7.0, None),
            Event::AttackBeaten { .. } => (5.0, Some(TEXT.with_alpha(0.45))),
            Event::EnemyKilled { species, .. } if species.radius() >= 20.0 => (2.0, None),
            _ => return,
        };
        self.jolt(clock, shake, wash);
    }

    pub fn jolt(&mut self, clock: u32, shake: f32, wash: Option<Color>) {
        if shake >= self.shake.1 * ease::decay((clock - self.shake.0) as f32, SHAKE_TICKS) {
            self.shake = (clock, shake);
        }
        if let Some(color) = wash.filter(|_| self.wash.is_none_or(|(began, _)| clock - began >= WASH_GAP)) {
            self.wash = Some((clock, color));
        }
    }

    pub(super) fn shake(&self, moment: &Moment) -> Vec2 {
        let age = moment.since(self.shake.0);
        let size = if moment.look.shake { self.shake.1 * ease::decay(age, SHAKE_TICKS) } else { 0.0 };
        vec2((age * 1.7).sin(), (age * 1.3).cos()) * size
    }

    /// The wash's colour at a time on the scene's clock.
    fn wash_at(&self, clock: f32) -> Option<Color> {
        self.wash.map(|(began, color)| color.with_alpha(color.a * ease::decay(clock - began as f32, WASH_TICKS)))
    }

    pub(super) fn draw_wash(&self, canvas: &mut Canvas, moment: &Moment) {
        if let Some(color) = self.wash_at(moment.clock).filter(|_| !moment.look.reduce_flashes) {
            canvas.vignette(FIELD, 110.0, color);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_flood_of_events_flashes_three_times_in_a_second() {
        let at = Vec2::ZERO;
        let events =
            [Event::Snapped { at }, Event::Struck { at }, Event::AttackBeaten { at, speed_bonus: 0, unhit_bonus: 0 }];
        for period in 1..40 {
            let (mut jolts, mut brightness, mut flashes) = (Jolts::default(), 0.0, Vec::new());
            for clock in 1..600 {
                if clock % period == 0 {
                    jolts.answer(&events[(clock / period) as usize % events.len()], clock);
                }
                let brighter = jolts.wash_at(clock as f32).map_or(0.0, |color| color.a);
                flashes.extend((brighter > brightness).then_some(clock));
                brightness = brighter;
            }
            assert!(flashes.len() >= 9, "events every {period} ticks are still answered");
            assert!(flashes.windows(3).all(|three| three[2] - three[0] > 60), "every {period} ticks: {flashes:?}");
        }
    }
}
