//! The rules of scopes. Every scope has three clocks of its own, which each tick advances.

use super::waits::SCALED;
use super::{Model, Parent, ScopeOp, TIME_UNIT_SECONDS, Target, TimesLeft, Work};

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Named,
    Entity,
    Life(usize),
    /// A named scope that has ended, or an entity that is despawned.
    Gone,
}

pub struct Scope {
    kind: Kind,
    outer: Option<usize>,
    /// In the order that they were put in.
    members: Vec<usize>,
    pauses: u32,
    scale: f64,
    /// The time left of its stun, and the scale and time left of each slow.
    stun: Option<f64>,
    slows: Vec<(f64, f64)>,
    /// Frames, scaled time and unscaled time.
    pub clocks: [f64; 3],
}

impl Model {
    pub(super) fn new_scope(&mut self, kind: Kind) -> usize {
        self.scopes.push(Scope {
            kind,
            outer: None,
            members: Vec::new(),
            pauses: 0,
            scale: 1.0,
            stun: None,
            slows: Vec::new(),
            clocks: [0.0; 3],
        });
        self.scopes.len() - 1
    }

    pub(super) fn target(&self, target: Target) -> Option<usize> {
        match target {
            Target::Life(pick) => Some(self.lives[self.life(pick)?].scope),
            Target::Scope(pick) => Some(self.made_scopes[pick.among(self.made_scopes.len())?]),
        }
    }

    pub(super) fn exists(&self, scope: usize) -> bool {
        match self.scopes[scope].kind {
            Kind::Life(life) => self.live.contains(&life),
            kind => kind != Kind::Gone,
        }
    }

