//! An opened replay: what it is, what its inputs really make, and what can be done with it.

use std::io;
use std::rc::Rc;

use glam::vec2;
use macroquad::math::Rect;

use super::menus::{BRIEF_HEIGHT, Share, draw_brief, tide_name};
use super::play::{Play, ReplayScreen};
use crate::game::content::{CLAWS, Start};
use crate::game::locale::{names, tr};
use crate::game::platform;
use crate::game::replay::{Label, Proof, Recording};
use crate::game::sim::Difficulty;
use crate::game::ui::menu::{self, BODY_WIDTH, Change, Menu, Page, Row};
use crate::game::ui::{Command, Context, Screen, formatting};
use crate::game::view::palette::{ACCENT, FAINT, GOLD, MUTED, TEXT, WARNING};
use crate::game::view::{Canvas, Style};

/// Each frame works on the proof until either is reached. With much less, a slow device would spend its time drawing.
const SECONDS_PER_FRAME: f64 = 0.1;
const TICKS_PER_FRAME: u64 = 15_000;
/// The clock is read after this many.
const TICKS_AT_A_TIME: u32 = 200;
const RESULT_HEIGHT: f32 = 74.0;
const LINE_HEIGHT: f32 = 24.0;
const NOTE_STYLE: Style = Style::new(14.0, GOLD);

pub enum ReplayMenu {
    Playable(Box<Proof>),
    Refused { cause: String, label: Option<Label> },
}

#[derive(Clone, Copy, PartialEq)]
pub enum Id {
    Watch,
    Race,
    Share,
    Close,
}

impl ReplayMenu {
    /// `file` is a replay file or any text with a code in it, or why there is none.
    pub fn open(file: io::Result<Vec<u8>>) -> Self {
        let mut menu = match file.map(|bytes| Recording::read(&bytes)) {
            Ok(Ok(recording)) => Self::Playable(Box::new(Proof::begin(recording))),
            Ok(Err(refusal)) => Self::Refused { cause: refusal.to_string(), label: refusal.label().cloned() },
            Err(error) => Self::Refused { cause: error.to_string(), label: None },
        };
        menu.work();
        menu
    }

    /// The menu of a replay that has been proved already, with a race over it if that is wanted.
    pub fn proved(proof: Proof, race: bool, cx: &mut Context) -> Vec<Box<dyn Screen>> {
        let race = race.then(|| Box::new(race_against(&proof, cx)) as Box<dyn Screen>);
        [menu::open(Self::Playable(Box::new(proof)), cx)].into_iter().chain(race).collect()
    }

    fn work(&mut self) {
        let (Self::Playable(proof), began) = (self, platform::now()) else { return };
        let last_tick = proof.sim().ticks() + TICKS_PER_FRAME;
        while !proof.is_finished() && proof.sim().ticks() < last_tick && platform::now() - began < SECONDS_PER_FRAME {
            proof.advance(TICKS_AT_A_TIME);
        }
    }

    fn label(&self) -> Option<&Label> {
        match self {
            Self::Playable(proof) => Some(&proof.recording().label),
            Self::Refused { label, .. } => label.as_ref(),
        }
    }

    /// What goes under the result: why it can't be played, or how it was not an ordinary run.
    fn note(&self) -> Option<String> {
        match self {
            Self::Refused { cause, .. } => Some(tr!("replay-refused", cause = cause.as_str())),
            Self::Playable(proof) if !proof.is_finished() => None,
            Self::Playable(proof) => formatting::aids(&proof.aids(), proof.recording().handling.speed),
        }
    }

    fn note_top(&self) -> f32 {
        match self {
            Self::Playable(_) => RESULT_HEIGHT + LINE_HEIGHT,
            Self::Refused { label: Some(_), .. } => RESULT_HEIGHT,
            Self::Refused { .. } => 6.0,
        }
    }

    fn brief_top(&self) -> f32 {
        let lines = self.note().map_or(0, |note| NOTE_STYLE.wrap(&note, BODY_WIDTH - 8.0).len());
        self.note_top() + lines as f32 * NOTE_STYLE.line_height() + 8.0
    }
}

fn race_against(proof: &Proof, cx: &mut Context) -> Play {
    let options = proof.recording().options_for_a_race(|start| cx.run_options(start));
    Play::new(options, cx).against(Rc::new(proof.trace().clone()))
}

/// Other rules may have names that these don't, which are shown as they are.
fn subtitle(label: &Label) -> String {
    let difficulty =
        Difficulty::from_name(&label.difficulty).map_or(label.difficulty.as_str(), |it| names::difficulty(it));
    let claw = CLAWS.into_iter().find(|claw| claw.name == label.claw).map_or(label.claw.as_str(), |it| names::claw(it));
    format!("{difficulty} · {claw} · {} · {}", tr!("seed-number", seed = label.seed.to_string()), label.date)
}

