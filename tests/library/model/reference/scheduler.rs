//! The scheduler's rules. A coroutine's number is its place in the order of starting.

use super::{Event, Model, Op, Step};

#[derive(Clone, Copy, PartialEq)]
pub enum Bond {
    None,
    Parent(usize),
    Owner(usize),
}

#[derive(Clone, Copy)]
pub enum Work {
    Script(usize),
    Delay { life: usize, beats: u32 },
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
    bond: Bond,
    work: Work,
    performer: usize,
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
            self.start(Bond::Owner(life), Work::Script(script));
        }
    }

    pub(super) fn start(&mut self, bond: Bond, work: Work) -> usize {
        let (id, performer) = (self.coroutines.len(), self.performers.len());
        let steps = match work {
            Work::Delay { beats, .. } => vec![Step::Seconds(beats)],
            Work::Script(script) => {
                self.performers.push(id);
                if self.burn_fuel() { self.scripts[script].clone() } else { Vec::new() }
            }
        };
        let orphan = matches!(bond, Bond::Parent(parent) if !self.coroutines[parent].alive);
        self.coroutines.push(Coroutine {
            alive: true,
            bond,
            work,
            performer,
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

    pub(super) fn tick(&mut self, beats: u64) {
        self.frame += 1;
        self.unscaled += beats;
        self.scaled += beats * self.scale;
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

    /// Resumes a coroutine, and directly after it, whoever that woke.
    fn resume(&mut self, id: usize) {
        if self.coroutines[id].alive {
            self.resumed += 1;
            self.poll(id, false);
            self.ready.sort_unstable();
            std::mem::take(&mut self.ready).into_iter().for_each(|awaiter| self.resume(awaiter));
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
                self.events.push(Event::Stepped { coroutine: me.performer, step: me.next_step });
            }
            me.next_step += 1;
            let child = |model: &mut Self, script| model.start(Bond::Parent(id), Work::Script(script));
            match step {
                Step::Do(op) => self.apply(op),
                Step::OnDrop(op) => me.on_drop.push(op),
                Step::Frames(0) | Step::Seconds(0) | Step::Unscaled(0) => return Some(Due::Frame(self.frame + 1)),
                Step::Frames(count) => return Some(Due::Frame(self.frame + u64::from(count))),
                Step::Seconds(beats) => return Some(Due::Scaled(self.scaled + u64::from(beats))),
                Step::Unscaled(beats) => return Some(Due::Unscaled(self.unscaled + u64::from(beats))),
                Step::Signal => return Some(Due::Signal),
                Step::UntilFrameDivisibleBy(_) => {}
                Step::Child(script) => _ = child(self, script),
                Step::AwaitChild(script) => self.coroutines[id].awaits = vec![child(self, script)],
                Step::AwaitDetached(script) => {
                    self.coroutines[id].awaits = vec![self.start(Bond::None, Work::Script(script))]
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
        self.bury();
        was_alive
    }

    pub(super) fn stop_all(&mut self) {
        (0..self.coroutines.len()).for_each(|id| self.end(id));
        self.bury();
    }

    pub(super) fn stop_owned(&mut self, life: usize) {
        self.end_bound(Bond::Owner(life));
        self.bury();
    }

    /// The youngest first.
    fn end_bound(&mut self, bond: Bond) {
        for id in (0..self.coroutines.len()).rev() {
            if self.coroutines[id].bond == bond {
                self.end(id);
            }
        }
    }

    fn end(&mut self, id: usize) {
        if !self.coroutines[id].alive {
            return;
        }
        self.end_bound(Bond::Parent(id));
        self.coroutines[id].alive = false;
        if !self.coroutines[id].running {
            self.graves.push_back(id);
        }
        for (other, coroutine) in self.coroutines.iter_mut().enumerate() {
            if matches!(&coroutine.due, Due::Ends(awaited) if awaited.contains(&id)) {
                coroutine.due = Due::Frame(self.frame + 1);
                self.ready.extend((other < self.before_tick).then_some(other));
            }
        }
    }

    fn bury(&mut self) {
        if !std::mem::replace(&mut self.burying, true) {
            while let Some(id) = self.graves.pop_front() {
                self.drop_locals(id);
            }
            self.burying = false;
        }
    }

    fn drop_locals(&mut self, id: usize) {
        if let Work::Script(_) = self.coroutines[id].work {
            self.events.push(Event::Dropped { coroutine: self.coroutines[id].performer });
            self.coroutines[id].on_drop.clone().into_iter().for_each(|op| self.apply(op));
        }
    }
}
