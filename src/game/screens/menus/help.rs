//! How to play, in three topics: the snap, the things in the water, and the controls as they are bound.

use glam::{Vec2, vec2};
use macroquad::math::Rect;

use crate::game::input::{Action, Device};
use crate::game::locale::tr;
use crate::game::sim::{Hue, Shape};
use crate::game::ui::menu::{BODY_WIDTH, Change, Menu, Page, Row};
use crate::game::ui::{Command, Context, prompts};
use crate::game::view::palette::{ACCENT, INK, MUTED, TEXT};
use crate::game::view::{Canvas, Style, ViewOptions, portrait};

const BODY_HEIGHT: f32 = 372.0;
const PICTURE: Rect = Rect { x: 0.0, y: 0.0, w: BODY_WIDTH, h: 176.0 };
/// The picture of a cascade starts again after this long.
const LOOP_SECONDS: f32 = 5.5;
const SNAP_SECONDS: f32 = 1.4;
/// How fast the picture's cascade spreads and its bubbles rise, in units a second.
const SPREAD_SPEED: f32 = 130.0;
const RISE_SPEED: f32 = 34.0;

#[derive(Clone, Copy, Default, PartialEq)]
enum Topic {
    #[default]
    Snap,
    Water,
    Controls,
}

#[derive(Default)]
pub struct Help {
    topic: Topic,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Id {
    Topic,
    Done,
}

impl Help {
    pub fn on_controls() -> Self {
        Self { topic: Topic::Controls }
    }
}

impl Menu for Help {
    type Id = Id;
    const NAME: &'static str = "help";

    fn page(&self, _: &Context) -> Page<Id> {
        let subtitle = [tr("help-snap-topic"), tr("help-water-topic"), tr("controls")][self.topic as usize];
        let rows = vec![
            Row::choice(Id::Topic, "page", tr!("page.number", page = self.topic as usize + 1, pages = 3)),
            Row::button(Id::Done, "done"),
        ];
        Page::new(tr("how-to-play"), rows).subtitle(subtitle).body(BODY_HEIGHT)
    }

    fn change(&mut self, id: Id, change: Change, _: &mut Context) -> Command {
        if id == Id::Done {
            return Command::Pop;
        }
        self.topic = change.cycle(&[Topic::Snap, Topic::Water, Topic::Controls], self.topic);
        Command::Stay
    }

    fn draw_body(&self, canvas: &mut Canvas, age: f32, cx: &Context) {
        match self.topic {
            Topic::Snap => draw_snap_topic(canvas, age, &cx.view_options()),
            Topic::Water => draw_water_topic(canvas, age, &cx.view_options()),
            Topic::Controls => draw_controls_topic(canvas, cx),
        }
    }

