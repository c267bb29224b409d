//! The state of the keyboard and gamepad between ticks.

use glam::Vec2;
use macroquad::input::KeyCode;

use super::action::Action;
use super::bindings::{Bindings, Control};
use super::event::{Device, DeviceEvent, Intent, Nav, Phase, Pointer, Press};
use super::key::Key;
use super::keyboard_layouts::NonLatinKeys;
use super::pad::{DEFAULT_DEAD_ZONE_PERCENT, PadButton, PadState};

/// How long a direction is held before a menu starts to repeat it.
const REPEAT_DELAY_SECONDS: f32 = 0.38;
const REPEAT_SECONDS: f32 = 0.08;
/// The tilt at which the stick counts as a menu press, and the tilt at which it counts as released.
const STICK_PRESS: f32 = 0.6;
const STICK_RELEASE: f32 = 0.3;

/// What the keyboard and gamepad hold for one tick. A snap is a press, so it goes to the screen as an [`Intent`].
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Steering {
    /// The fraction of top speed on each axis. Its length is at most 1.
    pub movement: Vec2,
    pub fire: bool,
    pub focus: bool,
}

/// Turns device events into intents for the screens and steering for the simulation.
pub struct InputState {
    device: Device,
    /// What is down, oldest first.
    held: Vec<Control>,
    /// Actions pressed since the last tick, which count even if released since.
    tapped: Vec<Action>,
    /// The codes that are down. Two of them, such as the two Shifts, can be one key.
    codes: Vec<KeyCode>,
    /// The fingers and the mouse's button that are down, each where it last was.
    pointers: Vec<Pointer>,
    /// Whether the mouse was clicked more lately than a key was pressed.
    uses_mouse: bool,
    non_latin: NonLatinKeys,
    pad: Option<PadState>,
    dead_zone_percent: u8,
    stick_nav: Option<Nav>,
    repeat: Option<Repeat>,
    focused: bool,
}

/// A held direction that a menu repeats.
struct Repeat {
    nav: Nav,
    /// `None` for the stick.
    control: Option<Control>,
    seconds_left: f32,
}

impl InputState {
    /// Starts with nothing held, and `device` as the one used last.
    pub fn new(device: Device) -> Self {
        Self {
            device,
            held: Vec::new(),
            tapped: Vec::new(),
            codes: Vec::new(),
            pointers: Vec::new(),
            uses_mouse: false,
            non_latin: NonLatinKeys::default(),
            pad: None,
            dead_zone_percent: DEFAULT_DEAD_ZONE_PERCENT,
            stick_nav: None,
            repeat: None,
            focused: true,
        }
    }

    /// The kind of device used last.
    pub fn device(&self) -> Device {
        self.device
    }

    pub fn uses_mouse(&self) -> bool {
        self.uses_mouse && self.device == Device::Keyboard
    }

    pub fn pointers(&self) -> &[Pointer] {
        &self.pointers
    }

    /// Whether the window has focus.
    pub fn is_focused(&self) -> bool {
        self.focused
    }

    /// Whether a gamepad is plugged in.
    pub fn has_pad(&self) -> bool {
        self.pad.is_some()
    }

    pub fn set_dead_zone(&mut self, percent: u8) {
        self.dead_zone_percent = percent;
    }

    /// Handles one event, and appends the resulting intents to `intents`.
    pub fn feed(&mut self, event: DeviceEvent, bindings: &Bindings, intents: &mut Vec<Intent>) {
        match event {
            DeviceEvent::KeyDown { code, repeat } => self.key_down(code, repeat, bindings, intents),
            DeviceEvent::Chord { code, repeat } => {
                let first = intents.len();
                self.key_down(code, repeat, bindings, intents);
                let pressed = intents.split_off(first);
                if self.is_alt_enter(code, bindings) {
                    intents.extend((!repeat).then_some(Intent::from(Action::Fullscreen)));
                } else {
                    intents.extend(pressed.into_iter().filter_map(as_part_of_a_chord));
                }
            }
            DeviceEvent::KeyUp(code) => {
                let key = match code {
                    KeyCode::Unknown => self.non_latin.release(),
                    code => {
                        self.codes.retain(|&other| other != code);
                        let is_still_down = |key| self.codes.iter().any(|&other| Key::from_code(other) == Some(key));
                        Key::from_code(code).filter(|&key| !is_still_down(key))
                    }
                };
                key.into_iter().for_each(|key| self.release(Control::Key(key)));
            }
            DeviceEvent::Typed(letter) => self.non_latin.typed(letter),
            DeviceEvent::Pointer(pointer) => {
                if pointer.phase == Phase::Down {
                    self.device = pointer.finger.map_or(Device::Keyboard, |_| Device::Touch);
                    (self.focused, self.uses_mouse) = (true, pointer.finger.is_none());
                }
                if pointer.at.is_finite() {
                    let was_down = self.pointers.extract_if(.., |held| held.finger == pointer.finger).count() > 0;
                    let is_down = pointer.phase == Phase::Down || (pointer.phase == Phase::Moved && was_down);
                    self.pointers.extend(is_down.then_some(pointer));
                    intents.push(Intent::Pointer(pointer));
                }
            }
            DeviceEvent::RightClick => {
                intents.push(Intent::Press(Press { control: None, action: Some(Action::Snap), nav: Some(Nav::Back) }));
            }
            DeviceEvent::Wheel(notches) if notches.is_finite() => {
                intents.push(Intent::Wheel(notches));
            }
            DeviceEvent::Wheel(_) => {}
            DeviceEvent::Pad(pad) => self.read_pad(pad, bindings, intents),
            DeviceEvent::LeftFullscreen => intents.push(Intent::Interrupted),
            DeviceEvent::Focus(true) => self.focused = true,
            DeviceEvent::Focus(false) => {
                // Release everything, since the key-up events will go to another window.
                let (pad, dead_zone_percent) = (self.pad, self.dead_zone_percent);
                *self = Self { pad, dead_zone_percent, focused: false, ..Self::new(self.device) };
                intents.push(Intent::Interrupted);
            }
        }
    }

