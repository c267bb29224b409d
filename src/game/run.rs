//! A run: the rules, the script handed to them, who plays, and the log of what they pressed.

use super::bot::{Bot, BotKind};
use super::content::{CLAWS, Start, VentRate, aquarium};
use super::sim::{AttackOutcome, Claw, Difficulty, Input, Outcome, PoolConfig, Setup, Sim};

#[derive(Clone, Debug, PartialEq)]
pub struct RunOptions {
    pub seed: u64,
    pub difficulty: Difficulty,
    pub claw: &'static Claw,
    pub start: Start,
    pub bot: Option<BotKind>,
    pub invincible: bool,
    /// `None` is the start's own.
    pub shot_level: Option<u8>,
    /// The player has made a real chain before, so the first lesson doesn't repeat.
    pub snap_learnt: bool,
    pub pools: PoolConfig,
}

impl RunOptions {
    /// Seed 1, on normal, from the first stage, played by a person.
    pub fn new(pools: PoolConfig) -> Self {
        Self {
            seed: 1,
            difficulty: Difficulty::default(),
            claw: CLAWS[0],
            start: Start::default(),
            bot: None,
            invincible: false,
            shot_level: None,
            snap_learnt: false,
            pools,
        }
    }

    pub fn has_unusual_shot_level(&self) -> bool {
        self.shot_level.is_some_and(|level| level != self.start.shot_level())
    }

    /// The simulation before its first tick.
    pub fn simulation(&self) -> Sim {
        let start = self.start;
        Sim::new(self.setup(), move |run| start.play(run))
    }

    fn setup(&self) -> Setup {
        let &Self { seed, difficulty, claw, start, invincible, snap_learnt, pools, .. } = self;
        let (shot_level, pools) = (self.shot_level.unwrap_or(start.shot_level()), pools.on(difficulty));
        Setup { seed, difficulty, claw, place: start.place(), shot_level, invincible, snap_learnt, pools }
    }
}

pub struct Run {
    options: RunOptions,
    sim: Sim,
    bot: Option<Bot>,
    /// One input for each tick played.
    log: Option<Vec<Input>>,
    rewound: bool,
}

impl Run {
    pub fn new(options: RunOptions) -> Self {
        Self { log: Some(Vec::new()), ..Self::unrecorded(options) }
    }

    /// A run that keeps no log, so its memory doesn't grow, and it can't be rewound or watched again.
    pub fn unrecorded(options: RunOptions) -> Self {
        Self::of(options.simulation(), options)
    }

    /// An unrecorded visit to the Aquarium, whose vent follows `rate`.
    pub fn aquarium(options: RunOptions, rate: VentRate) -> Self {
        let options = RunOptions { start: Start::Aquarium, ..options };
        Self::of(Sim::new(options.setup(), |tank| aquarium(tank, rate)), options)
    }

    fn of(sim: Sim, options: RunOptions) -> Self {
        let bot = options.bot.map(|kind| Bot::new(kind, options.seed, options.claw));
        Self { sim, options, bot, log: None, rewound: false }
    }

    /// Plays one tick. A bot's input replaces the one given.
    pub fn tick(&mut self, input: Input) {
        let input = self.bot.as_mut().map_or(input, |bot| bot.play(&self.sim));
        if let Some(log) = self.log.as_mut().filter(|_| self.sim.outcome() == Outcome::Running) {
            log.push(input);
        }
        self.sim.tick(input);
    }

    /// Lets the bot play, or nobody, until this tick or the run's end.
    pub fn play_until(&mut self, tick: u64) {
        while self.sim.ticks() < tick && self.sim.outcome() == Outcome::Running {
            self.tick(Input::default());
        }
    }

    pub fn sim(&self) -> &Sim {
        &self.sim
    }

    /// Changes made through this are not in the log.
    pub fn sim_mut(&mut self) -> &mut Sim {
        &mut self.sim
    }

    pub fn options(&self) -> &RunOptions {
        &self.options
    }

