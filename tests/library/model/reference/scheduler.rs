//! The scheduler's rules. A coroutine's number is its place in the order of starting.

use super::waits::Due;
use super::{Event, Model, Op, Step};

#[derive(Clone, Copy, PartialEq)]
pub enum Parent {
    Coroutine(usize),
    Scope(usize),
}

#[derive(Clone, Copy)]
pub enum Work {
    Script(usize),
    /// A script that `restart_in` started, and so would stop.
    Restarted(usize),
    Delay {
        life: usize,
        units: u32,
    },
}

pub struct Coroutine {
    pub alive: bool,
    parent: Parent,
    pub scope: usize,
    pub work: Work,
    pub script_runner: usize,
    pub steps: Vec<Step>,
    pub next_step: usize,
    pub awaits: Vec<usize>,
    /// Whether it has had to wait for those.
    pub awaited: bool,
    /// When its latest timed wait or tween should end.
    pub rival: Due,
    /// The frame in which it returned, and its carry then.
    pub finish: (u64, f64),
    /// The latest value that it has read, or that was sent before it started.
    pub received: u32,
    pub due: Due,
    /// Whether it is still to resume at its place in this tick.
    has_turn: bool,
    /// Whether one that it awaits has ended since its last poll.
    woken: bool,
    running: bool,
    returned: bool,
    pub finished: bool,
    dropped: bool,
    pub on_drop: Vec<Op>,
}

impl Model {
    pub(super) fn start_for(&mut self, life: usize, script: usize) {
        self.end_lost_scopes();
        if self.live.contains(&life) {
            self.start(Parent::Scope(self.lives[life].scope), Work::Script(script));
        }
    }

    pub(super) fn start(&mut self, parent: Parent, work: Work) -> usize {
        let (id, script_runner) = (self.coroutines.len(), self.script_runners.len());
        let steps = match work {
            Work::Delay { units, .. } => vec![Step::Seconds(units)],
            Work::Script(script) | Work::Restarted(script) => {
                self.script_runners.push(id);
                if self.burn_fuel() { self.scripts[script].clone() } else { Vec::new() }
            }
        };
        let (parent, scope, orphan) = match parent {
            Parent::Scope(scope) => (parent, scope, false),
            Parent::Coroutine(id) if self.coroutines[id].alive => (parent, self.coroutines[id].scope, false),
            Parent::Coroutine(_) => (Parent::Scope(0), 0, true),
        };
        self.coroutines.push(Coroutine {
            alive: true,
            parent,
            scope,
            work,
            script_runner,
            steps,
            next_step: 0,
            awaits: Vec::new(),
            awaited: false,
            rival: Due::Never,
            finish: (0, 0.0),
            received: self.sent,
            due: Due::Never,
            has_turn: false,
            woken: false,
            running: false,
            returned: false,
            finished: false,
            dropped: false,
            on_drop: Vec::new(),
        });
        let carry = self.carry;
        self.carry = if matches!(parent, Parent::Coroutine(_)) { carry } else { 0.0 };
        self.poll(id, orphan);
        self.carry = carry;
        id
    }

    pub(super) fn tick(&mut self, units: f64) {
        self.frame += 1;
        self.advance_clocks(units);
        (self.before_tick, self.resumed) = (self.coroutines.len(), 0);
        for id in 0..self.before_tick {
            let Coroutine { alive, due, scope, .. } = self.coroutines[id];
            self.coroutines[id].has_turn = alive && self.has_come(id, due) && !self.is_paused(scope);
        }
        self.end_stuns_and_slows();
        self.follow_up();
        for id in 0..self.before_tick {
            if self.coroutines[id].has_turn {
                self.resume(id);
            }
        }
        self.before_tick = 0;
    }

    fn resume(&mut self, id: usize) {
        (self.coroutines[id].has_turn, self.coroutines[id].due) = (false, Due::NextTick);
        if self.coroutines[id].alive && !self.is_paused(self.coroutines[id].scope) {
            self.resumed += 1;
            if let Work::Delay { life, .. } = self.coroutines[id].work {
                self.end(id);
                self.release(vec![life]);
            } else {
                self.carry = 0.0;
                self.poll(id, false);
            }
            self.follow_up();
        }
    }

    /// Resumes the awaiters that have just been woken.
    fn follow_up(&mut self) {
        self.end_lost_scopes();
        self.awaiters.sort_unstable();
        std::mem::take(&mut self.awaiters).into_iter().for_each(|awaiter| self.resume(awaiter));
    }

