//! How each attack of a run went, with the way to practise any of them.

use super::attempt::Attempt;
use super::verdict::Aid;
use crate::game::content::Start;
use crate::game::sim::{AttackOutcome, AttackResult, Medal};
use crate::game::store::AttackRecord;
use crate::game::ui::menu::{Change, Menu, Page, Row, Value};
use crate::game::ui::{Command, Context, RunChoice, formatting};

/// One attack of a finished run.
pub struct AttackReport {
    pub result: AttackResult,
    /// As [`Attempt::earlier_record`].
    earlier: Option<Result<AttackRecord, Aid>>,
    /// Riptide's attacks are sped up, so the targets don't apply to them.
    has_medals: bool,
}

impl AttackReport {
    pub fn all(attempt: &Attempt) -> Vec<Self> {
        let has_medals = attempt.run.options().start != Start::Riptide;
        let report = |(index, &result)| Self { result, earlier: attempt.earlier_record(index), has_medals };
        attempt.run.sim().attacks().iter().enumerate().map(report).collect()
    }

    pub fn medal(&self) -> Option<Medal> {
        self.has_medals.then(|| self.result.medal())
    }

    /// Whether it beat the medal that the player had.
    pub fn is_new_medal(&self) -> bool {
        matches!(self.earlier, Some(Ok(earlier)) if self.result.medal() > earlier.medal)
    }

    /// What it earned, in a few words.
    pub fn headline(&self) -> String {
        let medal = formatting::medal(self.result.medal());
        match self.earlier {
            Some(Ok(_)) if self.is_new_medal() => format!("A new {} medal", medal.to_lowercase()),
            Some(Ok(earlier)) if self.result.score > earlier.best_score => format!("{medal}, and a new best score"),
            Some(Err(_)) if self.result.medal() != Medal::None => format!("{medal}, not kept"),
            _ => medal.to_owned(),
        }
    }

    /// Why its medal wasn't kept, or else what would have earned a better one.
    pub fn advice(&self) -> String {
        let result = &self.result;
        match (self.earlier, result.outcome) {
            (_, AttackOutcome::TimedOut) => "Reach the boss with a chain to beat it in time".into(),
            (Some(Err(aid)), _) => format!("It doesn't count: {}", aid.reason()),
            _ => formatting::next_target(result.medal(), result.targets).unwrap_or_else(|| "There is no better".into()),
        }
    }

    fn detail(&self) -> String {
        let result = &self.result;
        let outcome = match result.outcome {
            AttackOutcome::Beaten => None,
            AttackOutcome::TimedOut => Some("Timed out".to_owned()),
            AttackOutcome::Unfinished => Some("Unfinished".to_owned()),
        };
        let hits = if result.hits == 0 { "Unhit".to_owned() } else { formatting::plural(result.hits, "hit") };
        let caught = formatting::percentage(result.bubbles_caught, result.bubbles);
        let chain =
            caught.map_or("no chain".to_owned(), |caught| format!("chain {} · {caught} caught", result.best_chain));
        Vec::from_iter(outcome.into_iter().chain([hits, chain])).join(" · ")
    }
}

pub struct Attacks {
    reports: Vec<AttackReport>,
    selected: usize,
}

impl Attacks {
    /// `None` if the run met no attack. It opens at `practised`, if that is one of them.
    pub fn new(attempt: &Attempt, practised: Option<Start>) -> Option<Self> {
        let reports = AttackReport::all(attempt);
        let selected = reports.iter().position(|report| report.result.start_name().parse().ok() == practised);
        (!reports.is_empty()).then(|| Self { reports, selected: selected.unwrap_or(0) })
    }
}

impl Menu for Attacks {
    /// An index, since Riptide can bring an attack twice.
    type Id = usize;
    const NAME: &'static str = "attacks";

    fn page(&self, _: &Context) -> Page<usize> {
        let row = |(index, report): (usize, &AttackReport)| {
            let mark = if report.is_new_medal() { "★ " } else { "" };
            let score = Value::Note(format!("{mark}{}", formatting::grouped(report.result.score)));
            let help = match report.has_medals {
                true => format!("{}. {}.", report.headline(), report.advice()),
                false => "Medals are earned in the story and the trainer.".into(),
            };
            Row {
                medal: report.medal(),
                ..Row::with(index, report.result.title, score).detail(report.detail()).help(help)
            }
        };
        Page::new("Attacks", self.reports.iter().enumerate().map(row).collect()).subtitle("Choose one to practise it")
    }

    fn initial_row(&self, _: &Context) -> Option<usize> {
        Some(self.selected)
    }

    fn change(&mut self, index: usize, _: Change, _: &mut Context) -> Command {
        let start = self.reports[index].result.start_name().parse();
        start.map_or(Command::Stay, |start| Command::Return(RunChoice::Practise(start)))
    }

    fn back(&mut self) -> Command {
        Command::Return(RunChoice::Results)
    }
}
