//! The attract mode: a bot plays clips of boss attacks behind the title.

use glam::vec2;
use macroquad::color::Color;
use macroquad::math::Rect;

use crate::game::audio::Theme;
use crate::game::bot::{Bot, BotKind};
use crate::game::content::Start;
use crate::game::run::RunOptions;
use crate::game::sim::{FIELD, Forecaster, Outcome, Place, Sim};
use crate::game::ui::{Background, BackgroundState, Clock, Context, MenuPlacement};
use crate::game::view::palette::{INK, PANEL_EDGE};
use crate::game::view::{Canvas, FrameParams, Quality, Scene, ViewOptions, backdrop};

/// Stands in for the sea behind the menu, at the lowest quality.
const PLAIN_WATER: Color = Color::from_hex(0x0c3344);
/// The longest that one attack is shown for.
const CLIP_SECONDS: f32 = 24.0;
const FADE_SECONDS: f32 = 0.5;
/// A clip starts this far into its attack, when the boss has arrived and the field is full of bullets.
const HEAD_START_TICKS: u64 = 330;
/// A window this wide, in menu units, has room for the field beside the menus.
const SIDE_BY_SIDE_WIDTH: f32 = 860.0;
const MAX_OFFSET: f32 = 246.0;
/// The bot is made to snap for a chain this long, once the pattern has been seen and the last bubbles have gone.
const MIN_SNAP_CHAIN: u32 = 45;
const FIRST_SNAP_SECONDS: f32 = 2.0;
const SNAP_COOLDOWN_TICKS: u32 = 360;
/// The order of the attacks: this one first, and then in strides that visit all of them.
const FIRST_ATTACK: usize = 3;
const STRIDE: usize = 5;

pub struct AttractMode {
    /// The options that all clips share.
    options: RunOptions,
    clips_shown: usize,
    /// Started on first use, so that a game that opens straight into a run doesn't simulate it.
    clip: Option<Clip>,
}

/// One attack being shown.
struct Clip {
    sim: Sim,
    bot: Bot,
    forecast: Forecaster,
    scene: Scene,
    clock: Clock,
    seconds: f32,
    seconds_left: f32,
}

impl Clip {
    /// The bot saves its snaps for the best moment, but a viewer should see a cascade soon.
    fn tick(&mut self) {
        let mut input = self.bot.play(&self.sim);
        let cooled_down = self.sim.player().last_snap.is_none_or(|then| self.sim.now() - then >= SNAP_COOLDOWN_TICKS);
        let due = cooled_down && self.seconds > FIRST_SNAP_SECONDS && self.sim.player().snaps() > 0;
        input.snap |= due && self.sim.forecast(&mut self.forecast).chain >= MIN_SNAP_CHAIN;
        self.sim.tick(input);
        self.scene.observe(&self.sim);
    }
}

impl AttractMode {
    pub fn new(cx: &Context) -> Self {
        let options =
            RunOptions { difficulty: Default::default(), invincible: true, ..cx.run_options(Start::default()) };
        Self { options, clips_shown: 0, clip: None }
    }

    fn clip(&mut self) -> &mut Clip {
        self.clip.get_or_insert_with(|| {
            // The last stage is left as a surprise.
            let shown = |start: &Start| matches!(start, Start::Attack(_)) && start.place() != Place::Trench;
            let attacks = Vec::from_iter(Start::all().into_iter().filter(shown));
            let start = attacks[(FIRST_ATTACK + self.clips_shown * STRIDE) % attacks.len()];
            self.clips_shown += 1;
            let options = RunOptions { start, seed: self.clips_shown as u64, ..self.options.clone() };
            let (mut sim, mut bot) = (options.simulation(), Bot::new(BotKind::Expert, options.seed, options.claw));
            (0..HEAD_START_TICKS).for_each(|_| sim.tick(bot.play(&sim)));
            let mut scene = Scene::new();
            scene.reset(&sim);
            let (forecast, clock) = Default::default();
            Clip { sim, bot, forecast, scene, clock, seconds: 0.0, seconds_left: CLIP_SECONDS }
        })
    }
}

impl Background for AttractMode {
    fn sim(&self) -> Option<&Sim> {
        None
    }

    fn theme(&self) -> Theme {
        Theme::Title
    }

    fn update_covered(&mut self, seconds: f32) -> BackgroundState {
        let clip = self.clip();
        (0..clip.clock.advance(seconds)).for_each(|_| clip.tick());
        if clip.sim.outcome() != Outcome::Running {
            clip.seconds_left = clip.seconds_left.min(FADE_SECONDS);
        }
        clip.seconds += seconds;
        clip.seconds_left -= seconds;
        self.clip.take_if(|clip| clip.seconds_left <= 0.0);
        BackgroundState::Animating
    }

    fn menu_placement(&self, cx: &Context) -> MenuPlacement {
        match side_by_side_offset(cx) {
            Some(offset) => MenuPlacement { center_x: cx.window.x / 2.0 - offset, dimmed: false },
            None => MenuPlacement { center_x: cx.window.x / 2.0, dimmed: true },
        }
    }

    fn draw_background(&mut self, canvas: &mut Canvas, cx: &Context) {
        let clip = self.clip();
        let (window, sim, scale) = (cx.layout.window, &clip.sim, cx.menu_scale());
        let moving = sim.outcome() == Outcome::Running && !sim.frozen();
        let options = ViewOptions { shake: false, hitboxes: false, ..cx.view_options() };
        let frame =
            FrameParams { blend: if moving { clip.clock.blend() } else { 1.0 }, options, ..FrameParams::default() };
        let dark = 1.0 - (clip.seconds.min(clip.seconds_left) / FADE_SECONDS).clamp(0.0, 1.0);
        let Some(offset) = side_by_side_offset(cx) else {
            let size = FIELD * (window.size() / FIELD).max_element();
            let field = Rect::new((window.w - size.x) / 2.0, 0.0, size.x, size.y);
            clip.scene.draw_field(canvas, sim, field, &FrameParams { behind_text: true, ..frame });
            return canvas.rect(window, INK.with_alpha(0.5 + 0.5 * dark));
        };
        if canvas.quality == Quality::Low {
            canvas.set_background(PLAIN_WATER);
        } else {
            backdrop(canvas, window, Place::Shallows, cx.seconds);
            canvas.rect(window, INK.with_alpha(0.5));
        }
        let size = FIELD * ((vec2(2.0 * offset, window.h) - 40.0 * scale) / FIELD).min_element();
        let corner = window.center() + vec2(offset, 0.0) - size / 2.0;
        let field = Rect::new(corner.x, corner.y, size.x, size.y);
        canvas.shadow(field.offset(vec2(0.0, 8.0 * scale)), 4.0 * scale, 40.0 * scale, INK.with_alpha(0.7));
        clip.scene.draw_field(canvas, sim, field, &frame);
        canvas.rect(field, INK.with_alpha(dark));
        let rim = Rect::new(field.x - 3.0 * scale, field.y - 3.0 * scale, field.w + 6.0 * scale, field.h + 6.0 * scale);
        canvas.outline(rim, 5.0 * scale, 3.0 * scale, PANEL_EDGE);
    }
}

/// The distance from the window's centre to the menu's and to the field's, in logical pixels, if there is room for them
/// side by side.
fn side_by_side_offset(cx: &Context) -> Option<f32> {
    (cx.menu_area().w >= SIDE_BY_SIDE_WIDTH).then(|| MAX_OFFSET.min(cx.menu_area().w / 4.0) * cx.menu_scale())
}
