//! Runs a scenario on the library.

use std::pin::Pin;

use tidepool::hecs::Entity;
use tidepool::{
    AsScope, CoroutineId, Handle, Key, KeyStats, Prefab, ReleaseReason, Runtime, Scope, Stopped, Task, Winner,
};

use super::scenario::*;
use super::strict_waker::polled;

#[derive(Default)]
pub struct State {
    scripts: Vec<Vec<Step>>,
    events: Vec<Event>,
    fuel: u32,
    /// By life number. Each is filled in by its take hook.
    lives: Vec<Option<Handle>>,
    coroutines: Vec<CoroutineId>,
    entities_made: usize,
    event: tidepool::Event<u32>,
    sent: u32,
    strict: Vec<bool>,
    scopes: Vec<AnyScope>,
}

#[derive(Clone, Copy)]
enum AnyScope {
    Life(Handle),
    Named(Scope),
    Plain(Entity),
}

/// Evaluates `body` with `scope` as its own type.
macro_rules! with_scope {
    ($any:expr, |$scope:ident| $body:expr) => {
        match $any {
            AnyScope::Life($scope) => $body,
            AnyScope::Named($scope) => $body,
            AnyScope::Plain($scope) => $body,
        }
    };
}

type Game = Runtime<State>;
type Co = tidepool::Co<Game>;

#[derive(Clone)]
struct LifeNumber(usize);
struct EntityNumber(usize);

const KEY: [Key<(LifeNumber,)>; KEYS] = [Key::new("first"), Key::new("second")];

pub fn new(scenario: &Scenario) -> Game {
    let mut game =
        Game::new(State { scripts: scenario.scripts.clone(), strict: scenario.strict.clone(), ..State::default() });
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
                let by_scope = game.release_reason(handle) == Some(ReleaseReason::Scope);
                record(game, Event::Released { life, by_scope });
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
    let scales = game.time_scales();
    let mut time_scales: Vec<_> = live.iter().map(|&(handle, _)| scales.of(handle)).collect();
    for &any in &game.state().scopes {
        time_scales.extend(with_scope!(any, |scope| (!game.has_ended(scope)).then(|| game.time_scale_of(scope))));
    }
    // One scope in eight is enough, since a wrong count stays wrong.
    for scope in game.scopes().skip(game.frame() as usize % 8).step_by(8) {
        assert_eq!(scope.coroutines, game.coroutines().filter(|info| info.scope == Some(scope.id)).count());
        assert_eq!(scope.members, game.scopes().filter(|info| info.parent == Some(scope.id)).count());
    }
    Observation {
        time_scales,
        times_left: live.iter().map(|&(life, _)| times_left(game, life)).collect(),
        events: std::mem::take(&mut game.state_mut().events),
        live: live.into_iter().map(|(_, life)| life).collect(),
        entities: game.world().query::<&LifeNumber>().iter().count(),
        counts: game.pool().keys().map(|key| counts(key.stats)).collect(),
        coroutines: [coroutines.live as u64, coroutines.started, coroutines.resumed as u64],
    }
}

fn times_left(game: &Game, life: Handle) -> TimesLeft {
    let slows = game.slows(life).into_iter().map(|slow| (slow.scale, slow.seconds_left)).collect();
    (game.time_to_release(life), game.time_to_resume(life), slows)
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
        Op::CancelRelease(pick) => return Some(Event::Stopped(game.cancel_release(life(game, pick)?))),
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
        Op::Start(script) => _ = game.start("root", |co| run_script(co, script)),
        Op::Scale(scale) => game.set_time_scale(scale as f32),
        Op::Send => {
            game.state_mut().sent += 1;
            game.state().event.send(game.state().sent);
        }
        Op::StopScripts => game.stop_scripts(),
        Op::NewScope { is_entity } => {
            let scope = if is_entity {
                AnyScope::Plain(game.world_mut().spawn(()))
            } else {
                AnyScope::Named(game.new_scope("scope"))
            };
            with_scope!(scope, |scope| game.set_time_scale_of(scope, 1.0));
            game.state_mut().scopes.push(scope);
        }
        Op::On(target, ScopeOp::Despawn) => match any_scope(game, target)? {
            AnyScope::Plain(entity) => _ = game.world_mut().despawn(entity),
            AnyScope::Life(handle) if game.is_live(handle) => game.world_mut().despawn(handle.entity()).unwrap(),
            _ => {}
        },
        Op::On(target, op) => {
            return with_scope!(any_scope(game, target)?, |scope| on_scope(game, scope, op)).map(Event::Succeeded);
        }
    }
    None
}

