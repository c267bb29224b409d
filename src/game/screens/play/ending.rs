//! The ending: the shrimp rides the last bubble up through every stage, and home.

use glam::{Vec2, vec2};
use macroquad::math::Rect;

use crate::game::audio::Theme;
use crate::game::input::{Intent, Nav, Phase};
use crate::game::screens::context::Context;
use crate::game::screens::screen::{Choice, Command, Screen, Target, World};
use crate::game::screens::{menu, prompts};
use crate::game::sim::{Place, Sim, Species};
use crate::game::view::palette::{ACCENT, INK, MUTED, TEXT};
use crate::game::view::{Canvas, Style, backdrop, logo, portrait};

const SCENE_SECONDS: f32 = 7.0;
const FADE_SECONDS: f32 = 0.8;
/// How long a scene stays before a press can move it on, so that a held fire key skips nothing.
const GRACE_SECONDS: f32 = 1.0;
const BUBBLES: usize = 46;

struct Moment {
    place: Place,
    /// The creatures that watch the shrimp go by, on its left and its right.
    cast: Option<[Species; 2]>,
    words: &'static str,
}

const STORY: [Moment; 4] = [
    Moment {
        place: Place::Trench,
        cast: Some([Species::Anglerfish, Species::Siphonophore]),
        words: "The lantern goes out. One last snap, and the dark is full of bubbles. The shrimp steps into the biggest.",
    },
    Moment {
        place: Place::Kelp,
        cast: Some([Species::Urchin, Species::Moray]),
        words: "Up through the forest, where the current has gone slack. The eel decides that it was never hungry.",
    },
    Moment {
        place: Place::Shallows,
        cast: Some([Species::HermitCrab, Species::Pufferfish]),
        words: "Sunlight. Word has got about, and everyone is very polite.",
    },
    Moment {
        place: Place::Shallows,
        cast: None,
        words: "The tide goes out and leaves one warm pool, where a small shrimp rests a large claw.",
    },
];

#[derive(Default)]
pub struct Ending {
    scene: usize,
    /// Since the scene began.
    seconds: f32,
}

impl Ending {
    fn move_on(&mut self) -> Command {
        if self.scene + 1 == STORY.len() {
            return Command::Answer(Choice::Results);
        }
        *self = Self { scene: self.scene + 1, seconds: 0.0 };
        Command::Stay
    }

    fn draw_picture(&self, canvas: &mut Canvas, space: Vec2) {
        let (seconds, progress) = (self.seconds, self.seconds / SCENE_SECONDS);
        let middle = vec2(space.x / 2.0, space.y * 0.42);
        let zoom = (space.y / 660.0).min(space.x / 520.0).clamp(0.6, 1.2);
        let Some(cast) = STORY[self.scene].cast else {
            logo(canvas, middle - vec2(0.0, 130.0 * zoom), 400.0 * zoom, seconds);
            let thanks = Style::new(18.0, TEXT).centered().spaced(0.08).shadowed();
            canvas.text("Thank you for playing", middle - vec2(0.0, 42.0 * zoom), thanks);
            return portrait::shrimp(canvas, middle + vec2(0.0, 80.0 * zoom), 2.6 * zoom, seconds * 0.3);
        };
        for (species, side) in cast.into_iter().zip([-1.0, 1.0]) {
            let at =
                middle + vec2(side * (space.x * 0.29).min(270.0), (progress - 0.55 + side * 0.16) * space.y * 0.55);
            portrait::creature(canvas, species, at, 1.1 * zoom, seconds);
        }
        for index in 0..BUBBLES {
            // Multiples of two irrational numbers spread the bubbles evenly, with no pattern to see.
            let (across, depth) = ((index as f32 * 0.618_034).fract(), (index as f32 * 0.414_214).fract());
            let risen = (index as f32 * 0.754_878 + seconds * (0.05 + 0.12 * depth)).fract();
            let at = vec2(across * space.x + libm::sinf(seconds + index as f32) * 8.0, (1.05 - 1.1 * risen) * space.y);
            portrait::bubble(canvas, at, 0.6 + 1.3 * depth);
        }
        let at = middle + vec2(libm::sinf(seconds * 0.9) * 14.0, libm::sinf(seconds * 1.3) * 8.0);
        canvas.glow(at, 150.0 * zoom, ACCENT.with_alpha(0.22));
        portrait::shrimp(canvas, at, 2.0 * zoom, seconds);
        canvas.disc(at, 72.0 * zoom, ACCENT.with_alpha(0.1));
        canvas.ring(at, 72.0 * zoom, 2.5, TEXT.with_alpha(0.8));
        canvas.glow(at + vec2(-32.0, -40.0) * zoom, 20.0 * zoom, TEXT.with_alpha(0.8));
    }
}