    /// Advances the repeat timer, and returns the held direction when it is due to repeat.
    pub fn repeated(&mut self, seconds: f32) -> Option<Intent> {
        let repeat = self.repeat.as_mut()?;
        // One slow frame must not turn a tap into two steps.
        repeat.seconds_left -= seconds.min(REPEAT_SECONDS);
        (repeat.seconds_left <= 0.0).then(|| {
            repeat.seconds_left = REPEAT_SECONDS;
            repeat.nav.into()
        })
    }

    /// Drops presses that no tick has read, so that a menu's keys don't leak into play, and stops a held direction from
    /// repeating in the next menu.
    pub fn clear_presses(&mut self) {
        self.tapped.clear();
        self.repeat = None;
    }

    /// Marks a press as used by a screen, so that it doesn't also steer.
    pub fn consume(&mut self, control: Control) {
        self.release(control);
        self.tapped.clear();
    }

    /// The steering for the next tick. A tap since the last tick counts for this one only.
    pub fn steering(&mut self, bindings: &Bindings) -> Steering {
        let held = self.held.iter().filter_map(|&control| bindings.action(control));
        let active = self.tapped.iter().copied().chain(held);
        // Of two opposite keys the later wins, so a quick reversal never stalls.
        let axis = |less, more| {
            let latest = active.clone().rfind(|&action| action == less || action == more);
            latest.map_or(0.0, |action| if action == more { 1.0 } else { -1.0 })
        };
        let keys = Vec2::new(axis(Action::Left, Action::Right), axis(Action::Up, Action::Down));
        let stick = self.pad.filter(|_| self.focused).map_or(Vec2::ZERO, |pad| pad.tilt(self.dead_zone_percent));
        let steering = Steering {
            movement: keys.try_normalize().unwrap_or(stick),
            fire: active.clone().any(|action| action == Action::Fire),
            focus: active.clone().any(|action| action == Action::Focus),
        };
        self.tapped.clear();
        steering
    }

    /// Someone who has bound both keys presses them together in play, and means no shortcut.
    fn is_alt_enter(&self, code: KeyCode, bindings: &Bindings) -> bool {
        let is_bound = |code| Key::from_code(code).and_then(|key| bindings.action(Control::Key(key))).is_some();
        let alt = self.codes.iter().find(|held| matches!(held, KeyCode::LeftAlt | KeyCode::RightAlt));
        matches!(code, KeyCode::Enter | KeyCode::KpEnter) && alt.is_some_and(|&alt| !(is_bound(alt) && is_bound(code)))
    }

    fn key_down(&mut self, code: KeyCode, repeat: bool, bound: &Bindings, out: &mut Vec<Intent>) {
        let typed = self.non_latin.take_typed();
        let key = if code == KeyCode::Unknown { typed } else { Key::from_code(code) };
        if code == KeyCode::Unknown && !repeat {
            self.non_latin.press(key);
        }
        let Some(key) = key else { return out.extend((!repeat).then_some(Intent::UnknownKey)) };
        if !self.codes.contains(&code) {
            self.codes.push(code);
        }
        let control = Control::Key(key);
        if !repeat {
            // Keys only reach a window with focus, even if its return went unreported.
            self.focused = true;
            (self.device, self.uses_mouse) = (Device::Keyboard, false);
            return self.press(control, bound, out);
        }
        if code == KeyCode::Unknown
            && let Some(released) = self.non_latin.repeat(key)
        {
            self.release(Control::Key(released));
        }
        // A key let go while the window was out of focus can come back marked as a repeat.
        if !self.held.contains(&control) {
            self.press(control, bound, out);
        }
    }

