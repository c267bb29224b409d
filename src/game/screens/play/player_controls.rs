//! Combines keys, stick, drags and the on-screen buttons into one `Input` for each tick.

use glam::{Vec2, vec2};
use macroquad::math::Rect;

use super::play_buttons::{self, Button};
use crate::game::input::{Action, Device, DragSteering, Intent, Phase, Pointer};
use crate::game::locale::tr;
use crate::game::sim::{FIELD, Input, Sim};
use crate::game::ui::{Context, Role, TapTarget};
use crate::game::view::palette::{ACCENT, FAINT, INK, MUTED, TEXT};
use crate::game::view::{Canvas, Style};

/// A button's hit radius, as a multiple of the radius that is drawn.
const HIT_RADIUS_SCALE: f32 = 1.1;

#[derive(Default)]
pub struct PlayerControls {
    drag: DragSteering,
    /// Whether there are buttons to rewind and retry.
    practice: bool,
    /// By touch, focus is a toggle, since holding it would take a third finger.
    focus: bool,
    snap: bool,
}

impl PlayerControls {
    pub fn new(practice: bool) -> Self {
        Self { practice, ..Self::default() }
    }

    /// Drops the current touches, since their releases will go to another screen.
    pub fn release_touches(&mut self) {
        (self.drag, self.snap) = (DragSteering::default(), false);
    }

    /// Handles an intent, and returns its action if the screen must carry that out.
    pub fn handle(&mut self, intent: Intent, cx: &mut Context) -> Option<Action> {
        let Intent::Pointer(pointer) = intent else { return intent.action() };
        match self.pressed(pointer, cx) {
            None => self.drag.feed(pointer, cx.layout.scale()),
            Some(Action::Snap) => self.snap = true,
            Some(Action::Focus) => self.focus ^= true,
            Some(Action::Overlay) => cx.choose_overlay(cx.overlay.mode().next()),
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
        let dragged = self.drag.movement(sim.player().body.pos, [Vec2::ZERO, FIELD], speed);
        Input {
            focus,
            fire: steering.fire || by_touch || self.drag.is_held() || cx.settings().auto_fire,
            snap: steering.snap | self.drag.take_snap() | std::mem::take(&mut self.snap),
            ..Input::steering(steering.movement + dragged)
        }
    }

    pub fn targets(&self, cx: &Context) -> Vec<TapTarget> {
        let target = |Button { action, at, radius }| TapTarget {
            name: action.name().into(),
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
                    let label = if action == Action::Restart { tr("retry") } else { action.label() };
                    let style = Style::new(if radius > 25.0 * cx.layout.unit { 10.0 } else { 12.5 }, TEXT);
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
        match cx.device() {
            Device::Touch => play_buttons::for_touch(&cx.layout, self.practice),
            _ => Vec::from_iter(cx.mouse_moved_recently().then(|| play_buttons::for_mouse(&cx.layout))),
        }
    }
}
