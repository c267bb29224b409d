//! Combines keys, stick, drags and the on-screen buttons into one `Input` for each tick.

use glam::{Vec2, vec2};
use macroquad::math::Rect;

use crate::game::input::{Action, Device, DragSteering, Intent, Phase, Pointer};
use crate::game::locale::tr;
use crate::game::sim::{FIELD, Input, Sim};
use crate::game::ui::{Context, Role, TapTarget};
use crate::game::view::palette::{ACCENT, FAINT, INK, MUTED, TEXT};
use crate::game::view::{Canvas, Layout, Style};

/// A button's hit radius, as a multiple of the radius that is drawn.
const HIT_RADIUS_SCALE: f32 = 1.1;

#[derive(Default)]
pub struct PlayerControls {
    drag: DragSteering,
    /// Whether there are buttons to rewind and retry.
    practice: bool,
    /// By touch, focus is a toggle, since holding it would take a third finger.
    focus: bool,
    /// Whether a snap has been pressed since the last tick, by whatever means.
    snap: bool,
}

impl PlayerControls {
    pub fn new(practice: bool) -> Self {
        Self { practice, ..Self::default() }
    }

    /// The controls for the next attempt: a thumb goes on steering and Focus stays on, but a snap is not saved up.
    pub fn carried_over(&mut self) -> Self {
        Self { snap: false, ..std::mem::take(self) }
    }

    /// Call it once a frame.
    pub fn catch_up(&mut self, cx: &Context) {
        self.drag.catch_up(cx.input.pointers());
    }

    /// Handles an intent, and returns its action if the screen must carry that out.
    pub fn handle(&mut self, intent: Intent, cx: &mut Context) -> Option<Action> {
        let action = match intent {
            Intent::Pointer(pointer) => match self.pressed(pointer, cx) {
                None => self.drag.feed(pointer, cx.layout.scale()).then_some(Action::Snap),
                Some(Action::Focus) => {
                    self.focus ^= true;
                    None
                }
                button => button,
            },
            _ => intent.action(),
        };
        match action? {
            Action::Snap => self.snap = true,
            Action::Overlay => cx.choose_overlay(cx.overlay.mode().next()),
            other => return Some(other),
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
            snap: std::mem::take(&mut self.snap),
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
            Device::Touch => buttons_for_touch(&cx.layout, self.practice),
            _ => Vec::from_iter(cx.mouse_moved_recently().then(|| buttons_for_mouse(&cx.layout))),
        }
    }
}

/// In the layout's units, where there is room.
const SNAP_RADIUS: f32 = 46.0;
const FOCUS_RADIUS: f32 = 34.0;
const SMALL_RADIUS: f32 = 22.0;
const GAP: f32 = 6.0;
/// In a row that is short of width, Snap and Focus shrink to this share of their size before the rest do.
const MIN_LARGE_SCALE: f32 = 0.76;
/// A row's buttons stay this near to the field, however much room is under it.
const MAX_ROW_MIDDLE: f32 = 84.0;

struct Button {
    action: Action,
    at: Vec2,
    radius: f32,
}

/// A pause button, for a player who has only the mouse.
fn buttons_for_mouse(layout: &Layout) -> Button {
    Button { action: Action::Pause, at: layout.controls.center(), radius: layout.controls.size().min_element() * 0.4 }
}

/// Snap and Focus are at the right. Retry can't be undone, so it is as far from them and from Rewind as can be. A run
/// leaves the places of those two empty, so that every button has one place.
fn buttons_for_touch(layout: &Layout, practice: bool) -> Vec<Button> {
    use Action::{Focus, Overlay, Pause, Restart, Rewind, Snap};
    let small = [Restart, Overlay, Pause, Rewind];
    let small_pitch = 2.0 * SMALL_RADIUS + GAP;
    let (small_width, large_width) = (small.len() as f32 * small_pitch, 2.0 * (SNAP_RADIUS + FOCUS_RADIUS));
    let area = layout.controls;
    let least_width = if layout.tall { small_width + large_width * MIN_LARGE_SCALE + 5.0 * GAP } else { small_width };
    let scale = (area.w / least_width).min(layout.unit).max(f32::EPSILON);
    let size = area.size() / scale;

    // In a row, all share one line. In a block, the small ones are along its top.
    let (small_left, small_y, large_y, large_scale) = if layout.tall {
        let fit = ((size.x - small_width - 5.0 * GAP) / large_width).min((size.y / 2.0 - 3.0) / SNAP_RADIUS);
        let y = (size.y / 2.0).min(MAX_ROW_MIDDLE);
        (GAP, y, y, fit.clamp(0.0, 1.0))
    } else {
        (size.x - small_width, small_pitch / 2.0, size.y - SNAP_RADIUS - 2.0 * GAP, 1.0)
    };
    let (snap, focus) = (SNAP_RADIUS * large_scale, FOCUS_RADIUS * large_scale);
    let snap_x = size.x - snap - 1.5 * GAP;
    let focus_at = vec2(snap_x - snap - focus - 1.5 * GAP, large_y + snap - focus);
    let small = (0..)
        .zip(small)
        .filter(|(_, action)| practice || !matches!(action, Restart | Rewind))
        .map(|(index, action)| (action, vec2(small_left + small_pitch * (index as f32 + 0.5), small_y), SMALL_RADIUS));
    let all = [(Snap, vec2(snap_x, large_y), snap), (Focus, focus_at, focus)].into_iter().chain(small);
    all.map(|(action, at, radius)| Button { action, at: area.point() + at * scale, radius: radius * scale }).collect()
}
