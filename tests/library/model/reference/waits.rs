//! What each step of a script waits for.

use super::{Event, Model, Parent, Step, Work};

const FRAMES: usize = 0;
const SCALED: usize = 1;
const UNSCALED: usize = 2;

/// When a coroutine resumes, unless one that it awaits ends first.
#[derive(Clone, Copy, PartialEq)]
pub enum Due {
    Never,
    NextTick,
    /// A clock of its scope, and the time on it.
    At(usize, u64),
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
            if let Work::Script(_) = me.work {
                self.events.push(Event::Stepped { coroutine: me.script_runner, step: me.next_step });
            }
            me.next_step += 1;
            let child = |model: &mut Self, script| model.start(Parent::Coroutine(id), Work::Script(script));
            match step {
                Step::Do(op) => self.apply(op),
                Step::OnDrop(op) => me.on_drop.push(op),
                Step::Frames(0) | Step::Seconds(0) | Step::Unscaled(0) => return Some(Due::NextTick),
                Step::Frames(count) => return Some(self.after(id, FRAMES, count)),
                Step::Seconds(units) => return Some(self.after(id, SCALED, units)),
                Step::Unscaled(units) => return Some(self.after(id, UNSCALED, units)),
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
                    self.coroutines[id].rival = self.after(id, SCALED, units);
                }
            }
        }
    }

    fn after(&self, id: usize, clock: usize, length: u32) -> Due {
        Due::At(clock, self.scopes[self.coroutines[id].scope].clocks[clock] + u64::from(length))
    }

    pub(super) fn has_come(&self, id: usize, due: Due) -> bool {
        match due {
            Due::At(clock, time) => time <= self.scopes[self.coroutines[id].scope].clocks[clock],
            due => due == Due::NextTick,
        }
    }

    /// Checks a wait that may pass with no yield.
    fn still_waits(&mut self, id: usize, step: Step) -> Option<Due> {
        let me = &mut self.coroutines[id];
        let (alive, rival) = (me.alive, me.rival);
        match step {
            Step::UntilFrameDivisibleBy(divisor) if !alive || !self.frame.is_multiple_of(divisor) => {
                Some(Due::NextTick)
            }
            Step::Receive if !alive || me.received == self.sent => Some(Due::Event),
            Step::Receive => {
                me.received += 1;
                self.events.push(Event::Received(me.received));
                None
            }
            Step::AwaitChild(_) | Step::AwaitDetached(_) | Step::Race(..) => self.race(id, Due::Never, false),
            Step::RaceChildWithSeconds(..) => self.race(id, rival, self.has_come(id, rival)),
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
        let Some(place) = ended.or(rival_is_ready.then_some(1)).filter(|_| alive) else { return Some(rival) };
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
