//! The top of the field in a boss fight: health, the attack's name, its timer and its speed bonus.

use super::stagger;
use crate::game::sim::{AttackStatus, BossStatus, Event, Sim, TICKS_PER_SECOND, WIDTH};
use crate::game::view::palette::{ACCENT, BOSS, INK, MUTED, TEXT, WARNING};
use crate::game::view::scene::context::{DrawContext, FIELD};
use crate::game::view::scene::text_space::{TextSpace, around};
use crate::game::view::{Canvas, Pose, Sprite, Style, ease};
use macroquad::prelude::{Rect, vec2};

const BAR: Rect = Rect::new(14.0, 12.0, WIDTH - 70.0, 7.0);
/// An attack's name is announced large for this long, and then takes this long to shrink into its corner. In ticks.
const TITLE_TICKS: f32 = 60.0;
const SETTLING_TICKS: f32 = 26.0;

#[derive(Default)]
pub struct Bar {
    /// The bar's length, and that of the pale trail that lags behind it.
    health: f32,
    trail: f32,
    /// What `health` eases to. It holds from an attack's end until that is scored.
    target: f32,
    /// Eases to 1 while the trail is held, to show all that a cascade has taken.
    chunk: f32,
    /// The health as the latest cascade reached the boss, and what it lost from then until that chain ended.
    before_stagger: f32,
    pub lost: f32,
}

impl Bar {
    pub fn on_event(&mut self, event: &Event) {
        match event {
            Event::BossStaggered { .. } => self.before_stagger = self.target,
            Event::AttackBeaten { .. } => self.target = 0.0,
            Event::BossEntered { .. } | Event::AttackScored { .. } => self.target = 1.0,
            _ => {}
        }
    }

    pub fn update(&mut self, sim: &Sim) {
        self.target = sim.boss().map_or(0.0, |boss| boss.attack.map_or(self.target, |attack| attack.health));
        let rate = if self.target > self.health { 0.08 } else { 0.3 };
        ease::approach(&mut self.health, self.target, rate);
        let cause = stagger::cause(sim);
        if cause.is_some_and(|cascade| cascade.ended.is_none()) {
            self.lost = (self.before_stagger - self.target).max(0.0);
        }
        let held = cause.is_some();
        ease::approach(&mut self.chunk, f32::from(held), 0.2);
        let drained = if held { 0.0 } else { 0.0004 + (self.trail - self.health) * 0.06 };
        self.trail = self.health.max(self.trail - drained);
    }

    /// Skips the easing of [`Self::update`], and jumps to its end.
    pub fn skip_easing(&mut self, sim: &Sim) {
        let between_attacks = |boss: BossStatus| f32::from(boss.attacks_left > 0);
        self.target = sim.boss().map_or(0.0, |boss| boss.attack.map_or(between_attacks(boss), |attack| attack.health));
        self.health = self.target;
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, boss: &BossStatus) {
        let part = |from: f32, to: f32, swell: f32| {
            Rect::new(BAR.x + BAR.w * from, BAR.y - swell, BAR.w * (to - from), BAR.h + 2.0 * swell)
        };
        canvas.fade_down(Rect { h: 70.0, ..FIELD }, INK.with_alpha(0.6));
        canvas.panel(Rect::new(BAR.x - 1.5, BAR.y - 1.5, BAR.w + 3.0, BAR.h + 3.0), 5.0, INK.with_alpha(0.75));
        canvas.panel(part(0.0, self.trail, 0.0), 3.5, TEXT);
        canvas.panel(part(0.0, self.health, 0.0), 3.5, BOSS);

        let lost = part(self.health, self.trail, 3.0 * self.chunk);
        canvas.shadow(lost, 4.0, 16.0, ACCENT.with_alpha(0.9 * self.chunk));
        canvas.panel(lost, 2.0, TEXT.with_alpha(self.chunk));

        let style = Style::new(11.0, MUTED).bold().spaced(0.12).shadowed();
        let name = canvas.text(&boss.title.to_uppercase(), vec2(BAR.x, 33.0), style);
        for attack in 0..boss.attacks_left.min(8) {
            let pose = Pose::at(vec2(name.right() + 11.0 + 12.0 * attack as f32, 33.0));
            canvas.sprite(Sprite::Sparkle, pose.scaled(0.62).tinted(BOSS));
        }
    }
}

/// `age` is the attack's, in ticks.
pub(super) fn draw_attack(
    canvas: &mut Canvas,
    cx: &DrawContext,
    attack: &AttackStatus,
    age: f32,
    space: &mut TextSpace,
) {
    let seconds = attack.ticks_left.div_ceil(TICKS_PER_SECOND);
    let beat = (attack.ticks_left % TICKS_PER_SECOND) as f32 / TICKS_PER_SECOND as f32;
    let timer = if seconds <= 5 { Style::new(22.0 + 5.0 * beat.powi(3), WARNING) } else { Style::new(22.0, TEXT) };
    canvas.text(&seconds.to_string(), vec2(WIDTH - 28.0, 21.0), timer.bold().centered().shadowed());

    let settled = ease::out((age - TITLE_TICKS) / SETTLING_TICKS);
    let style = Style::new(26.0 - 12.0 * settled, TEXT).bold().right().shadowed();
    let width = style.width(attack.title);
    let announced = vec2((WIDTH + width) / 2.0 + 60.0 * ease::decay(age, 20.0), 300.0);
    let at = announced.lerp(vec2(BAR.right(), 33.0), settled);
    let title = around(at - vec2(width / 2.0, 0.0), width, style.size);
    // On its way it passes behind a banner, if there is one.
    if space.claim_if_free(title) || at.y < 100.0 {
        let clear_of_player = (title.center().distance(cx.player()) / 70.0 - 0.3).clamp(0.3, 1.0).max(settled);
        canvas.faded((age / 12.0).min(clear_of_player), |canvas| canvas.text(attack.title, at, style));
    }
    // These come once the name has passed them.
    let opacity = (age - TITLE_TICKS - SETTLING_TICKS) / 12.0;
    if opacity > 0.0 {
        canvas.faded(opacity, |canvas| {
            if attack.unhit {
                canvas.text("★", vec2(title.x - 5.0, at.y), Style::new(11.0, ACCENT).right().shadowed());
            }
            let multiplier = format!("×{:.1}", attack.multiplier);
            let figure = Style::new(15.0, ACCENT).bold().right().shadowed();
            let figure = canvas.text(&multiplier, vec2(WIDTH - 12.0, 52.0), figure);
            let label = Style::new(11.0, MUTED).bold().spaced(0.12).right().shadowed();
            canvas.text("SPEED", vec2(figure.x - 6.0, 52.5), label);
        });
    }
}
