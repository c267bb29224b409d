//! The strip above the field in a boss fight: health, the attack's name, its timer and its speed bonus.

use super::stagger;
use crate::game::locale::{names, tr};
use crate::game::sim::{AttackStatus, BossStatus, Event, Sim, TICKS_PER_SECOND, WIDTH};
use crate::game::view::palette::{ACCENT, BOSS, FAINT, MUTED, TEXT, WARNING};
use crate::game::view::scene::context::DrawContext;
use crate::game::view::scene::text_space::{TextSpace, around};
use crate::game::view::{Canvas, Pose, Sprite, Style, ease};
use macroquad::prelude::{Rect, vec2};

/// The strip is laid out in its own pixels. These are the middles of its two lines.
const UPPER_LINE: f32 = 11.0;
const LOWER_LINE: f32 = 27.0;
const MARGIN: f32 = 12.0;
const TIMER_WIDTH: f32 = 46.0;
const BONUS_WIDTH: f32 = 92.0;
/// An attack's name is announced in the field for this long, and then takes this long to fade. In ticks.
const TITLE_TICKS: f32 = 60.0;
const FADE_TICKS: f32 = 26.0;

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

    /// Draws the strip, which is `width` wide.
    pub(super) fn draw(&self, canvas: &mut Canvas, boss: &BossStatus, width: f32) {
        let right = width - TIMER_WIDTH;
        self.draw_health(canvas, Rect::new(MARGIN, UPPER_LINE - 3.5, (right - BONUS_WIDTH - MARGIN).max(0.0), 7.0));
        let (style, room) = (Style::new(11.5, MUTED).bold().spaced(0.06), right * 0.55);
        let mut name = names::boss(boss.species).to_uppercase();
        if style.width(&name) > room {
            name = names::boss_briefly(boss.species).to_uppercase();
        }
        let mut taken = canvas.text(&name, vec2(MARGIN, LOWER_LINE), style.fit(&name, room)).right();
        for _ in 0..boss.attacks_left.min(8) {
            taken += 10.0;
            canvas.sprite(Sprite::Sparkle, Pose::at(vec2(taken, LOWER_LINE)).scaled(0.58).tinted(BOSS));
        }
        if let Some(attack) = boss.attack {
            draw_attack(canvas, &attack, taken + 8.0, right);
        }
    }

    fn draw_health(&self, canvas: &mut Canvas, bar: Rect) {
        let part = |from: f32, to: f32, swell: f32| {
            Rect::new(bar.x + bar.w * from, bar.y - swell, bar.w * (to - from), bar.h + 2.0 * swell)
        };
        canvas.panel(bar, 3.5, BOSS.with_alpha(0.18));
        canvas.panel(part(0.0, self.trail, 0.0), 3.5, TEXT);
        canvas.panel(part(0.0, self.health, 0.0), 3.5, BOSS);
        let lost = part(self.health, self.trail, 3.0 * self.chunk);
        canvas.shadow(lost, 4.0, 16.0, ACCENT.with_alpha(0.9 * self.chunk));
        canvas.panel(lost, 2.0, TEXT.with_alpha(self.chunk));
    }
}

/// The attack's name goes between `left` and `right`, its speed bonus above that, and its timer to the right of both.
fn draw_attack(canvas: &mut Canvas, attack: &AttackStatus, left: f32, right: f32) {
    let seconds = attack.ticks_left.div_ceil(TICKS_PER_SECOND);
    let beat = (attack.ticks_left % TICKS_PER_SECOND) as f32 / TICKS_PER_SECOND as f32;
    let timer = if seconds <= 5 {
        Style::new(23.0 + 5.0 * beat.powi(3), WARNING)
    } else {
        Style::new(23.0, if attack.late { FAINT } else { TEXT })
    };
    let middle = vec2(right + TIMER_WIDTH / 2.0, (UPPER_LINE + LOWER_LINE) / 2.0);
    canvas.text(&seconds.to_string(), middle, timer.bold().centered());

    let name = names::attack(attack.name);
    let style = Style::new(13.5, TEXT).bold().right().fit(name, right - left - 14.0);
    let title = canvas.text(name, vec2(right, LOWER_LINE), style);
    if attack.unhit {
        canvas.text("★", vec2(title.x - 3.0, LOWER_LINE), Style::new(12.0, ACCENT).right());
    }
    let multiplier = format!("×{:.1}", attack.multiplier);
    let figure = canvas.text(&multiplier, vec2(right, UPPER_LINE), Style::new(14.0, ACCENT).bold().right());
    canvas.text(
        tr("hud-speed-bonus"),
        vec2(figure.x - 5.0, UPPER_LINE),
        Style::new(11.5, MUTED).bold().spaced(0.08).right(),
    );
}

/// Announces an attack in the field. `age` is the attack's, in ticks.
pub(super) fn announce(canvas: &mut Canvas, cx: &DrawContext, title: &str, age: f32, space: &mut TextSpace) {
    let faded = (age - TITLE_TICKS) / FADE_TICKS;
    let style = Style::new(26.0, TEXT).bold().centered().shadowed();
    let at = vec2(WIDTH / 2.0 + 60.0 * ease::decay(age, 20.0), 300.0);
    if faded < 1.0 && space.claim_if_free(around(at, style.width(title), style.size)) {
        let clear_of_player = (at.distance(cx.player()) / 70.0 - 0.3).clamp(0.3, 1.0);
        canvas.faded((age / 12.0).min(1.0 - faded).min(clear_of_player), |canvas| canvas.text(title, at, style));
    }
}