    pub fn log(&self) -> &[Input] {
        self.log.as_deref().unwrap_or_default()
    }

    pub fn rewound(&self) -> bool {
        self.rewound
    }

    /// Whether an attack has ended, and what follows from that is still to be paid: its last bubbles and its bonuses,
    /// and after a stage's last attack, the stage's bonus and perhaps the win. Nothing can hurt meanwhile.
    pub fn is_paying_out(&self) -> bool {
        let sim = &self.sim;
        let ended = sim.attacks().last().filter(|attack| attack.outcome != AttackOutcome::Unfinished);
        let Some(ended) = ended.filter(|_| sim.outcome() == Outcome::Running) else { return false };
        let ends_its_stage = || {
            let last = Start::attacks().filter(|start| start.place() == sim.water().place).last();
            last.is_some_and(|last| last.to_string() == ended.start_name())
        };
        match self.options.start {
            Start::Attack(_) => true,
            Start::Story(_) | Start::Stage(_) => sim.is_collecting() || ends_its_stage(),
            Start::Riptide | Start::Aquarium => sim.is_collecting(),
        }
    }

    /// This run as it will be once it has paid out, if nothing more is pressed. It is played again from the log.
    pub fn paid_out(&self) -> Self {
        let mut replay = self.replay();
        replay.seek(u64::MAX, u32::MAX);
        let mut run = Self { rewound: self.rewound, ..replay.into_run() };
        while run.is_paying_out() {
            run.tick(Input::default());
        }
        run
    }

    /// Goes back to an earlier tick. Coroutines can't be copied, so it plays the log again from the start.
    pub fn rewind_to(&mut self, tick: u64) {
        let mut replay = self.replay();
        replay.seek(tick, u32::MAX);
        *self = replay.into_run();
    }

    /// A new run from the start of the stage that this one reached.
    pub fn continued(&self) -> Self {
        let start = match self.options.start {
            Start::Story(_) => Start::Story(self.sim.water().place),
            other => other,
        };
        Self::new(RunOptions { start, ..self.options.clone() })
    }

    /// The run so far, at its first tick.
    pub fn replay(&self) -> Replay {
        Replay::new(self.options.clone(), self.log())
    }
}

/// A run played again from its log.
pub struct Replay {
    options: RunOptions,
    sim: Sim,
    log: std::rc::Rc<[Input]>,
}

impl Replay {
    /// `log` must not outlast the run.
    pub fn new(options: RunOptions, log: &[Input]) -> Self {
        Self { sim: options.simulation(), options, log: log.into() }
    }

    pub fn sim(&self) -> &Sim {
        &self.sim
    }

    pub fn options(&self) -> &RunOptions {
        &self.options
    }

    /// In ticks.
    pub fn length(&self) -> u64 {
        self.log.len() as u64
    }

    /// Plays one tick, or returns false at the end.
    pub fn step(&mut self) -> bool {
        self.log.get(self.sim.ticks() as usize).map(|&input| self.sim.tick(input)).is_some()
    }

    /// A second replay of the same run, at its first tick.
    pub fn restarted(&self) -> Self {
        Self { options: self.options.clone(), sim: self.options.simulation(), log: self.log.clone() }
    }

    /// Plays at most `max_ticks` towards a tick, from the start if it lies behind. Returns whether it is there.
    pub fn seek(&mut self, target: u64, max_ticks: u32) -> bool {
        let target = target.min(self.length());
        if target < self.sim.ticks() {
            *self = self.restarted();
        }
        for _ in 0..(target - self.sim.ticks()).min(max_ticks.into()) {
            self.step();
        }
        self.sim.ticks() == target
    }

    /// Plays on from here, forgetting what came after.
    pub fn into_run(self) -> Run {
        let log = self.log[..self.sim.ticks() as usize].to_vec();
        let bot = self.options.bot.map(|kind| Bot::new(kind, self.options.seed, self.options.claw));
        Run { options: self.options, sim: self.sim, bot, log: Some(log), rewound: true }
    }
}
