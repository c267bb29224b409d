//! How each attack of a run went, with the way to practise any of them.

use crate::game::content::Start;
use crate::game::earnings::{Aid, AttackEarnings};
use crate::game::input::Device;
use crate::game::locale::{names, tr};
use crate::game::screens::run_choice::{Reply, RunChoice};
use crate::game::sim::{AttackOutcome, AttackResult, Medal};
use crate::game::ui::menu::{Change, Menu, Page, Row, Value};
use crate::game::ui::{Command, Context, formatting};

/// What an attack earned, in a few words.
pub fn headline(attack: &AttackEarnings) -> String {
    let won = attack.result.medal();
    match attack.aid {
        _ if attack.is_new_medal => tr!("report-new-medal", medal = won.name()),
        _ if attack.is_new_best && won != Medal::None => tr!("report-new-best", medal = names::medal(won)),
        Some(_) if won != Medal::None => tr!("report-not-kept", medal = names::medal(won)),
        _ => names::medal(won).to_owned(),
    }
}

/// Why its medal wasn't kept, or else what would have earned a better one.
pub fn advice(attack: &AttackEarnings) -> String {
    match (attack.aid, attack.result.outcome) {
        (_, AttackOutcome::TimedOut) => tr("report-timed-out").into(),
        (Some(aid), AttackOutcome::Beaten) => tr!("report-aided", reason = names::aid(aid)),
        _ => names::what_was_missing(&attack.result).unwrap_or_else(|| tr("report-perfect").into()),
    }
}

fn detail(result: &AttackResult) -> String {
    let outcome = match result.outcome {
        AttackOutcome::Beaten => None,
        AttackOutcome::TimedOut => Some(tr("timed-out").to_owned()),
        AttackOutcome::Unfinished => Some(tr("report-unfinished").to_owned()),
    };
    let hits = tr!("report-hits", count = result.hits);
    // A snap that only undoes a hit makes bubbles, but no chain that counts.
    let caught = formatting::percentage(result.bubbles_caught, result.bubbles).filter(|_| result.best_chain > 0);
    let chain = caught.map_or(tr("report-no-chain").to_owned(), |caught| {
        tr!("report-chain", chain = result.best_chain, caught = caught)
    });
    Vec::from_iter(outcome.into_iter().chain([hits, chain])).join(" · ")
}

pub struct Attacks {
    reports: Vec<AttackEarnings>,
    selected: usize,
    reply: Reply,
}

impl Attacks {
    /// `None` if the run met no attack. It opens at `practised`, if that is one of them.
    pub fn new(reports: Vec<AttackEarnings>, practised: Option<Start>, reply: Reply) -> Option<Self> {
        let selected = reports.iter().position(|report| report.result.start_name().parse().ok() == practised);
        (!reports.is_empty()).then(|| Self { reports, selected: selected.unwrap_or(0), reply })
    }
}

impl Menu for Attacks {
    /// An index, since Riptide can bring an attack twice.
    type Id = usize;
    const NAME: &'static str = "attacks";
    const FIRST_TAP_SELECTS: bool = true;

    fn page(&self, cx: &Context) -> Page<usize> {
        let row = |(index, report): (usize, &AttackEarnings)| {
            let mark = if report.is_new_medal { "★ " } else { "" };
            let score = Value::Note(format!("{mark}{}", formatting::grouped(report.result.score)));
            let has_medals = report.aid != Some(Aid::Riptide);
            let help = match has_medals {
                true => tr!("two-sentences", first = headline(report), second = advice(report)),
                false => tr("report-no-medals").into(),
            };
            Row {
                medal: has_medals.then(|| report.medal()),
                ..Row::with(index, &names::attack_id(report.result.name), score)
                    .detail(detail(&report.result))
                    .help(help)
            }
        };
        let subtitle = if cx.device() == Device::Touch { tr("attacks.by-touch") } else { tr("attacks.subtitle") };
        Page::new(tr("attacks"), self.reports.iter().enumerate().map(row).collect()).subtitle(subtitle)
    }

    fn initial_row(&self, _: &Context) -> Option<usize> {
        Some(self.selected)
    }

    fn change(&mut self, index: usize, _: Change, _: &mut Context) -> Command {
        let start = self.reports[index].result.start_name().parse();
        start.map_or(Command::Stay, |start| self.reply.send(RunChoice::Practise(start)))
    }

    fn back(&mut self) -> Command {
        self.reply.send(RunChoice::Results)
    }
}

#[test]
fn bubbles_from_no_scoring_chain_are_listed_as_no_chain() {
    use crate::game::run::{Run, RunOptions};
    let start = Start::attacks().next().unwrap();
    let mut run = Run::new(RunOptions { start, ..RunOptions::new(Default::default()) });
    run.play_until(200);
    let result = AttackResult { hits: 0, bubbles: 20, bubbles_caught: 7, ..run.sim().attacks()[0] };
    assert_eq!(detail(&result), "Unfinished · Unhit · no chain");
    assert_eq!(detail(&AttackResult { best_chain: 20, ..result }), "Unfinished · Unhit · chain 20 · 35% caught");
}
