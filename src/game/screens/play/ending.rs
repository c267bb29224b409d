//! The endings. With the Angler beaten, the shrimp rides a bubble up through every stage, and home. If the Angler
//! timed out, it swims off, and the shrimp walks.

use glam::{Vec2, vec2};
use macroquad::math::Rect;

use crate::game::audio::Theme;
use crate::game::input::{Intent, Nav, Phase};
use crate::game::locale::tr;
use crate::game::screens::run_choice::{Reply, RunChoice};
use crate::game::sim::{Claw, Place, Sim, Species};
use crate::game::ui::{Background, Command, Context, Screen, ScreenInfo, TapTarget, menu, prompts};
use crate::game::view::palette::{ACCENT, INK, MUTED, TEXT};
use crate::game::view::{Canvas, Style, backdrop, logo, portrait};

const SLIDE_SECONDS: f32 = 7.0;
const FADE_SECONDS: f32 = 0.8;
/// How long a slide ignores input, so that a double press skips no more than one.
const INPUT_DELAY_SECONDS: f32 = 1.0;
const BUBBLES: usize = 46;

struct Slide {
    place: Place,
    picture: Picture,
    message: &'static str,
}

#[derive(Clone, Copy)]
enum Picture {
    /// The shrimp rises in a bubble, past a creature on its left and one on its right.
    Ascent([Species; 2]),
    Thanks,
    /// The Angler swims away from the shrimp.
    Escape,
    Walk,
}

const VICTORY: [Slide; 4] = [
    Slide {
        place: Place::Trench,
        picture: Picture::Ascent([Species::Squid, Species::Siphonophore]),
        message: "ending-lure",
    },
    Slide { place: Place::Kelp, picture: Picture::Ascent([Species::Urchin, Species::Moray]), message: "ending-forest" },
    Slide {
        place: Place::Shallows,
        picture: Picture::Ascent([Species::HermitCrab, Species::Pufferfish]),
        message: "ending-sunlight",
    },
    Slide { place: Place::Shallows, picture: Picture::Thanks, message: "ending-pool" },
];

const ESCAPE: [Slide; 2] = [
    Slide { place: Place::Trench, picture: Picture::Escape, message: "ending-escape" },
    Slide { place: Place::Shallows, picture: Picture::Walk, message: "ending-walk" },
];

pub struct Ending {
    slides: &'static [Slide],
    theme: Theme,
    claw: &'static Claw,
    slide: usize,
    /// Since the slide began.
    seconds: f32,
    reply: Reply,
}

impl Ending {
    pub fn new(boss_escaped: bool, claw: &'static Claw, reply: Reply) -> Self {
        let (slides, theme) =
            if boss_escaped { (&ESCAPE[..], Place::Trench.into()) } else { (&VICTORY[..], Theme::Ending) };
        Self { slides, theme, claw, slide: 0, seconds: 0.0, reply }
    }

    fn next_slide(&mut self) -> Command {
        if self.slide + 1 == self.slides.len() {
            return self.reply.send(RunChoice::Results);
        }
        (self.slide, self.seconds) = (self.slide + 1, 0.0);
        Command::Stay
    }

    fn draw_picture(&self, canvas: &mut Canvas, menu_size: Vec2) {
        let (seconds, progress) = (self.seconds, self.seconds / SLIDE_SECONDS);
        let middle = vec2(menu_size.x / 2.0, menu_size.y * 0.42);
        let zoom = (menu_size.y / 660.0).min(menu_size.x / 520.0).clamp(0.6, 1.2);
        match self.slides[self.slide].picture {
            Picture::Ascent(creatures) => self.draw_ascent(canvas, creatures, menu_size, middle, zoom),
            Picture::Thanks => {
                logo(canvas, middle - vec2(0.0, 130.0 * zoom), 400.0 * zoom, seconds);
                let thanks = Style::new(18.0, TEXT).centered().spaced(0.08).shadowed();
                canvas.text(tr("ending-thanks"), middle - vec2(0.0, 42.0 * zoom), thanks);
                portrait::shrimp_with_claw(
                    canvas,
                    self.claw,
                    middle + vec2(0.0, 80.0 * zoom),
                    2.6 * zoom,
                    seconds * 0.3,
                );
            }
            Picture::Escape => {
                let at = middle + vec2(libm::sinf(seconds * 0.8) * 30.0, -60.0 - 130.0 * progress) * zoom;
                portrait::creature(canvas, Species::Anglerfish, at, (1.2 - 0.9 * progress) * zoom, seconds);
                portrait::shrimp_with_claw(
                    canvas,
                    self.claw,
                    middle + vec2(0.0, 140.0 * zoom),
                    1.6 * zoom,
                    seconds * 0.1,
                );
            }
            Picture::Walk => {
                portrait::shrimp_with_claw(
                    canvas,
                    self.claw,
                    middle + vec2(0.0, (90.0 - 160.0 * progress) * zoom),
                    2.0 * zoom,
                    seconds,
                );
            }
        }
    }