fn any_scope(game: &Game, target: Target) -> Option<AnyScope> {
    match target {
        Target::Life(pick) => life(game, pick).map(AnyScope::Life),
        Target::Scope(pick) => Some(game.state().scopes[pick.among(game.state().scopes.len())?]),
    }
}

fn on_scope(game: &mut Game, scope: impl AsScope<Game>, op: ScopeOp) -> Option<bool> {
    Some(match op {
        ScopeOp::Start(script) => game.start_in(scope, "scoped", |co| run_script(co, script)).is_ok(),
        ScopeOp::PutIn(outer) => with_scope!(any_scope(game, outer)?, |outer| game.put_in(outer, scope).is_ok()),
        ScopeOp::Restart(script) => game.restart_in(scope, "restarted", |co| run_script(co, script)).is_ok(),
        ScopeOp::PauseFor(units) => game.pause_for(scope, seconds(units)),
        ScopeOp::CancelPauseFor => game.cancel_pause_for(scope),
        ScopeOp::SlowFor(halves, units) => game.slow_for(scope, halves as f32 / 2.0, seconds(units)),
        ScopeOp::TakeOut => game.take_out(scope),
        ScopeOp::Pause => game.pause(scope),
        ScopeOp::Resume => game.resume(scope),
        ScopeOp::Scale(scale) => game.set_time_scale_of(scope, scale as f32),
        ScopeOp::StopScripts => game.stop_scripts_in(scope),
        ScopeOp::End => game.end(scope),
        ScopeOp::Despawn => return None,
    })
}

fn place_and_result(winner: Winner<Result<(), Stopped>, ()>) -> (usize, Result<(), Stopped>) {
    match winner {
        Winner::First(result) => (0, result),
        Winner::Second(()) => (1, Err(Stopped)),
    }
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
        let (number, steps) = co.with(|game| {
            let steps = if burn_fuel(game) { game.state().scripts[script].clone() } else { Vec::new() };
            game.state_mut().coroutines.push(id);
            (game.state().coroutines.len() - 1, steps)
        });
        let (strict, mut values) = co.with(|game| (game.state().strict[script], game.state().event.listen()));
        let mut me = ScriptLocals { co, number, on_drop: Vec::new() };
        let child = |co: &Co, script| -> Task<()> { co.start_child("child", |co| run_script(co, script)) };
        for (at, step) in steps.into_iter().enumerate() {
            let co = &mut me.co;
            co.with(|game| record(game, Event::Stepped { coroutine: number, step: at }));
            let mut awaited = None;
            match step {
                Step::Do(op) => co.with(|game| apply(game, op)),
                Step::OnDrop(op) => me.on_drop.push(op),
                Step::Frames(0) => polled(strict, co.next_frame()).await,
                Step::Frames(count) => polled(strict, co.frames(count)).await,
                Step::Seconds(units) => polled(strict, co.wait(seconds(units))).await,
                Step::Unscaled(units) => polled(strict, co.wait_unscaled(seconds(units))).await,
                Step::Tween(units) => polled(strict, co.tween(seconds(units), tidepool::Ease::Linear, |_, _| ())).await,
                Step::UntilFrameDivisibleBy(divisor) => {
                    polled(strict, co.until(|game| game.frame() % divisor == 0)).await
                }
                Step::Receive => {
                    let value = polled(strict, co.receive(&mut values)).await;
                    co.with(|game| record(game, Event::Received(value.unwrap())));
                }
                Step::Child(script) => _ = child(co, script),
                Step::AwaitChild(script) => awaited = Some((0, polled(strict, child(co, script)).await)),
                Step::AwaitDetached(script) => {
                    awaited =
                        Some((0, polled(strict, co.start_detached("detached", |co| run_script(co, script))).await));
                }
                Step::Race(a, b) => awaited = Some(polled(strict, co.race([child(co, a), child(co, b)])).await),
                Step::RaceChildWithSeconds(script, units) => {
                    let race = co.race((child(co, script), co.wait(seconds(units))));
                    awaited = Some(place_and_result(polled(strict, race).await));
                }
                Step::RaceChildWithCondition(script, divisor) => {
                    let race = co.race((child(co, script), co.until(|game| game.frame() % divisor == 0)));
                    awaited = Some(place_and_result(polled(strict, race).await));
                }
            }
            if let Some((place, result)) = awaited {
                co.with(|game| record(game, Event::Awaited { place, finished: result.is_ok() }));
            }
        }
    })
}
