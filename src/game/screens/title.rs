//! The title screen.

use glam::vec2;

use super::attract_mode::AttractMode;
use super::difficulty::DifficultyMenu;
use super::menus::{Credits, Help, Options, Replays, Scores};
use super::start_run::start_run;
use super::trainer::TrainerList;
use crate::game::content::Start;
use crate::game::locale::tr;
use crate::game::platform;
use crate::game::sim::{Difficulty, Medal};
use crate::game::store::GameMode;
use crate::game::ui::menu::{self, BODY_WIDTH, Change, Menu, Page, PageKind, Row};
use crate::game::ui::{Background, Command, Context};
use crate::game::view::palette::{MUTED, TEXT};
use crate::game::view::{Canvas, Style, logo, medal};

const LOGO_HEIGHT: f32 = 146.0;
const MEDALS_HEIGHT: f32 = 26.0;

pub struct Title {
    attract_mode: AttractMode,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Id {
    Play(GameMode),
    Trainer,
    Aquarium,
    Help,
    Scores,
    Replays,
    Options,
    Credits,
    Quit,
}

impl Title {
    pub fn new(cx: &Context) -> Self {
        Self { attract_mode: AttractMode::new(cx) }
    }
}

/// The medal of each attack that has one, on each difficulty.
fn medals_won(cx: &Context) -> Vec<Medal> {
    let medals = &cx.store.scores().medals;
    let of_attack =
        |name: String| Difficulty::ALL.map(|it| medals.earlier(&name, it).unwrap_or(medals.get(&name, it).medal));
    Start::attacks().flat_map(|attack| of_attack(attack.to_string())).filter(|&medal| medal != Medal::None).collect()
}

fn draw_medal_count(canvas: &mut Canvas, won: &[Medal]) {
    if won.is_empty() {
        return;
    }
    let y = LOGO_HEIGHT + 6.0;
    for (kind, x) in [(Medal::Gold, 34.0), (Medal::Silver, 88.0), (Medal::Bronze, 142.0)] {
        medal(canvas, kind, vec2(x, y), 12.0);
        let count = won.iter().filter(|&&medal| medal == kind).count();
        canvas.text(&count.to_string(), vec2(x + 15.0, y), Style::new(17.0, TEXT).bold().shadowed());
    }
    let total = tr!("medals-won", won = won.len(), all = Start::attacks().count() * Difficulty::ALL.len());
    canvas.text(&total, vec2(188.0, y), Style::new(16.5, MUTED).shadowed());
}

impl Menu for Title {
    type Id = Id;
    const NAME: &'static str = "title";

    fn page(&self, cx: &Context) -> Page<Id> {
        let mut rows = vec![
            Row::button(Id::Play(GameMode::Story), "play").help(tr("play.help")),
            Row::button(Id::Play(GameMode::Riptide), "riptide").help(tr("riptide.help")),
            Row::button(Id::Trainer, "trainer").help(tr("trainer.help")),
            Row::button(Id::Help, "how-to-play").help(tr("how-to-play.help")),
            Row::button(Id::Scores, "scores").help(tr("scores.help")),
            Row::button(Id::Replays, "replays").help(tr("replays.help")),
            Row::button(Id::Options, "options").help(tr("options.help")),
            Row::button(Id::Aquarium, "aquarium").detail(tr("aquarium.detail")).help(tr("aquarium.help")),
            Row::button(Id::Credits, "credits").help(tr("credits.help")),
        ];
        rows.extend(platform::CAN_QUIT.then(|| Row::button(Id::Quit, "quit").help(tr("quit.help"))));
        let medals_height = if medals_won(cx).is_empty() { 0.0 } else { MEDALS_HEIGHT };
        Page::new("Tidepool", rows).body(LOGO_HEIGHT + medals_height).kind(PageKind::Bare)
    }

    fn change(&mut self, id: Id, _: Change, cx: &mut Context) -> Command {
        match id {
            Id::Play(mode) => menu::push(DifficultyMenu(mode), cx),
            Id::Trainer => menu::push(TrainerList, cx),
            Id::Aquarium => Command::Push(start_run(cx.run_options(Start::Aquarium), cx)),
            Id::Help => menu::push(Help::default(), cx),
            Id::Scores => menu::push(Scores::new(cx), cx),
            Id::Replays => menu::push(Replays, cx),
            Id::Options => menu::push(Options, cx),
            Id::Credits => menu::push(Credits, cx),
            Id::Quit => Command::Quit,
        }
    }

    fn back(&mut self) -> Command {
        Command::Stay
    }

    fn draw_body(&self, canvas: &mut Canvas, _: f32, cx: &Context) {
        logo(canvas, vec2(BODY_WIDTH / 2.0, 70.0), BODY_WIDTH + 16.0, cx.seconds);
        draw_medal_count(canvas, &medals_won(cx));
    }

    fn update(&mut self, seconds: f32, _: &mut Context) {
        self.attract_mode.update_covered(seconds);
    }

    fn background(&mut self) -> Option<&mut dyn Background> {
        Some(&mut self.attract_mode)
    }

    fn is_static(&self) -> bool {
        false
    }
}
