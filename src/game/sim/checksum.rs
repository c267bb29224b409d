//! One number for a run's whole state, the same on every platform and with any pool settings that refuse nothing.

use super::state::*;
use glam::Vec2;

/// Mixes 64-bit words in order. std's hashers promise no stable result, and take `usize`s that differ in wasm.
#[derive(Clone, Copy)]
struct Digest(u64);

impl Digest {
    fn word(self, word: impl Into<u64>) -> Self {
        let mixed = (self.0 ^ word.into()).wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(29);
        Self(mixed.wrapping_mul(0xd6e8_feb8_6659_fd93) ^ (mixed >> 31))
    }

    /// Adding 0 makes the two zeros one: `min`, `max` and `clamp` may give either.
    fn number(self, number: f32) -> Self {
        self.word((number + 0.0).to_bits())
    }

    fn vector(self, vector: Vec2) -> Self {
        self.number(vector.x).number(vector.y)
    }

    fn optional(self, tick: Option<u32>) -> Self {
        self.word(tick.map_or(u64::MAX, u64::from))
    }

    fn object(key: PoolKey, serial: Serial, body: &Body) -> Self {
        Self(key as u64 + 1).word(serial).vector(body.pos).vector(body.prev)
    }
}

pub(super) fn of(game: &Game) -> u64 {
    let State { player, tally, water, cascades, postponed, .. } = game.state();
    let mut digest = Digest(1).word(objects(game)).word(game.state().now).word(game.state().rng.draws());
    digest = digest.vector(player.body.pos).number(player.charge).word(player.lives).word(player.pearls);
    digest = digest
        .word(player.invulnerable_ticks)
        .word(player.jammed_ticks)
        .word(player.shield)
        .optional(player.undo_ticks)
        .word(player.reload)
        .number(player.graze_charge);
    digest = digest.word(tally.score).word(tally.hits).word(tally.grazes).word(tally.snaps).word(tally.best_chain);
    digest = digest.number(water.current.top).number(water.current.bottom);
    digest = postponed.iter().fold(digest, |digest, bullet| digest.vector(bullet.launch.at).word(bullet.due));
    digest = cascades.list.iter().fold(digest, |digest, cascade| digest.word(cascade.chain).word(cascade.caught));
    cascades.blasts.iter().fold(digest, |digest, blast| digest.vector(blast.at).number(blast.full_radius)).0
}

fn objects(game: &Game) -> u64 {
    let mut sum = 0_u64;
    let mut add = |digest: Digest| sum = sum.wrapping_add(digest.0);
    game.each::<(&Body, &Shot)>(|_, (body, shot)| {
        add(Digest::object(PoolKey::Shot, shot.serial, body).vector(shot.velocity).word(shot.damage));
    });
    game.each::<(&Body, &Motion, &Bullet)>(|_, (body, motion, bullet)| {
        let digest = Digest::object(PoolKey::Bullet, bullet.serial, body).word(bullet.born).word(bullet.grazed);
        let digest = digest.word(bullet.shape as u8).word(bullet.hue as u8);
        add(digest.vector(motion.velocity).vector(motion.retention).vector(motion.push));
    });
    game.each::<(&Body, &Bubble)>(|_, (body, bubble)| {
        let source = match bubble.source {
            Source::Vent => 0,
            Source::Kill => 1,
            Source::Cancel => 2,
            Source::Cascade(id) => 3 + u64::from(id),
        };
        let digest = Digest::object(PoolKey::Bubble, bubble.serial, body).word(bubble.born).word(source);
        add(digest.number(bubble.radius).vector(bubble.rise).vector(bubble.impulse));
    });
    game.each::<(&Body, &Pearl)>(|_, (body, pearl)| {
        let digest = Digest::object(PoolKey::Pearl, pearl.serial, body).word(pearl.born);
        add(digest.vector(pearl.velocity).word(pearl.homing));
    });
    game.each::<(&Body, &Movement, &Enemy)>(|_, (body, movement, enemy)| {
        let digest = Digest::object(PoolKey::Enemy, enemy.serial, body).word(enemy.species as u8).word(enemy.health);
        let digest =
            digest.word(enemy.shielded).optional(enemy.entered).optional(enemy.last_hit).optional(enemy.last_fired);
        let digest = digest.optional(enemy.link.map(|link| link.dealt));
        add(match *movement {
            Movement::Swim { velocity, turn } => digest.vector(velocity).vector(turn),
            Movement::Glide { from, to, elapsed, ticks } => digest.vector(from).vector(to).word(elapsed).word(ticks),
        });
    });
    sum
}