    fn is_static(&self) -> bool {
        self.topic == Topic::Controls
    }
}

/// A heading and a sentence or two, to the right of a picture that is `indent` wide.
fn draw_entry(canvas: &mut Canvas, top: f32, indent: f32, heading: &str, text: &str) {
    canvas.text(heading, vec2(indent, top + 10.0), Style::new(15.0, ACCENT).bold());
    canvas.paragraph(text, vec2(indent, top + 20.0), BODY_WIDTH - indent, Style::new(14.0, TEXT));
}

fn draw_snap_topic(canvas: &mut Canvas, seconds: f32, options: &ViewOptions) {
    canvas.panel(PICTURE, 12.0, INK.with_alpha(0.7));
    canvas.clipped(PICTURE, |canvas| draw_cascade(canvas, seconds % LOOP_SECONDS, options));
    let steps = [
        (tr("help-graze"), tr("help-graze.text")),
        (tr("snap"), tr("help-snap")),
        (tr("help-chase"), tr("help-chase.text")),
    ];
    for (index, (heading, text)) in steps.into_iter().enumerate() {
        let top = PICTURE.h + 8.0 + index as f32 * 62.0;
        canvas.ring(vec2(18.0, top + 22.0), 14.0, 1.5, ACCENT);
        canvas.text(&(index + 1).to_string(), vec2(18.0, top + 22.0), Style::new(15.0, ACCENT).bold().centered());
        draw_entry(canvas, top, 44.0, heading, text);
    }
}

/// A curtain of bullets sinks towards the shrimp, which snaps it into bubbles.
fn draw_cascade(canvas: &mut Canvas, seconds: f32, options: &ViewOptions) {
    let shrimp = vec2(BODY_WIDTH / 2.0, 146.0);
    let since_snap = seconds - SNAP_SECONDS;
    portrait::shrimp(canvas, shrimp, 1.0, seconds);
    if (0.0..0.4).contains(&since_snap) {
        canvas.ring(shrimp, 12.0 + since_snap * SPREAD_SPEED, 2.5, ACCENT.with_alpha(1.0 - since_snap / 0.4));
    }
    canvas.faded((seconds.min(LOOP_SECONDS - seconds) * 3.0).min(1.0), |canvas| {
        for (row, column) in (0..3).flat_map(|row| (0..13).map(move |column| (row as f32, column as f32 - 6.0))) {
            let at_snap = vec2(BODY_WIDTH / 2.0 + column * 24.0, 104.0 - row * 27.0 - column * column * 0.7);
            let turned_for = since_snap - at_snap.distance(shrimp) / SPREAD_SPEED;
            let at = at_snap + Vec2::Y * (since_snap - turned_for.max(0.0)) * 12.0;
            if turned_for < 0.0 {
                portrait::bullet(canvas, Shape::Orb, Hue::Orange, at, 0.9, options);
                continue;
            }
            canvas.ring(at, 8.0 + turned_for * 50.0, 1.0, ACCENT.with_alpha((0.6 - turned_for * 1.8).max(0.0)));
            portrait::bubble(canvas, at - Vec2::Y * turned_for * RISE_SPEED, 1.0);
        }
    });
}

fn draw_water_topic(canvas: &mut Canvas, seconds: f32, options: &ViewOptions) {
    let entries = [
        (tr("help-you"), tr("help-you.text")),
        (tr("help-bullets"), tr("help-bullets.text")),
        (tr("help-bubbles"), tr("help-bubbles.text")),
        (tr("help-pearls"), tr("help-pearls.text")),
    ];
    let pitch = BODY_HEIGHT / entries.len() as f32;
    let middle = |index: usize| vec2(34.0, index as f32 * pitch + 40.0);
    for (index, (heading, text)) in entries.into_iter().enumerate() {
        canvas.disc(middle(index), 32.0, INK.with_alpha(0.7));
        draw_entry(canvas, index as f32 * pitch + 4.0, 80.0, heading, text);
    }
    portrait::shrimp(canvas, middle(0), 1.05, seconds);
    canvas.disc(middle(0), 4.5, INK);
    canvas.disc(middle(0), 3.0, TEXT);
    portrait::bullet(canvas, Shape::Orb, Hue::Red, middle(1) + vec2(-9.0, 7.0), 1.3, options);
    portrait::bullet(canvas, Shape::Star, Hue::Gold, middle(1) + vec2(11.0, -9.0), 1.2, options);
    portrait::bubble(canvas, middle(2) + vec2(-8.0, 7.0), 1.5);
    portrait::bubble(canvas, middle(2) + vec2(12.0, -10.0), 1.1);
    portrait::pearl(canvas, middle(3), 1.8);
}

fn draw_controls_topic(canvas: &mut Canvas, cx: &Context) {
    if cx.device() == Device::Touch {
        let entries = [
            (tr("move"), tr("help-touch-move")),
            (tr("fire"), tr("help-touch-fire")),
            (tr("snap"), tr("help-touch-snap")),
            (tr("focus"), tr("help-touch-focus")),
        ];
        for (index, (heading, text)) in entries.into_iter().enumerate() {
            draw_entry(canvas, 14.0 + index as f32 * 86.0, 10.0, heading, text);
        }
        return;
    }
    let actions = Action::ALL.into_iter().skip_while(|&action| action != Action::Fire);
    let named = actions
        .map(|action| (action.label(), prompts::bound_names(cx, action).into_iter().map(String::from).collect()));
    let lines = [(tr("move"), prompts::movement(cx))].into_iter().chain(named).filter(|(_, keys)| !keys.is_empty());
    for (index, (label, keys)) in lines.enumerate() {
        let y = 18.0 + index as f32 * 31.0;
        canvas.text(label, vec2(14.0, y), Style::new(16.0, MUTED));
        let width: f32 = keys.iter().map(|key| Canvas::keycap_width(key, 15.0) + 8.0).sum();
        canvas.transformed(vec2(124.0, y), ((BODY_WIDTH - 124.0) / width).min(1.0), |canvas| {
            keys.iter().fold(0.0, |x, key| x + canvas.keycap(key, vec2(x, 0.0), 15.0).w + 8.0);
        });
    }
    if cx.device() == Device::Keyboard {
        canvas.paragraph(tr("help-mouse"), vec2(14.0, 320.0), BODY_WIDTH - 28.0, Style::new(14.0, TEXT));
    }
}
