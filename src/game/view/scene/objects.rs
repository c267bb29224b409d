//! Draws the pooled objects: enemies, bullets, shots, pearls and bubbles.

use super::boss::BossView;
use super::context::DrawContext;
use crate::game::sim::{self, Body, Bullet, Enemy, Serial, Source, Species};
use crate::game::view::bullets::{self, BulletSprite};
use crate::game::view::creatures::{self, Animation};
use crate::game::view::palette::{ACCENT, INK, TEXT, claw_color, mix};
use crate::game::view::{Canvas, Pose, Sprite, SpriteCopy, ease};
use macroquad::prelude::{Color, Rect, Vec2, vec2};
use std::cell::RefCell;
use std::cmp::Reverse;
use std::f32::consts::FRAC_PI_2;

/// The radii that the bubbles' sprites are drawn at.
const BUBBLE_RADIUS: f32 = 7.0;
const FIZZ_RADIUS: f32 = 2.9;
/// Shots are their claw's colour, seen through this.
const SHOT_WATER: Color = Color::new(0.4, 0.7, 1.0, 1.0);
/// With more bubbles than this, each is drawn plainer and fainter, so that a crowd is a haze and not a white sheet.
const BUBBLE_CROWD: f32 = 2_500.0;

/// A creature with at least this much health gets a health bar.
const MIN_HEALTH_FOR_BAR: u32 = 300;

/// Buffers for sorting enemies and bullets, since a despawn reorders the rest, and overlapping sprites would flicker.
#[derive(Default)]
pub struct DrawOrder {
    enemies: RefCell<Vec<(Body, Enemy)>>,
    bullets: RefCell<Vec<(Serial, BulletSprite)>>,
}

impl DrawOrder {
    pub(super) fn draw_vents_and_shadows(&self, canvas: &mut Canvas, cx: &DrawContext) {
        let enemies = &mut *self.enemies.borrow_mut();
        enemies.clear();
        cx.sim.each_enemy(|&body, &enemy| enemies.push((body, enemy)));
        enemies
            .sort_unstable_by_key(|(_, enemy)| (enemy.species != Species::Vent, enemy.species.is_boss(), enemy.serial));
        for (body, enemy) in enemies {
            match enemy.species {
                Species::Vent => draw_enemy(canvas, cx, body, enemy, None),
                species => draw_shadow(canvas, body.interpolated(cx.blend), species.radius()),
            }
        }
        draw_shadow(canvas, cx.player(), 12.0);
    }

    /// Call it after [`Self::draw_vents_and_shadows`], which sorts the enemies.
    pub(super) fn draw_enemies(&self, canvas: &mut Canvas, cx: &DrawContext, boss: &BossView) {
        for (body, enemy) in self.enemies.borrow().iter().filter(|(_, enemy)| enemy.species != Species::Vent) {
            draw_enemy(canvas, cx, body, enemy, enemy.species.is_boss().then_some(boss));
        }
    }

    /// Large bullets go underneath, where they can't hide small ones.
    pub(super) fn draw_bullets(&self, canvas: &mut Canvas, cx: &DrawContext) {
        let sorted = &mut *self.bullets.borrow_mut();
        sorted.clear();
        cx.sim.each_bullet(|body, &Bullet { serial, born, shape, hue, .. }, motion| {
            let heading = if body.step() == Vec2::ZERO { motion.velocity } else { body.step() };
            let at = body.interpolated(cx.blend);
            sorted.push((serial, BulletSprite { shape, hue, at, heading, age: cx.age(born) }));
        });
        sorted.sort_unstable_by_key(|&(serial, bullet)| (Reverse(bullet.shape.width() as u8), serial));
        bullets::draw(canvas, sorted.iter().map(|(_, bullet)| bullet), cx.options);
    }
}

fn draw_shadow(canvas: &mut Canvas, under: Vec2, radius: f32) {
    let pose = Pose::at(under + vec2(0.3, 0.6) * radius).scaled(radius / 7.0);
    canvas.sprite(Sprite::Light, pose.tinted(INK.with_alpha(0.55)));
}

