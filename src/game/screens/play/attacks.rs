//! How each attack of a run went, with the way to practise any of them.

use super::attempt::Attempt;
use super::verdict::Aid;
use crate::game::content::Start;
use crate::game::locale::{names, tr};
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
        let medal = names::medal(self.result.medal());
        match self.earlier {
            Some(Ok(_)) if self.is_new_medal() => tr!("report-new-medal", medal = self.result.medal().name()),
            Some(Ok(earlier)) if self.result.score > earlier.best_score => tr!("report-new-best", medal = medal),
            Some(Err(_)) if self.result.medal() != Medal::None => tr!("report-not-kept", medal = medal),
            _ => medal.to_owned(),
        }
    }

    /// Why its medal wasn't kept, or else what would have earned a better one.
    pub fn advice(&self) -> String {
        let result = &self.result;
        match (self.earlier, result.outcome) {
            (_, AttackOutcome::TimedOut) => tr("report-timed-out").into(),
            (Some(Err(aid)), _) => tr!("report-aided", reason = aid.reason()),
            _ => formatting::next_target(result.medal(), result.targets).unwrap_or_else(|| tr("report-perfect").into()),
        }
    }

    fn detail(&self) -> String {
        let result = &self.result;
        let outcome = match result.outcome {
            AttackOutcome::Beaten => None,
            AttackOutcome::TimedOut => Some(tr("timed-out").to_owned()),
            AttackOutcome::Unfinished => Some(tr("report-unfinished").to_owned()),
        };
        let hits = tr!("report-hits", count = result.hits);
        let caught = formatting::percentage(result.bubbles_caught, result.bubbles);
        let chain = caught.map_or(tr("report-no-chain").to_owned(), |caught| {
            tr!("report-chain", chain = result.best_chain, caught = caught)
        });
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
                true => tr!("two-sentences", first = report.headline(), second = report.advice()),
                false => tr("report-no-medals").into(),
            };
            Row {
                medal: report.medal(),
                ..Row::with(index, &names::attack_id(report.result.name), score).detail(report.detail()).help(help)
            }
        };
        Page::new(tr("attacks"), self.reports.iter().enumerate().map(row).collect()).subtitle(tr("attacks.subtitle"))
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
