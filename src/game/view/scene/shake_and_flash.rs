//! Screen shake, and the flash around the field's edge. Every flash that large goes through here, where its rate is
//! limited for photosensitive players.

use super::context::{DrawContext, FIELD};
use crate::game::sim::Event;
use crate::game::view::palette::{ACCENT, BOSS, TEXT, WARNING};
use crate::game::view::{Canvas, ease};
use macroquad::prelude::{Color, Vec2, vec2};

const SHAKE_TICKS: f32 = 16.0;
const FLASH_TICKS: f32 = 20.0;
/// The least gap between flashes, in ticks, so that at most two begin in any second.
const MIN_FLASH_GAP: u32 = 31;

#[derive(Default)]
pub struct ShakeAndFlash {
    /// When the shake began, and its amplitude in px.
    shake: (u32, f32),
    flash: Option<(u32, Color)>,
}

impl ShakeAndFlash {
    pub fn on_event(&mut self, event: &Event, clock: u32) {
        let (shake, flash) = match event {
            Event::Snapped { .. } => (3.0, Some(ACCENT.with_alpha(0.3))),
            Event::Touched { .. } => (4.0, Some(WARNING.with_alpha(0.55))),
            Event::Hit { .. } => (7.0, None),
            Event::AttackBeaten { .. } => (5.0, Some(TEXT.with_alpha(0.45))),
            Event::BossStaggered { .. } => (6.0, Some(ACCENT.with_alpha(0.35))),
            Event::BossEnraged { .. } => (4.0, Some(BOSS.with_alpha(0.4))),
            Event::LureBurst { .. } => (9.0, Some(TEXT.with_alpha(0.5))),
            Event::Burst { .. } => (2.0, None),
            Event::EnemyKilled { species, .. } if species.radius() >= 20.0 => (2.0, None),
            _ => return,
        };
        self.trigger(clock, shake, flash);
    }

    pub fn trigger(&mut self, clock: u32, shake: f32, flash: Option<Color>) {
        if shake >= self.shake.1 * ease::decay((clock - self.shake.0) as f32, SHAKE_TICKS) {
            self.shake = (clock, shake);
        }
        if let Some(color) = flash.filter(|_| self.flash.is_none_or(|(began, _)| clock - began >= MIN_FLASH_GAP)) {
            self.flash = Some((clock, color));
        }
    }

    pub(super) fn shake(&self, cx: &DrawContext) -> Vec2 {
        let age = cx.since(self.shake.0);
        let size = if cx.options.shake { self.shake.1 * ease::decay(age, SHAKE_TICKS) } else { 0.0 };
        vec2((age * 1.7).sin(), (age * 1.3).cos()) * size
    }

    /// The flash's colour at a time on the scene's clock.
    fn flash_at(&self, clock: f32) -> Option<Color> {
        self.flash.map(|(began, color)| color.with_alpha(color.a * ease::decay(clock - began as f32, FLASH_TICKS)))
    }

    pub(super) fn draw_flash(&self, canvas: &mut Canvas, cx: &DrawContext) {
        if let Some(color) = self.flash_at(cx.clock).filter(|_| !cx.options.reduce_flashes) {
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
        let events = [
            Event::Snapped { at },
            Event::Touched { at },
            Event::BossStaggered { at, cascade: 0 },
            Event::BossEnraged { at },
            Event::AttackBeaten { at },
        ];
        for period in 1..40 {
            let (mut shake_and_flash, mut brightness, mut flashes) = (ShakeAndFlash::default(), 0.0, Vec::new());
            for clock in 1..600 {
                if clock % period == 0 {
                    shake_and_flash.on_event(&events[(clock / period) as usize % events.len()], clock);
                }
                let brighter = shake_and_flash.flash_at(clock as f32).map_or(0.0, |color| color.a);
                flashes.extend((brighter > brightness).then_some(clock));
                brightness = brighter;
            }
            assert!(flashes.len() >= 9, "events every {period} ticks are still shown");
            assert!(flashes.windows(3).all(|three| three[2] - three[0] > 60), "every {period} ticks: {flashes:?}");
        }
    }
}
