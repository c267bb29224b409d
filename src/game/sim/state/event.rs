//! What happened in a tick, for the view and the audio to react to.

use super::attack_result::Medal;
use super::field::Place;
use super::objects::{Hue, Shape};
use super::species::Species;
use glam::Vec2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    /// The player's volley.
    Fired {
        at: Vec2,
    },
    Stepped {
        at: Vec2,
    },
    Grazed {
        at: Vec2,
    },
    /// The claw has gained one more whole snap.
    SnapReady,
    /// A snap was asked for without the charge.
    SnapDenied,
    Snapped {
        at: Vec2,
    },
    /// A cascade turned `count` bullets this tick, the last of them `at`, which brought it to `chain`.
    Turned {
        cascade: u32,
        at: Vec2,
        count: u32,
        chain: u32,
    },
    /// A cascade killed a creature, which adds `links` to it and sets off a blast of this radius.
    Burst {
        cascade: u32,
        at: Vec2,
        radius: f32,
        links: u32,
    },
    CascadeEnded {
        cascade: u32,
        chain: u32,
    },
    /// `count` bubbles this tick.
    Caught {
        at: Vec2,
        count: u32,
    },
    /// `count` bubbles reached the surface this tick, the last of them `at`.
    Popped {
        at: Vec2,
        count: u32,
    },
    Vented {
        at: Vec2,
    },
    PearlCaught {
        at: Vec2,
    },
    ShotLevelRose {
        level: u8,
    },
    ExtraLife,
    /// The player was touched, and a quick snap can still undo it.
    Touched {
        at: Vec2,
    },
    /// By a snap, or by the shield.
    HitUndone {
        at: Vec2,
    },
    /// The hit counted: a life is lost, unless the run is invincible.
    Hit {
        at: Vec2,
    },
    /// An enemy's volley, and the look of its bullets.
    EnemyFired {
        at: Vec2,
        shape: Shape,
        hue: Hue,
    },
    BeamWarned {
        at: Vec2,
    },
    BeamFired {
        at: Vec2,
    },
    EnemyHit {
        at: Vec2,
        boss: bool,
    },
    /// Bosses have [`Event::BossDefeated`] instead.
    EnemyKilled {
        at: Vec2,
        species: Species,
    },
    StageBegan {
        place: Place,
    },
    /// Riptide has sped up to this level, counted from 1.
    TideRose {
        level: u32,
    },
    /// The boss starts to swim in; its first attack begins 2.5 s later.
    BossEntered {
        species: Species,
        midboss: bool,
    },
    AttackBegan {
        name: &'static str,
    },
    /// One of an attack's last five seconds has begun.
    TimerWarning {
        seconds_left: u32,
    },
    /// A cascade has reached the boss, and will hurt it for each link that it has or gains.
    BossStaggered {
        at: Vec2,
        cascade: u32,
    },
    /// The boss is low on health, and its attack gains a layer.
    BossEnraged {
        at: Vec2,
    },
    /// In the finale, a cascade can now strike the lure.
    LureLit,
    /// The last strike has put the lure out, and its blast floods the field.
    LureBurst {
        at: Vec2,
    },
    AttackBeaten {
        at: Vec2,
    },
    AttackTimedOut,
    /// Follows either of those by 3 s, so that the last bubbles count. The last of `Sim::attacks` is now final.
    AttackScored {
        score: u64,
        speed_bonus: u64,
        unhit_bonus: u64,
        medal: Medal,
    },
    /// Its last attack timed out, and it starts to swim off the top of the field.
    BossEscaped {
        species: Species,
        midboss: bool,
    },
    /// The boss is gone from the field from this tick on.
    BossDefeated {
        at: Vec2,
        species: Species,
        midboss: bool,
    },
    /// What follows the stage begins 4 s later.
    StageCleared {
        place: Place,
        bonus: u64,
    },
    Won,
    Lost,
}