    /// A scope and those around it.
    fn outwards(&self, scope: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(scope), |&inner| self.scopes[inner].outer)
    }

    /// A scope and those inside it: each before its members, and the latest member first.
    fn inwards(&self, scope: usize) -> Vec<usize> {
        let members = self.scopes[scope].members.iter().rev();
        [scope].into_iter().chain(members.flat_map(|&member| self.inwards(member))).collect()
    }

    pub(super) fn is_paused(&self, scope: usize) -> bool {
        self.outwards(scope).any(|scope| self.scopes[scope].pauses > 0 || self.scopes[scope].stun.is_some())
    }

    /// How fast one of a scope's clocks runs, against the game's.
    pub(super) fn rate(&self, scope: usize, clock: usize) -> f64 {
        let own =
            |scope: usize| self.scopes[scope].slows.iter().fold(self.scopes[scope].scale, |all, slow| all * slow.0);
        match clock {
            _ if self.is_paused(scope) => 0.0,
            SCALED => (self.scopes[scope].outer.map_or(1.0, |outer| self.rate(outer, SCALED)) * own(scope)).min(1000.0),
            _ => 1.0,
        }
    }

    pub(super) fn time_scale(&self, scope: usize) -> f64 {
        self.rate(scope, SCALED) * self.scale
    }

    pub(super) fn advance_clocks(&mut self, units: f64) {
        self.steps = [1.0, units * self.scale, units];
        let is_hitch = units * f64::from(TIME_UNIT_SECONDS) > 0.1 && units > 4.0 * self.last_units;
        self.carry_limit = if is_hitch { self.last_units / units } else { 1.0 };
        self.last_units = if units > 0.0 { units } else { self.last_units };
        for scope in 0..self.scopes.len() {
            (0..3).for_each(|clock| self.scopes[scope].clocks[clock] += self.steps[clock] * self.rate(scope, clock));
            let around = self.steps[SCALED] * self.scopes[scope].outer.map_or(1.0, |outer| self.rate(outer, SCALED));
            let Scope { stun, slows, .. } = &mut self.scopes[scope];
            stun.iter_mut().chain(slows.iter_mut().map(|slow| &mut slow.1)).for_each(|left| *left -= around);
        }
    }

    pub(super) fn end_stuns_and_slows(&mut self) {
        for scope in &mut self.scopes {
            scope.stun = scope.stun.filter(|&left| left > 0.0);
            scope.slows.retain(|slow| slow.1 > 0.0);
        }
    }

    pub(super) fn times_left(&self, life: usize) -> TimesLeft {
        let (scope, seconds) = (&self.scopes[self.lives[life].scope], |units: f64| units as f32 * TIME_UNIT_SECONDS);
        let slows = scope.slows.iter().map(|&(scale, left)| (scale as f32, seconds(left))).collect();
        (self.delay_of(life).map(|(_, left)| seconds(left)), scope.stun.map(seconds), slows)
    }

    fn take_out(&mut self, scope: usize) {
        if let Some(outer) = self.scopes[scope].outer.take() {
            self.scopes[outer].members.retain(|&member| member != scope);
        }
    }

    pub(super) fn on_scope(&mut self, scope: usize, op: ScopeOp) -> Option<bool> {
        if matches!(op, ScopeOp::Restart(_)) && self.exists(scope) {
            self.stop_restarted(scope);
        }
        if !matches!(op, ScopeOp::Despawn | ScopeOp::StopScripts | ScopeOp::PutIn(_)) {
            self.end_lost_scopes();
        }
        match op {
            ScopeOp::Despawn => {
                if let Kind::Life(life) = self.scopes[scope].kind
                    && self.exists(scope)
                {
                    self.live.retain(|&other| other != life);
                    self.lost.push(scope);
                }
                self.despawn(scope);
                return None;
            }
            ScopeOp::PutIn(outer) => {
                let outer = self.target(outer)?;
                self.end_lost_scopes();
                if !self.exists(outer) || !self.exists(scope) || self.outwards(outer).any(|around| around == scope) {
                    return Some(false);
                }
                self.take_out(scope);
                self.scopes[outer].members.push(scope);
                self.scopes[scope].outer = Some(outer);
            }
            _ if !self.exists(scope) => return Some(false),
            ScopeOp::Start(script) => _ = self.start(Parent::Scope(scope), Work::Script(script)),
            ScopeOp::Restart(script) => _ = self.start(Parent::Scope(scope), Work::Restarted(script)),
            ScopeOp::PauseFor(0) | ScopeOp::SlowFor(_, 0) => {}
            ScopeOp::PauseFor(units) => {
                self.scopes[scope].stun = Some(self.scopes[scope].stun.unwrap_or(0.0).max(units.into()));
            }
            ScopeOp::CancelPauseFor => return Some(self.scopes[scope].stun.take().is_some()),
            ScopeOp::SlowFor(halves, units) => self.scopes[scope].slows.push((f64::from(halves) / 2.0, units.into())),
            ScopeOp::TakeOut => self.take_out(scope),
            ScopeOp::Pause => self.scopes[scope].pauses += 1,
            ScopeOp::Resume => self.scopes[scope].pauses = self.scopes[scope].pauses.saturating_sub(1),
            ScopeOp::Scale(scale) => self.scopes[scope].scale = scale.into(),
            ScopeOp::StopScripts => {
                self.inwards(scope).into_iter().for_each(|scope| self.end_children(Parent::Scope(scope), true));
                self.drop_ended();
            }
            ScopeOp::End => self.end_scope(scope),
        }
        Some(true)
    }

    fn despawn(&mut self, scope: usize) {
        if self.scopes[scope].kind == Kind::Entity {
            self.scopes[scope].kind = Kind::Gone;
            self.lost.push(scope);
        }
    }

    pub(super) fn end_lost_scopes(&mut self) {
        while !self.lost.is_empty() {
            let (mut lost, mut ended) = (std::mem::take(&mut self.lost), Vec::new());
            lost.sort_by_key(|&scope| match self.scopes[scope].kind {
                Kind::Life(life) => (Some(self.lives[life].serial), scope),
                _ => (None, scope),
            });
            lost.into_iter().for_each(|scope| self.empty(scope, &mut ended));
            self.dispose_of(ended);
        }
    }

    pub(super) fn end_scope(&mut self, scope: usize) {
        let mut ended = Vec::new();
        self.empty(scope, &mut ended);
        self.dispose_of(ended);
    }

    fn dispose_of(&mut self, ended: Vec<usize>) {
        self.drop_ended();
        let lives = ended.iter().filter_map(|&scope| match self.scopes[scope].kind {
            Kind::Life(life) if self.live.contains(&life) => Some(life),
            _ => None,
        });
        self.release_for(lives.collect(), true);
        ended.into_iter().for_each(|scope| self.despawn(scope));
    }

    /// Until it is released or despawned, an owner can be used as a scope again, and is then as good as new.
    fn empty(&mut self, scope: usize, ended: &mut Vec<usize>) {
        while let Some(&member) = self.scopes[scope].members.last() {
            self.empty(member, ended);
        }
        self.end_children(Parent::Scope(scope), false);
        self.take_out(scope);
        let record = &mut self.scopes[scope];
        (record.pauses, record.scale, record.stun, record.slows) = (0, 1.0, None, Vec::new());
        if record.kind == Kind::Named {
            record.kind = Kind::Gone;
        }
        ended.push(scope);
    }
}