    fn draw_ascent(&self, canvas: &mut Canvas, creatures: [Species; 2], menu_size: Vec2, middle: Vec2, zoom: f32) {
        let (seconds, progress) = (self.seconds, self.seconds / SLIDE_SECONDS);
        for (species, side) in creatures.into_iter().zip([-1.0, 1.0]) {
            let at = middle
                + vec2(side * (menu_size.x * 0.29).min(270.0), (progress - 0.55 + side * 0.16) * menu_size.y * 0.55);
            portrait::creature(canvas, species, at, 1.1 * zoom, seconds);
        }
        for index in 0..BUBBLES {
            // Multiples of two irrational numbers spread the bubbles evenly, with no pattern to see.
            let (across, depth) = ((index as f32 * 0.618_034).fract(), (index as f32 * 0.414_214).fract());
            let risen = (index as f32 * 0.754_878 + seconds * (0.05 + 0.12 * depth)).fract();
            let at = vec2(
                across * menu_size.x + libm::sinf(seconds + index as f32) * 8.0,
                (1.05 - 1.1 * risen) * menu_size.y,
            );
            portrait::bubble(canvas, at, 0.6 + 1.3 * depth);
        }
        let at = middle + vec2(libm::sinf(seconds * 0.9) * 14.0, libm::sinf(seconds * 1.3) * 8.0);
        canvas.glow(at, 150.0 * zoom, ACCENT.with_alpha(0.22));
        portrait::shrimp_with_claw(canvas, self.claw, at + vec2(0.0, 10.0 * zoom), 1.65 * zoom, seconds);
        canvas.disc(at, 72.0 * zoom, ACCENT.with_alpha(0.1));
        canvas.ring(at, 72.0 * zoom, 2.5, TEXT.with_alpha(0.8));
        canvas.glow(at + vec2(-32.0, -40.0) * zoom, 20.0 * zoom, TEXT.with_alpha(0.8));
    }
}

impl Screen for Ending {
    fn info(&self) -> ScreenInfo {
        ScreenInfo { name: "ending", is_offer: true, ..ScreenInfo::default() }
    }

    fn handle(&mut self, intent: Intent, _: &mut Context) -> Command {
        let tapped = matches!(intent, Intent::Pointer(pointer) if pointer.phase == Phase::Down);
        match intent.nav() {
            _ if self.seconds < INPUT_DELAY_SECONDS => Command::Stay,
            Some(Nav::Back) => self.reply.send(RunChoice::Results),
            nav if tapped || nav == Some(Nav::Confirm) => self.next_slide(),
            _ => Command::Stay,
        }
    }

    fn update(&mut self, seconds: f32, _: &mut Context) -> Command {
        self.seconds += seconds;
        if self.seconds >= SLIDE_SECONDS { self.next_slide() } else { Command::Stay }
    }

    fn draw(&mut self, canvas: &mut Canvas, cx: &Context) {
        let (menu_size, bottom) = (cx.menu_area().size(), cx.menu_bottom());
        canvas.transformed(Vec2::ZERO, cx.menu_scale(), |canvas| {
            self.draw_picture(canvas, menu_size);
            canvas.fade_up(Rect::new(0.0, menu_size.y * 0.55, menu_size.x, menu_size.y * 0.45), INK.with_alpha(0.9));
            let style = Style::new(20.0, TEXT).centered().shadowed();
            let lines = style.wrap(tr(self.slides[self.slide].message), (menu_size.x - 48.0).min(620.0));
            let top = (menu_size.y * 0.8).min(bottom - 50.0 - lines.len() as f32 * style.line_height());
            for (index, line) in lines.iter().enumerate() {
                let opacity = (self.seconds - FADE_SECONDS - index as f32 * 0.5).clamp(0.0, 1.0);
                let at = vec2(menu_size.x / 2.0, top + index as f32 * style.line_height());
                canvas.faded(opacity, |canvas| canvas.text(line, at, style));
            }
            let foot = Rect::new(0.0, bottom - 44.0, menu_size.x, 34.0);
            match prompts::for_nav(cx, Nav::Confirm).zip(prompts::for_nav(cx, Nav::Back)) {
                Some((next, skip)) => {
                    menu::draw_hints(canvas, &[(next, tr("ending-next")), (skip, tr("ending-skip"))], foot)
                }
                None => drop(canvas.text(tr("ending-tap"), foot.center(), Style::new(13.0, MUTED).centered())),
            }
            let light = (self.seconds.min(SLIDE_SECONDS - self.seconds) / FADE_SECONDS).min(1.0);
            canvas.rect(Rect::new(0.0, 0.0, menu_size.x, menu_size.y), INK.with_alpha(1.0 - light));
        });
    }

    fn background(&mut self) -> Option<&mut dyn Background> {
        Some(self)
    }

    fn targets(&self, cx: &Context) -> Vec<TapTarget> {
        vec![TapTarget::button("next", cx.layout.window)]
    }
}

impl Background for Ending {
    fn sim(&self) -> Option<&Sim> {
        None
    }

    fn theme(&self) -> Theme {
        self.theme
    }

    fn draw_background(&mut self, canvas: &mut Canvas, cx: &Context) {
        backdrop(
            canvas,
            cx.layout.window,
            self.slides[self.slide].place,
            self.slide as f32 * SLIDE_SECONDS + self.seconds,
        );
    }
}