fn draw_line(canvas: &mut Canvas, text: &str, y: f32, style: Style) {
    canvas.text(text, vec2(BODY_WIDTH / 2.0, y), style.centered().fit(text, BODY_WIDTH));
}

fn draw_result(canvas: &mut Canvas, score: u64, summary: &str, is_proved: bool) {
    draw_line(canvas, &formatting::grouped(score), 24.0, Style::new(40.0, if is_proved { TEXT } else { MUTED }).bold());
    draw_line(canvas, summary, 58.0, Style::new(14.0, MUTED));
}

fn draw_proof(canvas: &mut Canvas, proof: &Proof) {
    let (label, sim, y) = (&proof.recording().label, proof.sim(), RESULT_HEIGHT + 8.0);
    let figures = tr!("replay-figures", time = formatting::duration(sim.ticks()), chain = sim.tally().best_chain);
    let tide = sim
        .tide()
        .zip(sim.twist())
        .map(|(tide, twist)| format!("{} · {} · ", tr(&names::twist_id(twist)), tr!("tide-number", tide = tide)));
    draw_result(canvas, proof.score(), &(tide.unwrap_or_default() + &figures), proof.is_finished());
    if !proof.is_finished() {
        let percent = (proof.progress() * 100.0).floor();
        draw_line(canvas, &tr!("replay-checking", percent = percent), y, Style::new(14.0, MUTED));
        let track = Rect::new(40.0, y + 12.0, BODY_WIDTH - 80.0, 4.0);
        canvas.panel(track, 2.0, FAINT.with_alpha(0.4));
        canvas.panel(Rect { w: track.w * proof.progress(), ..track }, 2.0, ACCENT);
    } else if proof.holds() {
        draw_line(canvas, tr("replay-checked"), y, Style::new(14.0, ACCENT).bold());
    } else {
        let claimed = formatting::grouped(label.score);
        draw_line(canvas, &tr!("replay-altered", score = claimed), y, Style::new(14.0, WARNING).bold());
    }
}

impl Menu for ReplayMenu {
    type Id = Id;
    const NAME: &'static str = "opened-replay";

    fn page(&self, _: &Context) -> Page<Id> {
        let rows = match self {
            Self::Refused { .. } => vec![Row::button(Id::Close, "done")],
            Self::Playable(proof) if !proof.is_finished() => vec![Row::button(Id::Close, "replay.cancel")],
            Self::Playable(proof) => {
                let share = proof.holds().then(|| Row::button(Id::Share, "share"));
                [Row::button(Id::Watch, "watch"), Row::button(Id::Race, "race")].into_iter().chain(share).collect()
            }
        };
        let title = match self {
            Self::Playable(proof) => match proof.recording().options.start {
                Start::Riptide => format!("{} {}", tr("riptide"), tide_name(proof.recording().options.seed)),
                start => names::run(start).into(),
            },
            Self::Refused { label: None, .. } => tr("replay").into(),
            Self::Refused { label: Some(label), .. } => {
                label.start.parse().map_or(&*label.start, |it| names::run(it)).into()
            }
        };
        let brief = if matches!(self, Self::Playable(_)) { BRIEF_HEIGHT } else { 0.0 };
        Page::new(title, rows).subtitle(self.label().map(subtitle).unwrap_or_default()).body(self.brief_top() + brief)
    }

    fn change(&mut self, id: Id, _: Change, cx: &mut Context) -> Command {
        match (id, &*self) {
            (Id::Watch, Self::Playable(proof)) => Command::push(ReplayScreen::of_proof(proof, cx)),
            (Id::Race, Self::Playable(proof)) => Command::push(race_against(proof, cx)),
            (Id::Share, Self::Playable(proof)) => {
                menu::push(Share::new(proof.recording(), proof.sim(), proof.trace()), cx)
            }
            _ => Command::Pop,
        }
    }

    fn update(&mut self, _: f32, _: &mut Context) {
        self.work();
    }

    fn draw_body(&self, canvas: &mut Canvas, _: f32, cx: &Context) {
        match self {
            Self::Playable(proof) => {
                draw_proof(canvas, proof);
                draw_brief(canvas, self.brief_top(), cx);
            }
            Self::Refused { label: Some(label), .. } => {
                let figures = tr!("replay-figures", time = formatting::duration(label.ticks), chain = label.best_chain);
                draw_result(canvas, label.score, &format!("{} · {figures}", tr("replay-unchecked")), false);
            }
            Self::Refused { .. } => {}
        }
        if let Some(note) = self.note() {
            canvas.paragraph(&note, vec2(4.0, self.note_top()), BODY_WIDTH - 8.0, NOTE_STYLE);
        }
    }

    fn is_static(&self) -> bool {
        !matches!(self, Self::Playable(proof) if !proof.is_finished())
    }
}
