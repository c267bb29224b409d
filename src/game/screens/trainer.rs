//! The trainer's menus: what to practise, and how.

use super::start_run::start_run;
use crate::game::content::Start;
use crate::game::run::RunOptions;
use crate::game::sim::{Difficulty, MAX_SHOT_LEVEL};
use crate::game::store::TrainerRecord;
use crate::game::ui::menu::{self, Change, Menu, Page, Row, Value};
use crate::game::ui::{Command, Context, TrainerSettings, formatting};

/// In percent.
const MIN_SPEED: u8 = 25;

fn record(start: Start, cx: &Context) -> TrainerRecord {
    cx.store.record(&start.to_string(), cx.difficulty)
}

/// The list of stages and their attacks.
pub struct TrainerList;

impl Menu for TrainerList {
    type Id = Start;
    const NAME: &'static str = "trainer";

    fn page(&self, cx: &Context) -> Page<Start> {
        let row = |start: Start| {
            let note = match record(start, cx) {
                TrainerRecord { attempts: 0, .. } => String::new(),
                TrainerRecord { attempts, clears: 0 } => format!("0 / {attempts}"),
                TrainerRecord { attempts, clears } => format!("★ {clears} / {attempts}"),
            };
            let boss = start.boss_title();
            let help =
                boss.map_or("The whole stage, with both of its bosses.".into(), |boss| format!("One attack: {boss}."));
            Row { indented: boss.is_some(), ..Row::with(start, start.title(), Value::Note(note)).help(help) }
        };
        Page::new("Trainer", Start::practice().into_iter().map(row).collect())
            .subtitle(format!("Clears / attempts on {}", formatting::difficulty(cx.difficulty)))
    }

    fn initial_row(&self, cx: &Context) -> Option<Start> {
        Some(cx.trainer.start)
    }

    fn change(&mut self, start: Start, _: Change, cx: &mut Context) -> Command {
        cx.trainer.start = start;
        menu::push(TrainerSetup, cx)
    }
}

/// How to practise the chosen stage or attack.
pub struct TrainerSetup;

#[derive(Clone, Copy, PartialEq)]
pub enum Id {
    Begin,
    Difficulty,
    ShotLevel,
    Invincible,
    Speed,
}

impl Menu for TrainerSetup {
    type Id = Id;
    const NAME: &'static str = "practice";

    fn page(&self, cx: &Context) -> Page<Id> {
        let TrainerSettings { start, shot_level, invincible, speed } = cx.trainer;
        let shot_level =
            shot_level.map_or_else(|| format!("Usual ({})", start.shot_level()), |level| level.to_string());
        let rows = vec![
            Row::button(Id::Begin, "Begin").help("You can rewind 3 seconds or retry at any moment."),
            Row::choice(Id::Difficulty, "Difficulty", formatting::difficulty(cx.difficulty))
                .help("Each difficulty keeps its own record."),
            Row::choice(Id::ShotLevel, "Shot level", shot_level).help("A weaker shot makes an attack last longer."),
            Row::toggle(Id::Invincible, "Invincible", invincible)
                .help("Hits are counted and cost nothing. Only a go with none is a clear."),
            Row::slider(Id::Speed, "Speed", speed.unwrap_or(cx.settings().game_speed), MIN_SPEED, 5)
                .help("Slow it down to learn it. A slowed go is no clear."),
        ];
        let TrainerRecord { attempts, clears } = record(start, cx);
        let subtitle =
            format!("{} in {}", formatting::plural(clears, "clear"), formatting::plural(attempts, "attempt"));
        let boss = start.boss_title().map(|boss| format!("{boss} · ")).unwrap_or_default();
        Page::new(start.title(), rows).subtitle(boss + &subtitle)
    }

    fn change(&mut self, id: Id, change: Change, cx: &mut Context) -> Command {
        let practice = &mut cx.trainer;
        match (id, change) {
            (Id::Begin, _) => {
                let TrainerSettings { start, shot_level, invincible, .. } = *practice;
                return Command::Push(start_run(RunOptions { shot_level, invincible, ..cx.run_options(start) }, cx));
            }
            (Id::Difficulty, _) => cx.difficulty = change.cycle(&Difficulty::ALL, cx.difficulty),
            (Id::ShotLevel, _) => {
                let levels = Vec::from_iter([None].into_iter().chain((1..=MAX_SHOT_LEVEL).map(Some)));
                practice.shot_level = change.cycle(&levels, practice.shot_level);
            }
            (Id::Invincible, _) => practice.invincible ^= true,
            (Id::Speed, Change::Set(percent)) => practice.speed = Some(percent),
            (Id::Speed, _) => {}
        }
        Command::Stay
    }
}