    fn press(&mut self, control: Control, bindings: &Bindings, intents: &mut Vec<Intent>) {
        self.held.retain(|&other| other != control);
        self.held.push(control);
        let action = bindings.action(control);
        action.into_iter().for_each(|action| self.tap(action));
        let nav = fixed_nav(control).or(action.and_then(bound_nav));
        self.start_repeat(nav, Some(control));
        intents.push(Intent::Press(Press { control: Some(control), action, nav }));
    }

    fn tap(&mut self, action: Action) {
        self.tapped.retain(|&other| other != action);
        self.tapped.push(action);
    }

    fn release(&mut self, control: Control) {
        self.held.retain(|&other| other != control);
        self.repeat.take_if(|repeat| repeat.control == Some(control));
    }

    fn start_repeat(&mut self, nav: Option<Nav>, control: Option<Control>) {
        let direction = nav.filter(|nav| !matches!(nav, Nav::Confirm | Nav::Back));
        self.repeat = direction.map(|nav| Repeat { nav, control, seconds_left: REPEAT_DELAY_SECONDS });
    }

    fn read_pad(&mut self, pad: Option<PadState>, bindings: &Bindings, intents: &mut Vec<Intent>) {
        let before = std::mem::replace(&mut self.pad, pad);
        if before.is_some() && pad.is_none() {
            intents.push(Intent::Interrupted);
            if self.device == Device::Pad {
                self.device = Device::Keyboard;
            }
        }
        // Every program receives gamepad input, so ignore it while the window is out of focus.
        if !self.focused {
            return;
        }
        let (before, pad) = (before.unwrap_or_default(), pad.unwrap_or_default());
        for button in PadButton::ALL {
            match (before.holds(button), pad.holds(button)) {
                (false, true) => {
                    self.device = Device::Pad;
                    self.press(Control::Button(button), bindings, intents);
                }
                (true, false) => self.release(Control::Button(button)),
                _ => {}
            }
        }
        self.navigate_with_stick(pad.tilt(self.dead_zone_percent), intents);
    }

    fn navigate_with_stick(&mut self, tilt: Vec2, intents: &mut Vec<Intent>) {
        if tilt.length() < STICK_RELEASE {
            self.stick_nav = None;
            self.repeat.take_if(|repeat| repeat.control.is_none());
        }
        if tilt.length() < STICK_PRESS {
            return;
        }
        let nav = match (tilt.x.abs() > tilt.y.abs(), tilt.x > 0.0, tilt.y > 0.0) {
            (true, true, _) => Nav::Right,
            (true, false, _) => Nav::Left,
            (false, _, true) => Nav::Down,
            (false, _, false) => Nav::Up,
        };
        if self.stick_nav.replace(nav) != Some(nav) {
            self.device = Device::Pad;
            self.start_repeat(Some(nav), None);
            intents.push(nav.into());
        }
    }
}

/// Ctrl+R is no R, and Ctrl+Enter no Enter. But Ctrl or Alt may be bound to Focus, so play goes on under them.
fn as_part_of_a_chord(intent: Intent) -> Option<Intent> {
    let press = intent.press()?;
    let is_shortcut = matches!(press.action?, Action::Restart | Action::Overlay | Action::Mute | Action::Fullscreen);
    (!is_shortcut).then_some(Intent::Press(Press { nav: None, ..press }))
}

/// The menu keys that no binding can take away.
fn fixed_nav(control: Control) -> Option<Nav> {
    use {Control::Button, KeyCode as K, PadButton as B};
    Some(match control {
        Control::Key(Key(K::Up)) | Button(B::Up) => Nav::Up,
        Control::Key(Key(K::Down)) | Button(B::Down) => Nav::Down,
        Control::Key(Key(K::Left)) | Button(B::Left) => Nav::Left,
        Control::Key(Key(K::Right)) | Button(B::Right) => Nav::Right,
        Control::Key(Key(K::Enter)) | Button(B::South) => Nav::Confirm,
        Control::Key(Key(K::Escape)) | Button(B::East) => Nav::Back,
        _ => return None,
    })
}

/// The gameplay keys work in menus too, so that the player's hands needn't move.
fn bound_nav(action: Action) -> Option<Nav> {
    Some(match action {
        Action::Up => Nav::Up,
        Action::Down => Nav::Down,
        Action::Left => Nav::Left,
        Action::Right => Nav::Right,
        Action::Fire => Nav::Confirm,
        Action::Snap => Nav::Back,
        _ => return None,
    })
}
