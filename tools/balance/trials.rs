//! The experiments behind the game's balance. `./build.sh balance` runs them all, and `tests/game` a sample.

use glam::{Vec2, vec2};
use tidepool::game::bot::{Bot, BotKind, PlayStyle, Snapping};
use tidepool::game::content::Start;
use tidepool::game::run::RunOptions;
use tidepool::game::sim::*;
use tidepool::game::store;

pub const AN_HOUR: u64 = 3_600 * TICKS_PER_SECOND as u64;
pub const RELUCTANT: PlayStyle = PlayStyle { snapping: Snapping::WhenItMust, ..PlayStyle::BOLD };
pub const DODGING_ONLY: PlayStyle = PlayStyle { snapping: Snapping::Never, ..PlayStyle::BOLD };
pub const HASTY: PlayStyle = PlayStyle { snapping: Snapping::AtOnce, ..PlayStyle::BOLD };
pub const STALLING: PlayStyle = PlayStyle { stalls: true, ..PlayStyle::BOLD };
/// The spacing of the places tried for standing still, in px.
const SPOT_GRID: usize = 16;
/// Where snaps are timed.
const SNAP_PLACE: Vec2 = vec2(240.0, 400.0);
/// How far below a boss's body a follower keeps, in px.
const FOLLOWING_GAPS: [f32; 3] = [8.0, 30.0, 60.0];

/// A run with the shipped pools.
pub fn options(start: Start, difficulty: Difficulty, seed: u64) -> RunOptions {
    RunOptions { start, difficulty, seed, ..RunOptions::new(store::pools::shipped()) }
}

/// Lets a bot play to the end, or for an hour, and shows `watch` every tick.
pub fn watch(options: &RunOptions, mut bot: Bot, mut watch: impl FnMut(&Sim)) -> Sim {
    let mut sim = options.simulation();
    while sim.outcome() == Outcome::Running && sim.ticks() < AN_HOUR {
        sim.tick(bot.play(&sim));
        watch(&sim);
    }
    sim
}

pub fn play(options: &RunOptions, kind: BotKind) -> Sim {
    watch(options, Bot::new(kind, options.seed, options.claw), |_| ())
}

/// The expert plays invincibly, so that a reckless way of playing is judged at its best.
pub fn play_with(options: &RunOptions, style: PlayStyle) -> Sim {
    watch(&RunOptions { invincible: true, ..options.clone() }, Bot::expert_with(style, options.claw), |_| ())
}

/// A run that the expert has played.
pub struct Pace {
    pub sim: Sim,
    /// For each boss that was enraged, the ticks from then until its attack ended.
    pub rages: Vec<u32>,
}

impl Pace {
    pub fn of(options: &RunOptions) -> Self {
        let (mut rages, mut enraged) = (Vec::new(), None);
        let sim = watch(options, Bot::new(BotKind::Expert, options.seed, options.claw), |sim| {
            for event in sim.events() {
                match event {
                    Event::BossEnraged { .. } => enraged = Some(sim.now()),
                    Event::AttackBeaten { .. } | Event::AttackTimedOut => {
                        rages.extend(enraged.take().map(|since| sim.now() - since));
                    }
                    _ => {}
                }
            }
        });
        Self { sim, rages }
    }

    pub fn seconds_a_snap(&self) -> f32 {
        self.sim.ticks() as f32 / TICKS_PER_SECOND as f32 / self.sim.tally().snaps as f32
    }
}

/// An invincible player who has walked to a place during the boss's entrance.
///
/// Most such trials are short, so nothing is prewarmed. Decoration changes no rule, so it is refused.
fn standing_at(options: &RunOptions, place: Vec2) -> Sim {
    let mut pools = PoolConfig::default();
    PoolKey::ALL.into_iter().filter(|key| key.is_decoration()).for_each(|key| pools[key].max_live = Some(0));
    let mut sim = RunOptions { invincible: true, pools, ..options.clone() }.simulation();
    while sim.boss().is_some_and(|boss| boss.attack.is_none()) {
        sim.tick(walk_to(&sim, place));
    }
    sim
}

fn walk_to(sim: &Sim, place: Vec2) -> Input {
    Input::steering((place - sim.player().body.pos) / sim.claw().walk_speed)
}

/// Whether an attack ends with no hit, for a player who fires and is moved by `steer`.
fn goes_unhit(mut sim: Sim, steer: impl Fn(&Sim) -> Input) -> bool {
    while sim.attacks()[0].outcome == AttackOutcome::Unfinished && sim.attacks()[0].hits == 0 {
        sim.tick(Input { fire: true, ..steer(&sim) });
    }
    sim.attacks()[0].hits == 0
}

/// Whether `unhit` holds on two or more of ten seeds, from that of `options` on.
fn too_often(options: &RunOptions, unhit: impl Fn(&RunOptions) -> bool) -> bool {
    let mut count = 0;
    for tried in 0..10 {
        if count == 0 && tried == 9 {
            break;
        }
        count += u32::from(unhit(&RunOptions { seed: options.seed + tried, ..options.clone() }));
    }
    count >= 2
}

/// Of every `stride`th place of a 16 px grid, those where standing and firing is hit on fewer than 9 seeds of 10.
pub fn safe_spots(options: &RunOptions, stride: usize) -> Vec<Vec2> {
    let along = |length: f32| (0..=length as u32).step_by(SPOT_GRID).map(|px| px as f32);
    let spots = along(HEIGHT).flat_map(|y| along(WIDTH).map(move |x| vec2(x, y))).step_by(stride);
    let still = |_: &Sim| Input { focus: true, ..Input::default() };
    spots.filter(|&spot| too_often(options, |options| goes_unhit(standing_at(options, spot), still))).collect()
}

/// The gaps at which following under the boss, firing and never dodging, is hit on fewer than 9 seeds of 10.
pub fn safe_gaps(options: &RunOptions) -> Vec<f32> {
    let safe = |&gap: &f32| {
        let under = |boss: BossStatus| boss.pos + vec2(0.0, boss.species.radius() + gap);
        let follow = |sim: &Sim| sim.boss().map_or(Input::default(), |boss| walk_to(sim, under(boss)));
        too_often(options, |options| goes_unhit(standing_at(options, vec2(WIDTH / 2.0, 180.0 + gap)), follow))
    };
    FOLLOWING_GAPS.into_iter().filter(safe).collect()
}

/// The median and the best chain of real snaps at one place, at moments `step` ticks apart from 3 to 15 s in.
pub fn chains_by_moment(options: &RunOptions, step: usize) -> (u32, u32) {
    let snap = |moment| {
        let mut sim = standing_at(options, SNAP_PLACE);
        (0..moment).for_each(|_| sim.tick(Input::default()));
        sim.tick(Input { snap: true, ..Input::default() });
        while sim.cascades().first().is_none_or(|cascade| cascade.ended.is_none()) {
            sim.tick(Input::default());
        }
        sim.cascades()[0].chain
    };
    let chains: Vec<u32> = (ticks(3.0)..ticks(15.0)).step_by(step).map(snap).collect();
    (percentile(&chains, 50), percentile(&chains, 100))
}

pub fn percentile<T: Ord + Copy>(values: &[T], percent: usize) -> T {
    let mut sorted = values.to_vec();
    sorted.sort_unstable();
    sorted[(sorted.len() - 1) * percent / 100]
}
