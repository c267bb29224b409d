//! The title screen.

use glam::vec2;

use super::attract_mode::AttractMode;
use super::difficulty::DifficultyMenu;
use super::menus::{Credits, Help, Options, Scores};
use super::start_run::start_run;
use super::trainer::TrainerList;
use crate::game::content::Start;
use crate::game::platform;
use crate::game::store::Mode;
use crate::game::ui::menu::{self, BODY_WIDTH, Change, Menu, Page, PageKind, Row};
use crate::game::ui::{Background, Command, Context};
use crate::game::view::{Canvas, logo};

pub struct Title {
    attract_mode: AttractMode,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Id {
    Play(Mode),
    Trainer,
    Aquarium,
    Help,
    Scores,
    Options,
    Credits,
    Quit,
}

impl Title {
    pub fn new(cx: &Context) -> Self {
        Self { attract_mode: AttractMode::new(cx) }
    }
}

impl Menu for Title {
    type Id = Id;
    const NAME: &'static str = "title";

    fn page(&self, _: &Context) -> Page<Id> {
        let mut rows = vec![
            Row::button(Id::Play(Mode::Story), "Play").help("Three stages, from the sunlit sand to the trench."),
            Row::button(Id::Play(Mode::Riptide), "Riptide").help("Endless and ever faster. A new tide every day."),
            Row::button(Id::Trainer, "Trainer").help("Practise any stage or attack, with rewind."),
            Row::button(Id::Aquarium, "Aquarium").help("A calm tank that shows how the game works inside."),
            Row::button(Id::Help, "How to play").help("Graze, snap, and chase the bubbles."),
            Row::button(Id::Scores, "Scores").help("The top ten of each mode and difficulty."),
            Row::button(Id::Options, "Options").help("Sound, controls, comfort and speed."),
            Row::button(Id::Credits, "Credits").help("What Tidepool is made of."),
        ];
        rows.extend(platform::CAN_QUIT.then(|| Row::button(Id::Quit, "Quit").help("Back to dry land.")));
        Page::new("Tidepool", rows).body(146.0).kind(PageKind::Bare)
    }

    fn change(&mut self, id: Id, _: Change, cx: &mut Context) -> Command {
        match id {
            Id::Play(mode) => menu::push(DifficultyMenu(mode), cx),
            Id::Trainer => menu::push(TrainerList, cx),
            Id::Aquarium => Command::Push(start_run(cx.run_options(Start::Aquarium), cx)),
            Id::Help => menu::push(Help::default(), cx),
            Id::Scores => menu::push(Scores::new(cx), cx),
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
