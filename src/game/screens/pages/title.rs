//! The title screen.

use glam::vec2;

use super::demo::Demo;
use super::{credits::Credits, difficulty::DifficultyChoice, help::Help, options::Options, scores::Scores};
use crate::game::content::Start;
use crate::game::platform;
use crate::game::screens::context::Context;
use crate::game::screens::menu::{self, BODY_WIDTH, Change, Form, Page, Row, Shape};
use crate::game::screens::play;
use crate::game::screens::screen::{Command, World};
use crate::game::screens::trainer::Drills;
use crate::game::store::Mode;
use crate::game::view::{Canvas, logo};

pub struct Title {
    demo: Demo,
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
        Self { demo: Demo::new(cx) }
    }
}

impl Form for Title {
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
        Page::new("Tidepool", rows).body(146.0).shape(Shape::Bare)
    }

    fn change(&mut self, id: Id, _: Change, cx: &mut Context) -> Command {
        match id {
            Id::Play(mode) => menu::push(DifficultyChoice(mode), cx),
            Id::Trainer => menu::push(Drills, cx),
            Id::Aquarium => Command::Push(play::begin(cx.run_from(Start::Aquarium), cx)),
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
        self.demo.wait(seconds);
    }

    fn world(&mut self) -> Option<&mut dyn World> {
        Some(&mut self.demo)
    }

    fn is_still(&self) -> bool {
        false
    }
}