impl Screen for Ending {
    fn name(&self) -> &'static str {
        "ending"
    }

    fn handle(&mut self, intent: Intent, _: &mut Context) -> Command {
        let tapped = matches!(intent, Intent::Pointer(pointer) if pointer.phase == Phase::Down);
        match intent.nav() {
            _ if self.seconds < GRACE_SECONDS => Command::Stay,
            Some(Nav::Back) => Command::Answer(Choice::Results),
            nav if tapped || nav == Some(Nav::Confirm) => self.move_on(),
            _ => Command::Stay,
        }
    }

    fn update(&mut self, seconds: f32, _: &mut Context) -> Command {
        self.seconds += seconds;
        if self.seconds >= SCENE_SECONDS { self.move_on() } else { Command::Stay }
    }

    fn draw(&mut self, canvas: &mut Canvas, cx: &Context) {
        let space = cx.space();
        canvas.transformed(Vec2::ZERO, cx.scale(), |canvas| {
            self.draw_picture(canvas, space);
            canvas.fade_up(Rect::new(0.0, space.y * 0.55, space.x, space.y * 0.45), INK.with_alpha(0.9));
            let style = Style::new(20.0, TEXT).centered().shadowed();
            let lines = style.wrap(STORY[self.scene].words, (space.x - 48.0).min(620.0));
            let top = (space.y * 0.8).min(space.y - 50.0 - lines.len() as f32 * style.line_height());
            for (index, line) in lines.iter().enumerate() {
                let opacity = (self.seconds - FADE_SECONDS - index as f32 * 0.5).clamp(0.0, 1.0);
                let at = vec2(space.x / 2.0, top + index as f32 * style.line_height());
                canvas.faded(opacity, |canvas| canvas.text(line, at, style));
            }
            let foot = Rect::new(0.0, space.y - 44.0, space.x, 34.0);
            match prompts::for_nav(cx, Nav::Confirm).zip(prompts::for_nav(cx, Nav::Back)) {
                Some((next, skip)) => menu::hints(canvas, &[(next, "Next"), (skip, "Skip")], foot),
                None => drop(canvas.text("Tap to go on", foot.center(), Style::new(13.0, MUTED).centered())),
            }
            let light = (self.seconds.min(SCENE_SECONDS - self.seconds) / FADE_SECONDS).min(1.0);
            canvas.rect(Rect::new(0.0, 0.0, space.x, space.y), INK.with_alpha(1.0 - light));
        });
    }

    fn world(&mut self) -> Option<&mut dyn World> {
        Some(self)
    }

    fn is_still(&self) -> bool {
        false
    }

    fn targets(&self, cx: &Context) -> Vec<Target> {
        vec![Target::button("next", cx.layout.window)]
    }
}

impl World for Ending {
    fn sim(&self) -> Option<&Sim> {
        None
    }

    fn theme(&self) -> Theme {
        Theme::Ending
    }

    fn draw_world(&mut self, canvas: &mut Canvas, cx: &Context) {
        backdrop(canvas, cx.layout.window, STORY[self.scene].place, self.scene as f32 * SCENE_SECONDS + self.seconds);
    }
}
