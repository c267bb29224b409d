//! Runs a scenario on a reference model of the rules: plain lists, searched from end to end, with nothing reused.

mod pool;
mod scheduler;
mod scopes;
mod waits;

use std::collections::VecDeque;

use super::scenario::*;
use pool::{KeyPool, Life};
use scheduler::{Coroutine, Parent, Work};
use scopes::{Kind, Scope};

#[derive(Default)]
pub struct Model {
    scripts: Vec<Vec<Step>>,
    events: Vec<Event>,
    fuel: u32,

    key_pools: Vec<KeyPool>,
    lives: Vec<Life>,
    /// In order of taking.
    live: Vec<usize>,
    /// For each entity ever made, whether it has been taken.
    entities_used: Vec<bool>,
    hook_depth: usize,
    /// The lives whose release hooks wait for the one that is running, and whether a scope ended each.
    too_deep: VecDeque<(usize, bool)>,

    coroutines: Vec<Coroutine>,
    /// The coroutines that run a script. The others are delays.
    script_runners: Vec<usize>,
    pending_drop: VecDeque<usize>,
    dropping: bool,
    awaiters: Vec<usize>,
    /// During a tick, how many coroutines were started before it.
    before_tick: usize,
    resumed: u64,
    frame: u64,
    scale: f64,
    /// The latest tick's length on each clock, the length of the latest that had any, and the share that may be carried.
    steps: [f64; 3],
    last_units: f64,
    carry_limit: f64,
    /// The share of this tick by which the last timed wait in this poll was late.
    carry: f64,
    /// How many values the event has sent. They count up from 1.
    sent: u32,

    /// The first is the whole game. Each life has one too.
    scopes: Vec<Scope>,
    /// The named scopes and plain entities.
    made_scopes: Vec<usize>,
    /// The scopes of despawned entities and objects that have yet to be ended.
    lost: Vec<usize>,
}

impl Model {
    pub fn new(scenario: &Scenario) -> Self {
        let key_pools = scenario.keys.iter().map(|&config| KeyPool::new(config)).collect();
        let mut model = Self {
            scripts: scenario.scripts.clone(),
            key_pools,
            scale: 1.0,
            last_units: 64.0 / 60.0,
            ..Self::default()
        };
        model.new_scope(Kind::Named);
        (0..KEYS).for_each(|key| model.set(key, scenario.keys[key].settings));
        model
    }

    pub fn run_turn(&mut self, turn: &Turn) {
        self.fuel = FUEL_PER_TURN;
        match *turn {
            Turn::Do(op) => self.apply(op),
            Turn::Tick(units) => self.tick(units.into()),
        }
    }

    pub fn observe(&mut self) -> Observation {
        let running = self.coroutines.iter().filter(|coroutine| coroutine.alive).count();
        let scopes = self.live.iter().map(|&life| self.lives[life].scope).chain(self.made_scopes.iter().copied());
        let time_scales =
            scopes.filter(|&scope| self.exists(scope)).map(|scope| self.time_scale(scope) as f32).collect();
        Observation {
            time_scales,
            times_left: self.live.iter().map(|&life| self.times_left(life)).collect(),
            events: std::mem::take(&mut self.events),
            live: self.live.clone(),
            entities: self.live.len(),
            counts: (0..KEYS).map(|key| self.counts(key)).collect(),
            coroutines: [running as u64, self.coroutines.len() as u64, self.resumed],
        }
    }

    fn burn_fuel(&mut self) -> bool {
        self.fuel.checked_sub(1).map(|left| self.fuel = left).is_some()
    }

    fn life(&self, pick: Pick) -> Option<usize> {
        pick.among(self.lives.len()).filter(|&life| self.lives[life].announced)
    }

    fn apply(&mut self, op: Op) {
        if self.burn_fuel() {
            let event = self.outcome(op);
            self.events.extend(event);
        }
    }

    fn outcome(&mut self, op: Op) -> Option<Event> {
        if matches!(op, Op::ReleaseInLoop | Op::ReleaseKey { .. } | Op::Set { .. }) {
            self.end_lost_scopes();
        }
        match op {
            Op::Take { key } => return Some(Event::Refused(self.take(key, 1))),
            Op::TakeBatch { key, count } => return Some(Event::Refused(self.take(key, count))),
            Op::Release(pick) => return Some(Event::Stale(self.release(vec![self.life(pick)?]))),
            Op::ReleaseAfter(pick, units) => {
                let life = self.life(pick)?;
                self.end_lost_scopes();
                if units == 0 || !self.live.contains(&life) {
                    return Some(Event::Stale(self.release(vec![life])));
                }
                if self.delay_of(life).is_none_or(|(_, left)| f64::from(units) < left) {
                    self.delay_of(life).into_iter().for_each(|(id, _)| _ = self.stop(id));
                    self.start(Parent::Scope(self.lives[life].scope), Work::Delay { life, units });
                }
                return Some(Event::Stale(0));
            }
            Op::CancelRelease(pick) => {
                let delay = self.delay_of(self.life(pick)?);
                return Some(Event::Stopped(delay.is_some_and(|(id, _)| self.stop(id))));
            }
            Op::ReleaseBatch(picks) => {
                return Some(Event::Stale(
                    self.release(picks.into_iter().filter_map(|pick| self.life(pick)).collect()),
                ));
            }
            Op::Stop(pick) => {
                return Some(Event::Stopped(self.stop(self.script_runners[pick.among(self.script_runners.len())?])));
            }
            Op::ReleaseInLoop => _ = self.release(self.live.iter().copied().filter(|life| life % 2 == 0).collect()),
            Op::ReleaseKey { key } => _ = self.release(self.live_of(key)),
            Op::Set { key, settings } => self.set(key, settings),
            Op::Start(script) => _ = self.start(Parent::Scope(0), Work::Script(script)),
            Op::Scale(scale) => self.scale = scale.into(),
            Op::Send => self.send(),
            Op::StopScripts => self.stop_scripts(),
            Op::NewScope { is_entity } => {
                self.end_lost_scopes();
                let scope = self.new_scope(if is_entity { Kind::Entity } else { Kind::Named });
                self.made_scopes.push(scope);
            }
            Op::On(target, op) => return self.on_scope(self.target(target)?, op).map(Event::Succeeded),
        }
        None
    }
}
