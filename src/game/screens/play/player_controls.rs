//! Combines keys, stick, touches and the on-screen buttons into one `Input` for each tick.

use glam::{Vec2, vec2};
use macroquad::math::Rect;

use crate::game::input::{Action, Device, Intent, Phase, Pointer, TouchSteering};
use crate::game::sim::{FIELD, Input, Sim};
use crate::game::ui::{Context, Role, TapTarget};
use crate::game::view::palette::{ACCENT, FAINT, INK, MUTED, TEXT};
use crate::game::view::{Canvas, Style};

/// Radii in menu units, where there is room for them.
const SNAP_RADIUS: f32 = 46.0;
const FOCUS_RADIUS: f32 = 34.0;
const SMALL_RADIUS: f32 = 22.0;
/// A button's hit radius, as a multiple of the radius that is drawn.
const HIT_RADIUS_SCALE: f32 = 1.15;

#[derive(Default)]
pub struct PlayerControls {
    touch: TouchSteering,
    /// Whether there are buttons to rewind and retry.
    practice: bool,
    /// By touch, focus is a toggle, since holding it would take a third finger.
    focus: bool,
    snap: bool,
}

struct Button {
    action: Action,
    at: Vec2,
    radius: f32,
}

impl PlayerControls {
    pub fn new(practice: bool) -> Self {
        Self { practice, ..Self::default() }
    }

    /// Drops the current touches, since their releases will go to another screen.
    pub fn release_touches(&mut self) {
        (self.touch, self.snap) = (TouchSteering::default(), false);
    }

    /// Handles an intent, and returns its action if the screen must carry that out.
    pub fn handle(&mut self, intent: Intent, cx: &mut Context) -> Option<Action> {
        let Intent::Pointer(pointer) = intent else { return intent.action() };
        match self.pressed(pointer, cx) {
            None => self.touch.feed(pointer, cx.layout.scale()),
            Some(Action::Snap) => self.snap = true,
            Some(Action::Focus) => self.focus ^= true,
            Some(Action::Overlay) => cx.overlay.set_mode(cx.overlay.mode().next()),
            other => return other,
        }
        None
    }

    /// The input for the next tick of `sim`.
    pub fn input(&mut self, sim: &Sim, cx: &mut Context) -> Input {
        if let Some(inputs) = &cx.inputs {
            return inputs.at(sim.ticks());
        }
        let steering = cx.input.steering(&cx.store.settings().bindings);
        let by_touch = cx.device() == Device::Touch;
        let focus = steering.focus || (by_touch && self.focus);
        let speed = if focus { sim.claw().focus_speed } else { sim.claw().walk_speed };
        let dragged = self.touch.movement(sim.player().body.pos, [Vec2::ZERO, FIELD], speed);
        Input {
            focus,
            fire: steering.fire || by_touch || cx.settings().auto_fire,
            snap: steering.snap | self.touch.take_snap() | std::mem::take(&mut self.snap),
            ..Input::steering(steering.movement + dragged)
        }
    }

    pub fn targets(&self, cx: &Context) -> Vec<TapTarget> {
        let target = |Button { action, at, radius }| TapTarget {
            label: action.name().into(),
            area: Rect::new(at.x - radius, at.y - radius, 2.0 * radius, 2.0 * radius),
            role: Role::Button,
        };
        self.buttons(cx).into_iter().map(target).collect()
    }

    pub fn draw(&self, canvas: &mut Canvas, sim: &Sim, cx: &Context) {
        for Button { action, at, radius } in self.buttons(cx) {
            let lit = match action {
                Action::Snap => sim.player().snaps() > 0,
                Action::Focus => self.focus,
                Action::Overlay => cx.overlay.mode() != Default::default(),
                _ => false,
            };
            let colour = if lit { ACCENT } else { MUTED };
            canvas.disc(at, radius, INK.with_alpha(0.6));
            canvas.disc(at, radius, ACCENT.with_alpha(if lit { 0.2 } else { 0.0 }));
            canvas.ring(at, radius, radius.sqrt() * 0.35, if lit { ACCENT } else { FAINT });
            // Each picture is drawn for a button of radius 22.
            canvas.transformed(at, radius / 22.0, |canvas| match action {
                Action::Pause => {
                    [-7.0, 2.0].into_iter().for_each(|x| canvas.panel(Rect::new(x, -8.0, 5.0, 16.0), 1.5, colour));
                }
                Action::Overlay => {
                    for (y, width) in [(-8.0, 18.0), (-2.0, 10.0), (4.0, 14.0)] {
                        canvas.panel(Rect::new(-9.0, y, width, 4.0), 1.5, colour);
                    }
                }
                Action::Rewind => {
                    [-4.5, 4.5]
                        .into_iter()
                        .for_each(|x| canvas.triangle(vec2(x, 0.0), 7.0, std::f32::consts::PI, colour));
                }
                _ => {
                    let label = if action == Action::Restart { "Retry" } else { action.label() };
                    let style = Style::new(if radius > 25.0 * cx.menu_scale() { 10.0 } else { 12.5 }, TEXT);
                    canvas.text(label, Vec2::ZERO, style.bold().centered());
                }
            });
        }
    }

    fn pressed(&self, pointer: Pointer, cx: &Context) -> Option<Action> {
        if pointer.phase != Phase::Down {
            return None;
        }
        let under = |button: &Button| button.at.distance(pointer.at) <= button.radius * HIT_RADIUS_SCALE;
        self.buttons(cx).into_iter().find(under).map(|button| button.action)
    }

    fn buttons(&self, cx: &Context) -> Vec<Button> {
        if cx.device() == Device::Touch {
            return self.touch_buttons(cx);
        }
        // A pause button, for a player who has only used the mouse.
        let radius = SMALL_RADIUS * cx.menu_scale();
        let at = vec2(cx.layout.field.right() - 1.5 * radius, cx.layout.field.bottom() - 1.5 * radius);
        Vec::from_iter(cx.mouse_moved_recently().then_some(Button { action: Action::Pause, at, radius }))
    }

    /// Snap and focus are at the right, and the small buttons well away from them.
    fn touch_buttons(&self, cx: &Context) -> Vec<Button> {
        let (area, tall) = (cx.layout.controls, cx.layout.tall);
        let needed = if tall { vec2(380.0, 112.0) } else { vec2(196.0, 176.0) };
        let scale = (area.size() / needed).min_element().min(cx.menu_scale().max(1.0));
        let size = area.size() / scale.max(f32::EPSILON);
        let y = if tall { (size.y / 2.0).min(84.0) } else { size.y - 60.0 };
        let small = |index: usize| match (tall, self.practice) {
            (true, true) => vec2(36.0 + 54.0 * (index % 2) as f32, y - 27.0 + 54.0 * (index / 2) as f32),
            (true, false) => vec2(36.0 + 54.0 * index as f32, y),
            (false, _) => vec2(size.x - 27.0 - 47.0 * index as f32, 28.0),
        };
        let small_buttons = [Action::Pause, Action::Overlay, Action::Rewind, Action::Restart];
        let small_buttons = small_buttons.into_iter().take(if self.practice { 4 } else { 2 }).enumerate();
        let large = [
            (Action::Snap, vec2(size.x - 60.0, y), SNAP_RADIUS),
            (Action::Focus, vec2(size.x - 154.0, y + 12.0), FOCUS_RADIUS),
        ];
        let all = large.into_iter().chain(small_buttons.map(|(index, action)| (action, small(index), SMALL_RADIUS)));
        all.map(|(action, at, radius)| Button { action, at: area.point() + at * scale, radius: radius * scale })
            .collect()
    }
}
