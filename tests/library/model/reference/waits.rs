//! What each step of a script waits for.

use super::{Event, Model, Parent, Step, Work};

const FRAMES: usize = 0;
pub const SCALED: usize = 1;
const UNSCALED: usize = 2;

/// When a coroutine resumes, unless one that it awaits ends first.
#[derive(Clone, Copy, PartialEq)]
pub enum Due {
    Never,
    NextTick,
    /// A clock of its scope, and the time on it.
    At(usize, f64),
    Event,
}

impl Model {
    /// `None` means that the script is over.
    pub(super) fn run_to_a_wait(&mut self, id: usize) -> Option<Due> {
        loop {
            let last = self.coroutines[id].next_step.checked_sub(1);
            if let Some(due) = last.and_then(|last| self.still_waits(id, self.coroutines[id].steps[last])) {
                return Some(due);
            }
            let me = &mut self.coroutines[id];
            let step = *me.steps.get(me.next_step)?;
            if !matches!(me.work, Work::Delay { .. }) {
                self.events.push(Event::Stepped { coroutine: me.script_runner, step: me.next_step });
            }
            (me.next_step, me.awaited) = (me.next_step + 1, false);
            let child = |model: &mut Self, script| model.start(Parent::Coroutine(id), Work::Script(script));
            match step {
                Step::Do(op) => self.apply(op),
                Step::OnDrop(op) => me.on_drop.push(op),
                Step::Frames(0) | Step::Seconds(0) | Step::Unscaled(0) | Step::Tween(0) => return Some(Due::NextTick),
                Step::Frames(count) => return Some(self.after(id, FRAMES, count)),
                Step::Seconds(units) => return Some(self.after(id, SCALED, units)),
                Step::Unscaled(units) => return Some(self.after(id, UNSCALED, units)),
                Step::Tween(units) => {
                    self.after(id, SCALED, units);
                    return Some(Due::NextTick);
                }
                Step::UntilFrameDivisibleBy(_) | Step::Receive => {}
                Step::Child(script) => _ = child(self, script),
                Step::AwaitChild(script) | Step::RaceChildWithCondition(script, _) => {
                    self.coroutines[id].awaits = vec![child(self, script)];
                }
                Step::AwaitDetached(script) => {
                    self.coroutines[id].awaits = vec![self.start(Parent::Scope(0), Work::Script(script))];
                }
                Step::Race(a, b) => self.coroutines[id].awaits = vec![child(self, a), child(self, b)],
                Step::RaceChildWithSeconds(script, units) => {
                    self.coroutines[id].awaits = vec![child(self, script)];
                    self.after(id, SCALED, units);
                }
            }
        }
    }

    fn tick_length(&self, id: usize, clock: usize) -> f64 {
        self.steps[clock] * self.rate(self.coroutines[id].scope, clock)
    }

    /// Begins a timed wait.
    fn after(&mut self, id: usize, clock: usize, length: u32) -> Due {
        let carried = if clock == FRAMES { 0.0 } else { self.carry * self.tick_length(id, clock) };
        let began = (self.scopes[self.coroutines[id].scope].clocks[clock] - carried).max(0.0);
        self.coroutines[id].rival = Due::At(clock, began + f64::from(length));
        self.coroutines[id].rival
    }

    fn carry_over(&mut self, id: usize) {
        let Due::At(clock, time) = self.coroutines[id].rival else { unreachable!() };
        let (late, tick) = (self.scopes[self.coroutines[id].scope].clocks[clock] - time, self.tick_length(id, clock));
        self.carry = if tick > 0.0 { (late / tick).min(self.carry_limit) } else { 0.0 };
    }

    pub(super) fn has_come(&self, id: usize, due: Due) -> bool {
        match due {
            Due::At(clock, time) => time <= self.scopes[self.coroutines[id].scope].clocks[clock],
            due => due == Due::NextTick,
        }
    }

    /// Checks a wait that may pass with no yield.
    fn still_waits(&mut self, id: usize, step: Step) -> Option<Due> {
        let (alive, rival, received) =
            (self.coroutines[id].alive, self.coroutines[id].rival, self.coroutines[id].received);
        match step {
            Step::UntilFrameDivisibleBy(divisor) if !alive || !self.frame.is_multiple_of(divisor) => {
                Some(Due::NextTick)
            }
            Step::Tween(1..) if !self.has_come(id, rival) => Some(Due::NextTick),
            Step::Seconds(1..) | Step::Unscaled(1..) | Step::Tween(1..) => {
                self.carry_over(id);
                None
            }
            Step::Receive if !alive || received == self.sent => Some(Due::Event),
            Step::Receive => {
                self.coroutines[id].received += 1;
                self.events.push(Event::Received(received + 1));
                None
            }
            Step::AwaitChild(_) | Step::AwaitDetached(_) | Step::Race(..) => self.race(id, Due::Never, false),
            Step::RaceChildWithSeconds(..) => {
                self.race(id, rival, self.coroutines[id].awaited && self.has_come(id, rival))
            }
            Step::RaceChildWithCondition(_, divisor) => {
                self.race(id, Due::NextTick, self.frame.is_multiple_of(divisor))
            }
            _ => None,
        }
    }

    /// Races the awaited coroutines with each other, and with a rival wait that comes after them.
    fn race(&mut self, id: usize, rival: Due, rival_is_ready: bool) -> Option<Due> {
        let (alive, awaits) = (self.coroutines[id].alive, self.coroutines[id].awaits.clone());
        let ended = awaits.iter().position(|&other| !self.coroutines[other].alive);
        let Some(place) = ended.or(rival_is_ready.then_some(1)).filter(|_| alive) else {
            self.coroutines[id].awaited = true;
            return Some(rival);
        };
        match ended.map(|place| &self.coroutines[awaits[place]]) {
            Some(winner) if winner.finished && winner.finish.0 == self.frame && self.coroutines[id].awaited => {
                self.carry = winner.finish.1;
            }
            None if matches!(rival, Due::At(..)) => self.carry_over(id),
            _ => {}
        }
        self.coroutines[id].awaits.clear();
        awaits.iter().for_each(|&other| _ = self.stop(other));
        let finished = ended.is_some_and(|place| self.coroutines[awaits[place]].finished);
        self.events.push(Event::Awaited { place, finished });
        None
    }

    pub(super) fn send(&mut self) {
        self.sent += 1;
        for coroutine in self.coroutines.iter_mut().filter(|coroutine| coroutine.due == Due::Event) {
            coroutine.due = Due::NextTick;
        }
    }
}
