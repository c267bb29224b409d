//! The bot that plays behind the title.

use glam::{Vec2, vec2};
use macroquad::math::Rect;

use crate::game::audio::Theme;
use crate::game::bot::{Bot, BotKind};
use crate::game::content::Start;
use crate::game::run::RunOptions;
use crate::game::screens::clock::Clock;
use crate::game::screens::context::Context;
use crate::game::screens::screen::{Covered, Staging, World};
use crate::game::sim::{FIELD, Forecast, Outcome, Place, Sim};
use crate::game::view::palette::{INK, PANEL_EDGE};
use crate::game::view::{Canvas, Frame, Look, Scene, backdrop};

/// The longest that one attack is shown for.
const TURN_SECONDS: f32 = 24.0;
const FADE_SECONDS: f32 = 0.5;
/// Each attack is joined this late, when the boss has arrived and the water is full.
const HEAD_START_TICKS: u64 = 330;
/// A window this wide, in a menu's units, has room for the field beside the menus.
const SIDE_BY_SIDE_WIDTH: f32 = 860.0;
const MOST_APART: f32 = 246.0;
/// The bot is made to snap for a chain this long, once the pattern has been seen and the last bubbles have gone.
const SHOWY_CHAIN: u32 = 45;
const FIRST_SNAP_SECONDS: f32 = 2.0;
const SNAP_REST_TICKS: u32 = 360;
/// The order of the attacks: this one first, and then in strides that visit all of them.
const FIRST_ATTACK: usize = 3;
const STRIDE: usize = 5;
/// The height at the field's top, in its own pixels, that the boss's bar takes.
const BOSS_BAR_HEIGHT: f32 = 56.0;

pub struct Demo {
    /// What every turn has in common.
    options: RunOptions,
    turns: usize,
    /// Begun when first seen, so that a game that opens in a run doesn't wait for it.
    turn: Option<Turn>,
}

/// One attack's time on show.
struct Turn {
    sim: Sim,
    bot: Bot,
    forecast: Forecast,
    scene: Scene,
    clock: Clock,
    seconds: f32,
    seconds_left: f32,
}

impl Turn {
    /// The bot saves its snaps for the best moment, but a visitor should see a cascade soon.
    fn tick(&mut self) {
        let mut input = self.bot.play(&self.sim);
        let rested = self.sim.player().last_snap.is_none_or(|then| self.sim.now() - then >= SNAP_REST_TICKS);
        let due = rested && self.seconds > FIRST_SNAP_SECONDS && self.sim.player().snaps() > 0;
        input.snap |= due && self.sim.forecast(&mut self.forecast) >= SHOWY_CHAIN;
        self.sim.tick(input);
        self.scene.observe(&self.sim);
    }
}

impl Demo {
    pub fn new(cx: &Context) -> Self {
        let options = RunOptions { difficulty: Default::default(), invincible: true, ..cx.run_from(Start::default()) };
        Self { options, turns: 0, turn: None }
    }

    fn turn(&mut self) -> &mut Turn {
        self.turn.get_or_insert_with(|| {
            // The last stage is left as a surprise.
            let shown = |start: &Start| matches!(start, Start::Attack(_)) && start.place() != Place::Trench;
            let attacks = Vec::from_iter(Start::all().into_iter().filter(shown));
            let start = attacks[(FIRST_ATTACK + self.turns * STRIDE) % attacks.len()];
            self.turns += 1;
            let options = RunOptions { start, seed: self.turns as u64, ..self.options.clone() };
            let (mut sim, mut bot) = (options.simulation(), Bot::new(BotKind::Expert, options.seed));
            (0..HEAD_START_TICKS).for_each(|_| sim.tick(bot.play(&sim)));
            let mut scene = Scene::new();
            scene.reset(&sim);
            let (forecast, clock) = Default::default();
            Turn { sim, bot, forecast, scene, clock, seconds: 0.0, seconds_left: TURN_SECONDS }
        })
    }
}

impl World for Demo {
    fn sim(&self) -> Option<&Sim> {
        None
    }

    fn theme(&self) -> Theme {
        Theme::Title
    }

    fn wait(&mut self, seconds: f32) -> Covered {
        let turn = self.turn();
        (0..turn.clock.advance(seconds)).for_each(|_| turn.tick());
        if turn.sim.outcome() != Outcome::Running {
            turn.seconds_left = turn.seconds_left.min(FADE_SECONDS);
        }
        turn.seconds += seconds;
        turn.seconds_left -= seconds;
        self.turn.take_if(|turn| turn.seconds_left <= 0.0);
        Covered::Moving
    }

    fn staging(&self, cx: &Context) -> Staging {
        match apart(cx) {
            Some(apart) => Staging { middle: cx.window.x / 2.0 - apart, shaded: 0.0 },
            None => Staging { middle: cx.window.x / 2.0, shaded: cx.window.x },
        }
    }

    fn draw_world(&mut self, canvas: &mut Canvas, cx: &Context) {
        let turn = self.turn();
        let (window, sim, scale) = (cx.layout.window, &turn.sim, cx.scale());
        let moving = sim.outcome() == Outcome::Running && !sim.frozen();
        let look = Look { shake: false, hitboxes: false, ..cx.look() };
        let frame = Frame { blend: if moving { turn.clock.blend() } else { 1.0 }, look, best: 0, keys: None };
        let dark = 1.0 - (turn.seconds.min(turn.seconds_left) / FADE_SECONDS).clamp(0.0, 1.0);
        let Some(apart) = apart(cx) else {
            // The field covers the window, with the boss's bar out of sight instead of cut in half.
            let zoom = (window.size() / (FIELD - Vec2::Y * BOSS_BAR_HEIGHT)).max_element();
            let size = FIELD * zoom;
            let field = Rect::new((window.w - size.x) / 2.0, -BOSS_BAR_HEIGHT * zoom, size.x, size.y);
            turn.scene.draw_field(canvas, sim, field, &frame);
            return canvas.rect(window, INK.with_alpha(0.5 + 0.5 * dark));
        };
        backdrop(canvas, window, Place::Shallows, cx.seconds);
        canvas.rect(window, INK.with_alpha(0.5));
        let size = FIELD * ((vec2(2.0 * apart, window.h) - 40.0 * scale) / FIELD).min_element();
        let corner = window.center() + vec2(apart, 0.0) - size / 2.0;
        let field = Rect::new(corner.x, corner.y, size.x, size.y);
        canvas.shadow(field.offset(vec2(0.0, 8.0 * scale)), 4.0 * scale, 40.0 * scale, INK.with_alpha(0.7));
        turn.scene.draw_field(canvas, sim, field, &frame);
        canvas.rect(field, INK.with_alpha(dark));
        let rim = Rect::new(field.x - 3.0 * scale, field.y - 3.0 * scale, field.w + 6.0 * scale, field.h + 6.0 * scale);
        canvas.frame(rim, 5.0 * scale, 3.0 * scale, PANEL_EDGE);
    }
}

/// How far the middles of the menus and of the field are from the window's, in logical pixels, if they stand
/// side by side.
fn apart(cx: &Context) -> Option<f32> {
    (cx.space().x >= SIDE_BY_SIDE_WIDTH).then(|| MOST_APART.min(cx.space().x / 4.0) * cx.scale())
}
