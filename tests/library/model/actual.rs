//! Runs a scenario on the library.

use std::pin::Pin;

use tidepool::{CoroutineId, Handle, Key, KeyStats, Prefab, Runtime, Signal, Task};

use super::scenario::*;

#[derive(Default)]
pub struct State {
    scripts: Vec<Vec<Step>>,
    events: Vec<Event>,
    fuel: u32,
    /// By life number. Each is filled in by its take hook.
    lives: Vec<Option<Handle>>,
    coroutines: Vec<CoroutineId>,
    entities_made: usize,
    signal: Signal,
}

type Game = Runtime<State>;
type Co = tidepool::Co<Game>;

#[derive(Clone)]
struct LifeNumber(usize);
struct EntityNumber(usize);

const KEY: [Key<(LifeNumber,)>; KEYS] = [Key::new("first"), Key::new("second")];

pub fn new(scenario: &Scenario) -> Game {
    let mut game = Game::new(State { scripts: scenario.scripts.clone(), ..State::default() });
    for (key, &config) in KEY.into_iter().zip(&scenario.keys) {
        let mut prefab = Prefab::new((LifeNumber(usize::MAX),))
            .settings(config.settings)
            .on_create(|game: &mut Game, entity| {
                let number = EntityNumber(game.state().entities_made);
                game.state_mut().entities_made += 1;
                game.world_mut().insert_one(entity, number).unwrap();
            })
            .on_take(move |game, handle| {
                let (life, entity) = game.query_one::<(&LifeNumber, &EntityNumber)>(handle).unwrap();
                let (life, entity) = (life.0, entity.0);
                game.state_mut().lives[life] = Some(handle);
                record(game, Event::Taken { life, entity });
                config.on_take.into_iter().for_each(|op| apply(game, op));
            });
        if let Some(op) = config.on_release {
            prefab = prefab.on_release(move |game, handle| {
                let life = game.get::<LifeNumber>(handle).unwrap().0;
                record(game, Event::Released { life });
                apply(game, op);
            });
        }
        if let Some(script) = config.behaviour {
            prefab = prefab.behaviour("behaviour", move |co, _| run_script(co, script));
        }
        game.register(key, prefab).unwrap();
    }
    game
}

pub fn run_turn(game: &mut Game, turn: &Turn) {
    game.state_mut().fuel = FUEL_PER_TURN;
    match *turn {
        Turn::Do(op) => apply(game, op),
        Turn::Tick(units) => game.tick(seconds(units)),
    }
}

pub fn observe(game: &mut Game) -> Observation {
    let mut live = Vec::new();
    game.each::<&LifeNumber>(|handle, life| live.push((handle, life.0)));
    live.sort();
    let counts = |s: KeyStats| {
        [
            s.live as u64,
            s.idle as u64,
            s.peak as u64,
            s.taken,
            s.reused,
            s.created,
            s.grown,
            s.refused,
            s.recycled,
            s.stale,
        ]
    };
    let coroutines = game.coroutine_stats();
    assert_eq!(game.coroutines().count(), coroutines.live);
    Observation {
        events: std::mem::take(&mut game.state_mut().events),
        live: live.into_iter().map(|(_, life)| life).collect(),
        entities: game.world().len() as usize,
        counts: game.pool().keys().map(|key| counts(key.stats)).collect(),
        coroutines: [coroutines.live as u64, coroutines.started, coroutines.resumed as u64],
    }
}

fn seconds(units: u32) -> f32 {
    units as f32 * TIME_UNIT_SECONDS
}

fn record(game: &mut Game, event: Event) {
    game.state_mut().events.push(event);
}

fn burn_fuel(game: &mut Game) -> bool {
    let fuel = &mut game.state_mut().fuel;
    fuel.checked_sub(1).map(|left| *fuel = left).is_some()
}

fn life(game: &Game, pick: Pick) -> Option<Handle> {
    game.state().lives[pick.among(game.state().lives.len())?]
}

fn new_lives(game: &mut Game, count: usize) -> impl Iterator<Item = (LifeNumber,)> + use<> {
    let first = game.state().lives.len();
    game.state_mut().lives.resize(first + count, None);
    (first..first + count).map(|life| (LifeNumber(life),))
}

fn apply(game: &mut Game, op: Op) {
    if burn_fuel(game)
        && let Some(event) = outcome(game, op)
    {
        record(game, event);
    }
}

