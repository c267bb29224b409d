//! The pool's rules.

use std::collections::VecDeque;

use tidepool::{KeyStats, Settings, WhenFull};

use super::{Event, KeyConfig, Kind, Model};

const MAX_HOOK_DEPTH: usize = 32;

pub struct KeyPool {
    config: KeyConfig,
    idle: VecDeque<usize>,
    stats: KeyStats,
}

impl KeyPool {
    pub fn new(config: KeyConfig) -> Self {
        Self { config, idle: VecDeque::new(), stats: KeyStats::default() }
    }
}

pub struct Life {
    key: usize,
    entity: usize,
    /// Its place in the order of taking.
    pub serial: u64,
    pub announced: bool,
    pub scope: usize,
}

impl Model {
    pub(super) fn live_of(&self, key: usize) -> Vec<usize> {
        self.live.iter().copied().filter(|&life| self.lives[life].key == key).collect()
    }

    pub(super) fn counts(&self, key: usize) -> [u64; 10] {
        let (live, idle, s) = (self.live_of(key).len(), self.key_pools[key].idle.len(), self.key_pools[key].stats);
        [live as u64, idle as u64, s.peak as u64, s.taken, s.reused, s.created, s.grown, s.refused, s.recycled, s.stale]
    }

    fn settings(&self, key: usize) -> Settings {
        self.key_pools[key].config.settings
    }

    fn is_full(&self, key: usize) -> bool {
        self.settings(key).max_live.is_some_and(|cap| self.live_of(key).len() >= cap)
    }

    fn has_idle_room(&self, key: usize) -> bool {
        self.settings(key).max_idle.is_none_or(|cap| self.key_pools[key].idle.len() < cap)
    }

    fn create(&mut self, key: usize) -> usize {
        self.key_pools[key].stats.created += 1;
        self.entities_used.push(false);
        self.entities_used.len() - 1
    }

    pub(super) fn set(&mut self, key: usize, settings: Settings) {
        self.key_pools[key].config.settings = settings;
        while settings.max_idle.is_some_and(|cap| self.key_pools[key].idle.len() > cap) {
            self.key_pools[key].idle.pop_front();
        }
        let wanted = settings.prewarm.min(settings.max_live.unwrap_or(usize::MAX));
        while self.live_of(key).len() + self.key_pools[key].idle.len() < wanted && self.has_idle_room(key) {
            let entity = self.create(key);
            self.key_pools[key].idle.push_back(entity);
        }
    }

    /// Returns how many were refused.
    pub(super) fn take(&mut self, key: usize, count: usize) -> usize {
        let first = self.lives.len();
        for life in first..first + count {
            let scope = self.new_scope(Kind::Life(life));
            self.lives.push(Life { key, entity: 0, serial: 0, announced: false, scope });
        }
        let (mut written, mut refused) = (Vec::new(), 0);
        for life in first..first + count {
            if self.recycles_now(key) && written.contains(&self.live_of(key)[0]) {
                self.run_take_hooks(std::mem::take(&mut written));
            }
            self.end_lost_scopes();
            if self.recycles_now(key) {
                for _ in self.settings(key).max_live.unwrap()..=self.live_of(key).len() {
                    if self.recycles_now(key) {
                        self.key_pools[key].stats.recycled += 1;
                        self.release(vec![self.live_of(key)[0]]);
                        self.end_lost_scopes();
                    }
                }
            }
            if self.is_full(key) {
                self.key_pools[key].stats.refused += 1;
                refused += 1;
            } else {
                self.write(key, life);
                written.push(life);
            }
        }
        self.run_take_hooks(written);
        refused
    }

    fn recycles_now(&self, key: usize) -> bool {
        let settings = self.settings(key);
        self.is_full(key) && settings.when_full == WhenFull::RecycleOldest && settings.max_live != Some(0)
    }

    fn write(&mut self, key: usize, life: usize) {
        let entity = self.key_pools[key].idle.pop_front().unwrap_or_else(|| {
            self.key_pools[key].stats.grown += 1;
            self.create(key)
        });
        self.lives[life].entity = entity;
        self.lives[life].serial = self.key_pools.iter().map(|key_pool| key_pool.stats.taken).sum();
        self.live.push(life);
        let live = self.live_of(key).len();
        let stats = &mut self.key_pools[key].stats;
        stats.taken += 1;
        stats.reused += u64::from(std::mem::replace(&mut self.entities_used[entity], true));
        stats.peak = stats.peak.max(live);
    }

    fn run_take_hooks(&mut self, lives: Vec<usize>) {
        for life in lives {
            if self.live.contains(&life) {
                let Life { key, entity, .. } = self.lives[life];
                self.lives[life].announced = true;
                self.events.push(Event::Taken { life, entity });
                let config = self.key_pools[key].config;
                config.on_take.into_iter().for_each(|op| self.apply(op));
                config.behaviour.into_iter().for_each(|script| self.start_for(life, script));
            }
        }
    }

    /// Returns how many were stale.
    pub(super) fn release(&mut self, lives: Vec<usize>) -> usize {
        self.release_for(lives, false)
    }

    pub(super) fn release_for(&mut self, mut lives: Vec<usize>, by_scope: bool) -> usize {
        let asked = lives.len();
        if asked > 0 {
            self.end_lost_scopes();
        }
        lives.retain(|&life| {
            let place = self.live.iter().position(|&live| live == life);
            self.key_pools[self.lives[life].key].stats.stale += u64::from(place.is_none());
            place.map(|place| self.live.remove(place)).is_some()
        });
        let stale = asked - lives.len();
        if self.hook_depth == MAX_HOOK_DEPTH {
            // One with nothing to run has no need to wait.
            while let Some(&life) = lives.first().filter(|&&life| self.is_bare(life)) {
                self.finish_release(life, by_scope);
                lives.remove(0);
            }
            self.too_deep.extend(lives.into_iter().map(|life| (life, by_scope)));
            return stale;
        }
        self.hook_depth += 1;
        for life in lives {
            self.finish_release(life, by_scope);
            while let Some((life, by_scope)) = self.too_deep.pop_front() {
                self.finish_release(life, by_scope);
            }
        }
        self.hook_depth -= 1;
        stale
    }

    fn is_bare(&self, life: usize) -> bool {
        let Life { key, scope, .. } = self.lives[life];
        self.key_pools[key].config.on_release.is_none() && self.coroutines.iter().all(|it| it.scope != scope)
    }

    fn finish_release(&mut self, life: usize, by_scope: bool) {
        let Life { key, entity, .. } = self.lives[life];
        self.end_lost_scopes();
        self.end_scope(self.lives[life].scope);
        if let Some(op) = self.key_pools[key].config.on_release {
            self.events.push(Event::Released { life, by_scope });
            self.apply(op);
        }
        if self.has_idle_room(key) {
            self.key_pools[key].idle.push_back(entity);
        }
    }
}