    fn poll(&mut self, id: usize, orphan: bool) {
        (self.coroutines[id].running, self.coroutines[id].due) = (true, Due::Never);
        self.coroutines[id].woken = false;
        let due = self.run_to_a_wait(id);
        if due.is_none() {
            // Returning drops the locals, before the scheduler knows anything.
            self.drop_locals(id);
            self.coroutines[id].returned = true;
            self.coroutines[id].finish = (self.frame, self.carry);
            self.coroutines[id].finished = self.coroutines[id].alive;
        }
        match due {
            Some(due) if self.coroutines[id].alive && !orphan => {
                (self.coroutines[id].running, self.coroutines[id].due) = (false, due);
            }
            _ => {
                self.end(id);
                self.coroutines[id].running = false;
                self.pending_drop.extend(self.can_drop(id).then_some(id));
                self.drop_ended();
            }
        }
    }

    pub(super) fn stop(&mut self, id: usize) -> bool {
        let was_alive = self.coroutines[id].alive;
        self.end(id);
        self.drop_ended();
        was_alive
    }

    pub(super) fn stop_scripts(&mut self) {
        self.script_runners.clone().into_iter().for_each(|id| self.end(id));
        self.drop_ended();
    }

    /// An object's pending delay, and the time left.
    pub(super) fn delay_of(&self, life: usize) -> Option<(usize, f64)> {
        let is_its = |it: &Coroutine| it.alive && matches!(it.work, Work::Delay { life: its, .. } if its == life);
        let id = self.coroutines.iter().position(is_its).filter(|_| self.live.contains(&life))?;
        let Due::At(clock, time) = self.coroutines[id].rival else { unreachable!() };
        Some((id, (time - self.scopes[self.coroutines[id].scope].clocks[clock]).max(0.0)))
    }

    pub(super) fn stop_restarted(&mut self, scope: usize) {
        for id in (0..self.coroutines.len()).rev() {
            if self.coroutines[id].parent == Parent::Scope(scope)
                && matches!(self.coroutines[id].work, Work::Restarted(_))
            {
                self.end(id);
            }
        }
        self.drop_ended();
    }

    /// Ends the children of `parent`, the latest started first.
    pub(super) fn end_children(&mut self, parent: Parent, spare_delays: bool) {
        for id in (0..self.coroutines.len()).rev() {
            let spared = spare_delays && matches!(self.coroutines[id].work, Work::Delay { .. });
            if self.coroutines[id].parent == parent && !spared {
                self.end(id);
            }
        }
    }

    fn end(&mut self, id: usize) {
        if !self.coroutines[id].alive {
            return;
        }
        self.end_children(Parent::Coroutine(id), false);
        self.coroutines[id].alive = false;
        if !matches!(self.coroutines[id].work, Work::Delay { .. }) && self.can_drop(id) {
            self.pending_drop.push_back(id);
        }
        for (other, coroutine) in self.coroutines.iter_mut().enumerate() {
            if !coroutine.running && coroutine.awaits.contains(&id) && !std::mem::replace(&mut coroutine.woken, true) {
                coroutine.due = Due::NextTick;
                self.awaiters.extend((other < self.before_tick).then_some(other));
            }
        }
    }

    /// Whether a coroutine has ended, has left the stack, and has no child left to drop first.
    fn can_drop(&self, id: usize) -> bool {
        let mut children = self.coroutines.iter().filter(|other| other.parent == Parent::Coroutine(id));
        !self.coroutines[id].alive && !self.coroutines[id].running && children.all(|child| child.dropped)
    }

    pub(super) fn drop_ended(&mut self) {
        if !std::mem::replace(&mut self.dropping, true) {
            while let Some(id) = self.pending_drop.pop_front() {
                if !self.coroutines[id].returned {
                    self.drop_locals(id);
                }
                self.coroutines[id].dropped = true;
                if let Parent::Coroutine(parent) = self.coroutines[id].parent
                    && self.can_drop(parent)
                {
                    self.pending_drop.push_front(parent);
                }
            }
            self.dropping = false;
        }
    }

    fn drop_locals(&mut self, id: usize) {
        self.events.push(Event::Dropped { coroutine: self.coroutines[id].script_runner });
        self.coroutines[id].on_drop.clone().into_iter().for_each(|op| self.apply(op));
    }
}