fn outcome(game: &mut Game, op: Op) -> Option<Event> {
    match op {
        Op::Take { key } => {
            let parts = new_lives(game, 1).next()?;
            return Some(Event::Refused(game.take(KEY[key], parts).is_err().into()));
        }
        Op::TakeBatch { key, count } => {
            let parts = new_lives(game, count);
            let batch = game.take_batch(KEY[key], parts).unwrap();
            assert_eq!(batch.handles.len() + batch.refused, count);
            return Some(Event::Refused(batch.refused));
        }
        Op::Release(pick) => return Some(Event::Stale(game.release(life(game, pick)?).is_err().into())),
        Op::ReleaseAfter(pick, units) => {
            return Some(Event::Stale(game.release_after(life(game, pick)?, seconds(units)).is_err().into()));
        }
        Op::ReleaseBatch(picks) => {
            let handles: Vec<_> = picks.into_iter().filter_map(|pick| life(game, pick)).collect();
            return Some(Event::Stale(game.release_batch(&handles)));
        }
        Op::Stop(pick) => {
            let id = game.state().coroutines[pick.among(game.state().coroutines.len())?];
            return Some(Event::Stopped(game.stop(id)));
        }
        Op::ReleaseInLoop => game.each_mut::<&LifeNumber>(|pass, handle, life| {
            if life.0 % 2 == 0 {
                pass.release(handle);
            }
        }),
        Op::ReleaseKey { key } => _ = game.release_key(KEY[key]).unwrap(),
        Op::Set { key, settings } => game.set_settings(KEY[key], settings).unwrap(),
        Op::StartFor(pick, script) => _ = game.start_for(life(game, pick)?, "owned", |co| run_script(co, script)),
        Op::Start(script) => _ = game.start("root", |co| run_script(co, script)),
        Op::StopAll => game.stop_all(),
        Op::Raise => game.state().signal.raise(),
        Op::Scale(scale) => game.set_time_scale(scale as f32),
    }
    None
}

struct ScriptLocals {
    co: Co,
    number: usize,
    on_drop: Vec<Op>,
}

impl Drop for ScriptLocals {
    fn drop(&mut self) {
        self.co.with(|game| {
            record(game, Event::Dropped { coroutine: self.number });
            self.on_drop.iter().for_each(|&op| apply(game, op));
        });
    }
}

fn run_script(mut co: Co, script: usize) -> Pin<Box<dyn Future<Output = ()>>> {
    Box::pin(async move {
        let id = co.id();
        let (number, steps, signal) = co.with(|game| {
            let steps = if burn_fuel(game) { game.state().scripts[script].clone() } else { Vec::new() };
            game.state_mut().coroutines.push(id);
            (game.state().coroutines.len() - 1, steps, game.state().signal.clone())
        });
        let mut me = ScriptLocals { co, number, on_drop: Vec::new() };
        let child = |co: &mut Co, script| -> Task<()> { co.start_child("child", |co| run_script(co, script)) };
        for (at, step) in steps.into_iter().enumerate() {
            let co = &mut me.co;
            co.with(|game| record(game, Event::Stepped { coroutine: number, step: at }));
            let mut awaited = None;
            match step {
                Step::Do(op) => co.with(|game| apply(game, op)),
                Step::OnDrop(op) => me.on_drop.push(op),
                Step::Frames(count) => co.frames(count).await,
                Step::Seconds(units) => co.wait(seconds(units)).await,
                Step::Unscaled(units) => co.wait_unscaled(seconds(units)).await,
                Step::UntilFrameDivisibleBy(divisor) => co.until(|game| game.frame() % divisor == 0).await,
                Step::Signal => co.signal(&signal).await,
                Step::Child(script) => _ = child(co, script),
                Step::AwaitChild(script) => awaited = Some((0, child(co, script).await)),
                Step::AwaitDetached(script) => {
                    awaited = Some((0, co.start_detached("detached", |co| run_script(co, script)).await));
                }
                Step::Race(a, b) => {
                    let racers = [child(co, a), child(co, b)];
                    awaited = Some(co.first(racers).await);
                }
            }
            if let Some((place, result)) = awaited {
                co.with(|game| record(game, Event::Awaited { place, finished: result.is_ok() }));
            }
        }
    })
}
