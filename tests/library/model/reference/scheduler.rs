//! The scheduler's rules. A coroutine's number is its place in the order of starting.

use super::{Event, Model, Op, Step};

#[derive(Clone, Copy, PartialEq)]
pub enum Parent {
    None,
    Coroutine(usize),
    Owner(usize),
}

#[derive(Clone, Copy)]
pub enum Work {
    Script(usize),
    Delay { life: usize, units: u32 },
}

#[derive(Clone, PartialEq)]
enum Due {
    /// It is running, or about to.
    Now,
    Frame(u64),
    Scaled(u64),
    Unscaled(u64),
    Signal,
    Ends(Vec<usize>),
}

pub struct Coroutine {
    pub alive: bool,
    parent: Parent,
    work: Work,
    script_runner: usize,
    steps: Vec<Step>,
    next_step: usize,
    awaits: Vec<usize>,
    due: Due,
    running: bool,
    finished: bool,
    on_drop: Vec<Op>,
}

impl Model {
    pub(super) fn start_for(&mut self, life: usize, script: usize) {
        if self.live.contains(&life) {
            self.start(Parent::Owner(life), Work::Script(script));
        }
    }

    pub(super) fn start(&mut self, parent: Parent, work: Work) -> usize {
        let (id, script_runner) = (self.coroutines.len(), self.script_runners.len());
        let steps = match work {
            Work::Delay { units, .. } => vec![Step::Seconds(units)],
            Work::Script(script) => {
                self.script_runners.push(id);
                if self.burn_fuel() { self.scripts[script].clone() } else { Vec::new() }
            }
        };
        let orphan = matches!(parent, Parent::Coroutine(parent) if !self.coroutines[parent].alive);
        self.coroutines.push(Coroutine {
            alive: true,
            parent,
            work,
            script_runner,
            steps,
            next_step: 0,
            awaits: Vec::new(),
            due: Due::Now,
            running: false,
            finished: false,
            on_drop: Vec::new(),
        });
        self.poll(id, orphan);
        id
    }

    pub(super) fn tick(&mut self, units: u64) {
        self.frame += 1;
        self.unscaled += units;
        self.scaled += units * self.scale;
        (self.before_tick, self.resumed) = (self.coroutines.len(), 0);
        let is_due = |id: &usize| match self.coroutines[*id].due {
            Due::Frame(frame) => frame <= self.frame,
            Due::Scaled(time) => time <= self.scaled,
            Due::Unscaled(time) => time <= self.unscaled,
            _ => false,
        };
        for id in (0..self.before_tick).filter(is_due).collect::<Vec<_>>() {
            self.resume(id);
        }
        self.before_tick = 0;
    }

    /// Resumes a coroutine, and then any awaiters that it woke.
    fn resume(&mut self, id: usize) {
        if self.coroutines[id].alive {
            self.resumed += 1;
            self.poll(id, false);
            self.awaiters.sort_unstable();
            std::mem::take(&mut self.awaiters).into_iter().for_each(|awaiter| self.resume(awaiter));
        }
    }

    fn poll(&mut self, id: usize, orphan: bool) {
        (self.coroutines[id].running, self.coroutines[id].due) = (true, Due::Now);
        let due = self.run_to_a_wait(id);
        if due.is_none() {
            if let Work::Delay { life, .. } = self.coroutines[id].work {
                self.release(vec![life]);
            }
            self.drop_locals(id);
            self.coroutines[id].finished = self.coroutines[id].alive;
        }
        match due {
            Some(due) if self.coroutines[id].alive && !orphan => self.coroutines[id].due = due,
            _ => {
                self.stop(id);
                due.into_iter().for_each(|_| self.drop_locals(id));
            }
        }
        self.coroutines[id].running = false;
    }