fn draw_enemy(canvas: &mut Canvas, cx: &DrawContext, body: &Body, enemy: &Enemy, boss: Option<&BossView>) {
    let at = body.interpolated(cx.blend);
    let recency = |when: Option<u32>, ticks| when.map_or(0.0, |when| ease::decay(cx.age(when), ticks));
    let animation = Animation {
        seconds: cx.age(enemy.born) / 60.0 + (enemy.serial % 97) as f32 * 0.37,
        velocity: body.step(),
        gaze: (cx.player() - at).normalize_or_zero(),
        firing: recency(enemy.last_fired, 22.0),
        darkness: cx.sea.darkness,
        ..Animation::default()
    };
    // A boss is under fire all the time, so it pales steadily where a small creature blinks.
    let (strength, ticks) = if enemy.species.is_boss() { (0.11, 40.0) } else { (0.6, 10.0) };
    let flash = recency(enemy.last_hit, ticks) * strength * if cx.options.reduce_flashes { 0.4 } else { 1.0 };
    let min_light = if enemy.species.is_boss() { 0.72 } else { 0.14 };
    let light = cx.sea.light_at(at).max(min_light).max(animation.firing * 0.8);
    let pose = Pose::at(at).tinted(Color::new(light, light, light.powf(0.7), 1.0)).flashed(flash);
    if let Some(boss) = boss {
        return boss.draw_body(canvas, cx, enemy, pose, animation);
    }
    // An armoured creature that outlasts a blast is rocked by it.
    let rocking =
        enemy.staggered.map_or(0.0, |when| 0.5 * ease::decay(cx.age(when), 40.0) * (cx.age(when) * 0.4).sin());
    creatures::draw(canvas, enemy.species, pose.turned(rocking), animation);

    if enemy.full_health >= MIN_HEALTH_FOR_BAR && enemy.health < enemy.full_health {
        let bar = Rect::new(at.x - 14.0, at.y - enemy.species.radius() - 13.0, 28.0, 3.0);
        canvas.panel(bar, 1.5, INK.with_alpha(0.6 * light));
        canvas.panel(
            Rect { w: bar.w * enemy.health as f32 / enemy.full_health as f32, ..bar },
            1.5,
            TEXT.with_alpha(0.7 * light),
        );
    }
}

pub(super) fn draw_shots(canvas: &mut Canvas, cx: &DrawContext) {
    let look = &cx.sim.claw().look;
    // A thinner shot is brighter, so that it is as easy to see.
    let color = mix(claw_color(look), SHOT_WATER, 0.35).with_alpha(0.4 * look.slenderness.powf(1.5));
    cx.sim.each_shot(|body, shot| {
        let sprite =
            [Sprite::Shot1, Sprite::Shot2, Sprite::Shot3, Sprite::Shot4][usize::from(shot.level.clamp(1, 4)) - 1];
        let pose = Pose::at(body.interpolated(cx.blend)).turned(shot.velocity.to_angle() + FRAC_PI_2);
        canvas.sprite(sprite, pose.stretched(look.slenderness.powf(-0.4), look.slenderness).tinted(color).glowing());
    });
}

pub(super) fn draw_pearls(canvas: &mut Canvas, cx: &DrawContext) {
    cx.sim.each_pearl(|body, pearl| {
        let age = cx.age(pearl.born);
        let phase = age * 0.09 + (pearl.serial % 11) as f32;
        let pose = Pose::at(body.interpolated(cx.blend)).scaled(ease::out(age / 10.0));
        canvas.sprite(Sprite::Pearl, pose.turned(phase.sin() * 0.3));
        canvas.sprite(Sprite::Sparkle, pose.joint(2.0, -1.0).scaled(0.7 * phase.cos().max(0.0).powi(4)).glowing());
    });
}

pub(super) fn draw_bubbles(canvas: &mut Canvas, cx: &DrawContext) {
    let count = cx.sim.pool_stats(sim::PoolKey::Bubble).live as f32;
    if count > BUBBLE_CROWD {
        let pose = Pose::at(Vec2::ZERO).scaled(1.0 / FIZZ_RADIUS).faded(0.45 * (BUBBLE_CROWD / count).powf(0.45));
        let prepared = &canvas.prepare(Sprite::Fizz, pose);
        cx.sim.each_bubble(|body, bubble| {
            canvas.add_copies([SpriteCopy {
                prepared,
                at: body.interpolated(cx.blend),
                angle: 0.0,
                size: bubble.radius,
            }]);
        });
        return;
    }
    cx.sim.each_bubble(|body, bubble| {
        let age = cx.age(bubble.born);
        let pose = Pose::at(body.interpolated(cx.blend)).scaled(bubble.radius / BUBBLE_RADIUS);
        let wobble = (age * 0.22 + (bubble.serial % 7) as f32).sin() * (0.04 + 0.16 * ease::decay(age, 45.0));
        let pose = match bubble.source {
            Source::Cascade(_) | Source::Cancel => pose.scaled(1.0 + 0.4 * ease::decay(age, 14.0)),
            Source::Vent | Source::Kill => pose.scaled(0.3 + 0.7 * ease::out(age / 12.0)).faded(0.8),
        };
        canvas.sprite(Sprite::Bubble, pose.stretched(1.0 + wobble, 1.0 - wobble));
    });
}

pub(super) fn draw_hitboxes(canvas: &mut Canvas, cx: &DrawContext) {
    const HITBOX: Color = Color::from_hex(0x39ff6a);
    cx.sim.each_bullet(|body, bullet, _| {
        canvas.disc(body.interpolated(cx.blend), bullet.shape.hit_radius(), INK);
        canvas.ring(body.interpolated(cx.blend), bullet.shape.hit_radius() - 0.5, 1.0, HITBOX);
    });
    cx.sim.each_enemy(|body, enemy| {
        if enemy.species != Species::Vent {
            canvas.ring(body.interpolated(cx.blend), enemy.species.radius(), 1.5, HITBOX);
        }
    });
    canvas.ring(cx.player(), sim::GRAZE_RADIUS, 1.0, HITBOX.with_alpha(0.7));
    canvas.ring(cx.player(), cx.sim.catch_radius(), 1.0, ACCENT.with_alpha(0.5));
}
