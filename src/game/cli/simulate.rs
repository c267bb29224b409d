//! `tidepool simulate`: a run with no window, and its report.

use std::fmt::Write;

use serde::{Serialize, Serializer};

use super::arguments::Simulate;
use super::output::{Failure, cannot_write, check_recordable, json_line};
use crate::KeyStats;
use crate::game::bot::BotKind;
use crate::game::earnings::Aid;
use crate::game::platform;
use crate::game::replay::{Handling, Recording};
use crate::game::run::{Run, RunOptions};
use crate::game::sim::{AttackResult, Outcome, PoolKey, Sim};
use crate::game::store::pools;

/// Scripts read these fields: add to them, but never rename or remove one.
#[derive(Serialize)]
struct Summary {
    seed: u64,
    ticks: u64,
    outcome: &'static str,
    score: u64,
    hits: u32,
    checksum: String,
    start: String,
    difficulty: &'static str,
    claw: &'static str,
    bot: Option<&'static str>,
    aids: Vec<&'static str>,
    best_chain: u32,
    grazes: u32,
    snaps: u32,
    tide: Option<u32>,
    attacks: Vec<Attack>,
    #[serde(serialize_with = "as_object")]
    pools: [(&'static str, Counts); PoolKey::ALL.len()],
    coroutines: Coroutines,
}

#[derive(Serialize)]
struct Attack {
    name: String,
    outcome: &'static str,
    ticks: u32,
    score: u64,
    hits: u32,
    best_chain: u32,
    medal: &'static str,
}

impl Attack {
    fn of(result: &AttackResult) -> Self {
        let AttackResult { outcome, ticks, score, hits, best_chain, .. } = *result;
        let (name, outcome, medal) = (result.start_name(), outcome.name(), result.medal().name());
        Self { name, outcome, ticks, score, hits, best_chain, medal }
    }
}

#[derive(Serialize)]
struct Counts {
    live: usize,
    idle: usize,
    peak: usize,
    taken: u64,
    reused: u64,
    created: u64,
    grown: u64,
    refused: u64,
    recycled: u64,
}

#[derive(Serialize)]
struct Coroutines {
    live: usize,
    started: u64,
}

fn as_object<S: Serializer>(pools: &[(&str, Counts)], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map(pools.iter().map(|(key, counts)| (key, counts)))
}

pub fn report(arguments: &Simulate) -> Result<String, Failure> {
    let (options, inputs) = arguments.run.load()?;
    arguments.record.as_deref().map(|path| check_recordable(path, options.start)).transpose()?;
    let handling = Handling { scripted: inputs.is_some(), ..Handling::default() };
    let mut run = if arguments.record.is_some() { Run::new(options) } else { Run::unrecorded(options) };
    while run.sim().ticks() < arguments.ticks && run.sim().outcome() == Outcome::Running {
        run.tick(inputs.as_ref().map(|inputs| inputs.at(run.sim().ticks())).unwrap_or_default());
    }
    if let Some(path) = &arguments.record {
        let file = Recording::of(&run, handling, platform::today()).to_file();
        platform::write_file(path, &file).map_err(|error| cannot_write(path, &error))?;
    }
    if arguments.suggest_pools {
        return Ok(pools::prewarms_as_toml(&run.sim().suggested_pools()));
    }
    summary(run.options(), handling, run.sim(), arguments.json)
}

/// How a run went, as text or as a line of JSON.
pub fn summary(options: &RunOptions, handling: Handling, sim: &Sim, json: bool) -> Result<String, Failure> {
    let summary = Summary::of(options, handling, sim);
    if json { json_line(&summary) } else { Ok(summary.to_text()) }
}

impl Summary {
    fn of(options: &RunOptions, handling: Handling, sim: &Sim) -> Self {
        let (tally, coroutines) = (sim.tally(), sim.runtime().coroutine_stats());
        let counts = |key| {
            let KeyStats { live, idle, peak, taken, reused, created, grown, refused, recycled, .. } =
                sim.pool_stats(key);
            Counts { live, idle, peak, taken, reused, created, grown, refused, recycled }
        };
        Self {
            seed: options.seed,
            ticks: sim.ticks(),
            outcome: sim.outcome().name(),
            score: tally.score,
            hits: tally.hits,
            checksum: format!("{:016x}", sim.checksum()),
            start: options.start.to_string(),
            difficulty: options.difficulty.name(),
            claw: options.claw.name,
            bot: options.bot.map(BotKind::name),
            aids: handling.aids(options, sim).into_iter().map(Aid::name).collect(),
            best_chain: tally.best_chain,
            grazes: tally.grazes,
            snaps: tally.snaps,
            tide: sim.tide(),
            attacks: sim.attacks().iter().map(Attack::of).collect(),
            pools: PoolKey::ALL.map(|key| (key.name(), counts(key))),
            coroutines: Coroutines { live: coroutines.live, started: coroutines.started },
        }
    }

    fn to_text(&self) -> String {
        let Self { seed, ticks, outcome, score, hits, checksum, start, difficulty, best_chain, grazes, snaps, .. } =
            self;
        let person = if self.aids.contains(&Aid::InputsFile.name()) { "inputs file" } else { "a player" };
        let player = self.bot.map_or(person.to_owned(), |bot| format!("{bot} bot"));
        let aids = if self.aids.is_empty() { "none".to_owned() } else { self.aids.join(", ") };
        let (claw, minutes, seconds) = (self.claw, ticks / 3600, ticks / 60 % 60);
        let only_attack = self.attacks.first().filter(|attack| attack.name == *start && attack.score != *score);
        let as_shown =
            only_attack.map(|attack| format!(" ({} without the boss's own, as the game shows it)", attack.score));
        let as_shown = as_shown.unwrap_or_default();
        let mut text = format!(
            "{start} on {difficulty}, seed {seed}, {claw} claw, {player}: {outcome} after {ticks} ticks ({minutes}:{seconds:02})\n\
             score {score}{as_shown}, best chain {best_chain}, snaps {snaps}, grazes {grazes}, hits {hits}\n\
             checksum {checksum}\n\
             aids: {aids}\n\n"
        );
        text += &self.attacks_as_text();
        let mut row = |key: &str, cells: [String; 9]| {
            let _ = writeln!(text, "{key:<9}{}", cells.map(|cell| format!(" {cell:>8}")).concat());
        };
        row(
            "key",
            ["live", "idle", "peak", "taken", "reused", "created", "grown", "refused", "recycled"].map(String::from),
        );
        for &(key, Counts { live, idle, peak, taken, reused, created, grown, refused, recycled }) in &self.pools {
            let cells = [live as u64, idle as u64, peak as u64, taken, reused, created, grown, refused, recycled];
            row(key, cells.map(|count| count.to_string()));
        }
        let Coroutines { live, started } = self.coroutines;
        text + &format!("\ncoroutines: {live} live, {started} started\n")
    }

    fn attacks_as_text(&self) -> String {
        if self.attacks.is_empty() {
            return String::new();
        }
        let mut text = "attack                 outcome     ticks     score  hits  chain  medal\n".to_owned();
        for Attack { name, outcome, ticks, score, hits, best_chain, medal } in &self.attacks {
            let _ = writeln!(text, "{name:<22} {outcome:<10} {ticks:>6} {score:>9} {hits:>5} {best_chain:>6}  {medal}");
        }
        text + "\n"
    }
}
