//! Whole frames of 5,000 scripted enemies, each with its own pause and time scale, against the same without.

use tidepool::{Co, Handle, Key, Prefab, Runtime};

use crate::coroutines::DT;
use crate::rng::Rng;
use crate::table::{Table, Target, time};

#[derive(Clone)]
struct Position([f32; 2]);
#[derive(Clone)]
struct Velocity([f32; 2]);

type Game = Runtime<u64>;
const ENEMY: Key<(Position, Velocity)> = Key::new("enemy");

const ENEMIES: usize = 5_000;
/// So each enemy is stunned, and has its scale changed, about every 8 s.
const HITS_PER_FRAME: usize = 10;
const STUN_SECONDS: f32 = 0.25;
const SETTLING_FRAMES: u32 = 300;
const FRAMES_PER_SAMPLE: u32 = 100;

/// Turns round after each wait of 0.1 to 2 s.
async fn patrol(mut co: Co<Game>, me: Handle) {
    let mut rng = Rng(me.entity().id().into());
    loop {
        co.wait(0.1 + rng.below(1901) as f32 * 0.001).await;
        co.with(|game| {
            game.get_mut::<Velocity>(me).unwrap().0[0] *= -1.0;
            *game.state_mut() += 1;
        });
    }
}

/// Steers on every tick.
async fn steer(mut co: Co<Game>, me: Handle) {
    loop {
        co.next_frame().await;
        let dt = co.dt();
        co.with(|game| {
            game.get_mut::<Velocity>(me).unwrap().0[1] += dt;
            *game.state_mut() += 1;
        });
    }
}

#[inline(always)]
fn advance(position: &mut Position, velocity: &Velocity, dt: f32) {
    position.0 = [position.0[0] + velocity.0[0] * dt, position.0[1] + velocity.0[1] * dt];
}

fn compare<F: Future + 'static>(table: &mut Table, name: &str, script: fn(Co<Game>, Handle) -> F) {
    if !table.wants(name) {
        return;
    }
    let [(mut scoped, enemies), (mut plain, _)] = [(); 2].map(|()| {
        let mut game = Game::new(0);
        game.register(ENEMY, Prefab::new((Position([0.0; 2]), Velocity([1.0; 2]))).behaviour("script", script))
            .unwrap();
        let enemies = Vec::from_iter((0..ENEMIES).map(|_| game.take_template(ENEMY).unwrap()));
        (game, enemies)
    });
    // The scales average a little over 1, which makes up for the stuns.
    let (mut rng, any_scale) = (Rng(1), |rng: &mut Rng| 0.53 + rng.below(1001) as f32 * 0.001);
    enemies.iter().for_each(|&enemy| _ = scoped.set_time_scale_of(enemy, any_scale(&mut rng)));
    let mut ours = || {
        for _ in 0..HITS_PER_FRAME {
            scoped.pause_for(enemies[rng.below(ENEMIES)], STUN_SECONDS);
            scoped.set_time_scale_of(enemies[rng.below(ENEMIES)], any_scale(&mut rng));
        }
        let scales = scoped.time_scales();
        scoped.each_of(ENEMY, |_, enemy, (position, velocity)| {
            advance(position, velocity, DT * scales.of(enemy.handle()))
        });
        scoped.tick(DT);
    };
    let mut theirs = || {
        plain.each_of(ENEMY, |_, _, (position, velocity)| advance(position, velocity, DT));
        plain.tick(DT);
    };
    time(SETTLING_FRAMES, &mut ours);
    time(SETTLING_FRAMES, &mut theirs);
    let target = Some(Target { floor: 0.5, goal: 1.0 });
    table.compare(name, target, || time(FRAMES_PER_SAMPLE, &mut ours), || time(FRAMES_PER_SAMPLE, &mut theirs));
    assert!(scoped.state().abs_diff(*plain.state()) < plain.state() / 20, "both sides did the same work");
}

pub fn rows(table: &mut Table) {
    compare(table, "scopes_5k_asleep", patrol);
    compare(table, "scopes_5k_awake", steer);
}