    /// `None` means that the script is over.
    fn run_to_a_wait(&mut self, id: usize) -> Option<Due> {
        loop {
            let me = &self.coroutines[id];
            if let Some(due) =
                me.next_step.checked_sub(1).and_then(|last| self.still_waits(id, self.coroutines[id].steps[last]))
            {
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
                Step::Frames(0) | Step::Seconds(0) | Step::Unscaled(0) => return Some(Due::Frame(self.frame + 1)),
                Step::Frames(count) => return Some(Due::Frame(self.frame + u64::from(count))),
                Step::Seconds(units) => return Some(Due::Scaled(self.scaled + u64::from(units))),
                Step::Unscaled(units) => return Some(Due::Unscaled(self.unscaled + u64::from(units))),
                Step::Signal => return Some(Due::Signal),
                Step::UntilFrameDivisibleBy(_) => {}
                Step::Child(script) => _ = child(self, script),
                Step::AwaitChild(script) => self.coroutines[id].awaits = vec![child(self, script)],
                Step::AwaitDetached(script) => {
                    self.coroutines[id].awaits = vec![self.start(Parent::None, Work::Script(script))]
                }
                Step::Race(a, b) => self.coroutines[id].awaits = vec![child(self, a), child(self, b)],
            }
        }
    }

    /// Checks a wait that may pass with no yield.
    fn still_waits(&mut self, id: usize, step: Step) -> Option<Due> {
        let (alive, awaits) = (self.coroutines[id].alive, self.coroutines[id].awaits.clone());
        match step {
            Step::UntilFrameDivisibleBy(divisor) if !alive || !self.frame.is_multiple_of(divisor) => {
                Some(Due::Frame(self.frame + 1))
            }
            Step::AwaitChild(_) | Step::AwaitDetached(_) | Step::Race(..) => {
                let Some(place) = awaits.iter().position(|&other| alive && !self.coroutines[other].alive) else {
                    return Some(Due::Ends(awaits));
                };
                awaits.iter().for_each(|&other| _ = self.stop(other));
                self.events.push(Event::Awaited { place, finished: self.coroutines[awaits[place]].finished });
                None
            }
            _ => None,
        }
    }

    pub(super) fn raise(&mut self) {
        for coroutine in self.coroutines.iter_mut().filter(|coroutine| coroutine.due == Due::Signal) {
            coroutine.due = Due::Frame(self.frame + 1);
        }
    }

    pub(super) fn stop(&mut self, id: usize) -> bool {
        let was_alive = self.coroutines[id].alive;
        self.end(id);
        self.drop_ended();
        was_alive
    }

    pub(super) fn stop_all(&mut self) {
        (0..self.coroutines.len()).for_each(|id| self.end(id));
        self.drop_ended();
    }

    pub(super) fn stop_owned(&mut self, life: usize) {
        self.end_children(Parent::Owner(life));
        self.drop_ended();
    }

    /// Ends the children of `parent`, the latest started first.
    fn end_children(&mut self, parent: Parent) {
        for id in (0..self.coroutines.len()).rev() {
            if self.coroutines[id].parent == parent {
                self.end(id);
            }
        }
    }

    fn end(&mut self, id: usize) {
        if !self.coroutines[id].alive {
            return;
        }
        self.end_children(Parent::Coroutine(id));
        self.coroutines[id].alive = false;
        if !self.coroutines[id].running {
            self.pending_drop.push_back(id);
        }
        for (other, coroutine) in self.coroutines.iter_mut().enumerate() {
            if matches!(&coroutine.due, Due::Ends(awaited) if awaited.contains(&id)) {
                coroutine.due = Due::Frame(self.frame + 1);
                self.awaiters.extend((other < self.before_tick).then_some(other));
            }
        }
    }

    fn drop_ended(&mut self) {
        if !std::mem::replace(&mut self.dropping, true) {
            while let Some(id) = self.pending_drop.pop_front() {
                self.drop_locals(id);
            }
            self.dropping = false;
        }
    }

    fn drop_locals(&mut self, id: usize) {
        if let Work::Script(_) = self.coroutines[id].work {
            self.events.push(Event::Dropped { coroutine: self.coroutines[id].script_runner });
            self.coroutines[id].on_drop.clone().into_iter().for_each(|op| self.apply(op));
        }
    }
}
