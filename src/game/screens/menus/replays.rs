//! The lists from which a replay is opened.

use crate::game::locale::tr;
use crate::game::platform;
use crate::game::store::{ReplayName, Score, TopTenKey};
use crate::game::ui::menu::{Change, Menu, Page, Row, Value};
use crate::game::ui::{Command, Context, formatting};

/// The command that opens a kept replay.
pub fn open_kept(name: &ReplayName, cx: &Context) -> Command {
    Command::OpenReplay(cx.store.replays().read(name))
}

/// The last run, and the ways to open a friend's.
pub struct Replays;

#[derive(Clone, Copy, PartialEq)]
pub enum Id {
    LastRun,
    Paste,
    ChooseFile,
}

impl Menu for Replays {
    type Id = Id;
    const NAME: &'static str = "replays";

    fn page(&self, cx: &Context) -> Page<Id> {
        let has_last = cx.store.replays().has(&ReplayName::last_run());
        let rows = [
            has_last.then(|| Row::button(Id::LastRun, "last-run").help(tr("last-run.help"))),
            Some(Row::button(Id::Paste, "paste").help(tr("paste.help"))),
            platform::IN_A_BROWSER.then(|| Row::button(Id::ChooseFile, "choose-file").help(tr("choose-file.help"))),
        ];
        let other_way = if platform::IN_A_BROWSER { tr("replays.on-a-page") } else { tr("replays.on-a-desktop") };
        Page::new(tr("replays"), rows.into_iter().flatten().collect()).subtitle(other_way)
    }

    fn change(&mut self, id: Id, _: Change, cx: &mut Context) -> Command {
        match id {
            Id::LastRun => open_kept(&ReplayName::last_run(), cx),
            Id::Paste => platform::paste().map_or(Command::Stay, Command::OpenReplay),
            Id::ChooseFile => {
                platform::ask_for_file();
                Command::Stay
            }
        }
    }
}

/// The runs of one top ten that have a replay.
pub struct TopTenReplays(Vec<(usize, Score, ReplayName)>);

impl TopTenReplays {
    /// `None` if no run has one.
    pub fn of(table: TopTenKey, cx: &Context) -> Option<Self> {
        let (scores, kept) = (cx.store.scores(), cx.store.replays().of_top_ten(table, cx.store.scores()));
        let runs = kept.into_iter().map(|(place, name)| (place, scores.top_tens.get(table)[place].clone(), name));
        let runs = Vec::from_iter(runs);
        (!runs.is_empty()).then_some(Self(runs))
    }

    pub fn count(&self) -> usize {
        self.0.len()
    }
}

impl Menu for TopTenReplays {
    type Id = usize;
    const NAME: &'static str = "top-ten-replays";

    fn page(&self, _: &Context) -> Page<usize> {
        let row = |(index, (place, score, _)): (usize, &(usize, Score, ReplayName))| Row {
            name: format!("place-{}", place + 1),
            label: format!("{}.  {}", place + 1, formatting::grouped(score.score)),
            ..Row::with(index, "replay", Value::Note(score.date.short()))
        };
        Page::new(tr("replays"), self.0.iter().enumerate().map(row).collect()).subtitle(tr("replays.choose"))
    }

    fn change(&mut self, index: usize, _: Change, cx: &mut Context) -> Command {
        open_kept(&self.0[index].2, cx)
    }
}
