//! The names of the keys and buttons that are really bound, for the device in use.

use super::context::Context;
use crate::game::input::{Action, Device, Nav};
use crate::game::locale::tr;
use crate::game::view::KeyNames;

/// The names of everything bound to `action`. None on a touch screen.
pub fn bound_names(cx: &Context, action: Action) -> Vec<&'static str> {
    let bindings = &cx.settings().bindings;
    match cx.device() {
        Device::Keyboard => bindings.keys(action).iter().map(|key| key.name()).collect(),
        Device::Pad => bindings.buttons(action).iter().map(|button| button.name()).collect(),
        Device::Touch => Vec::new(),
    }
}

/// The name of the first key or button bound to `action`.
pub fn first_name(cx: &Context, action: Action) -> Option<&'static str> {
    bound_names(cx, action).first().copied()
}

/// The fixed key or button for a step through a menu.
pub fn for_nav(cx: &Context, nav: Nav) -> Option<&'static str> {
    Some(match (cx.device(), nav) {
        (Device::Touch, _) => return None,
        (Device::Keyboard, Nav::Confirm) => "Enter",
        (Device::Keyboard, Nav::Back) => "Esc",
        (Device::Pad, Nav::Confirm) => "A",
        (Device::Pad, Nav::Back) => "B",
        (_, Nav::Left | Nav::Right) => "← →",
        (_, Nav::Up | Nav::Down) => "↑ ↓",
    })
}

/// The ways to move, each set of four keys under one name.
pub fn movement(cx: &Context) -> Vec<String> {
    match cx.device() {
        Device::Touch => return vec![tr("by-drag").into()],
        Device::Pad => return vec![tr("by-stick").into()],
        Device::Keyboard => {}
    }
    let keys = [Action::Up, Action::Left, Action::Down, Action::Right].map(|action| bound_names(cx, action));
    let sets = (0..).map_while(|slot| keys.iter().map(|names| names.get(slot).copied()).collect::<Option<Vec<_>>>());
    sets.map(|set| match set[..] {
        ["Up", "Left", "Down", "Right"] => tr("by-arrows").into(),
        _ if set.iter().all(|name| name.len() == 1) => set.concat(),
        _ => set.join("/"),
    })
    .collect()
}

/// The names that the teaching prompts use. A player who has last used the mouse is told of both it and the keys.
pub fn key_names(cx: &Context) -> KeyNames {
    let name = |action, by_touch: &str| first_name(cx, action).unwrap_or(by_touch).to_owned();
    let or_mouse = |key: String, by_mouse| if cx.input.uses_mouse() { format!("{key} / {by_mouse}") } else { key };
    let fire = or_mouse(name(Action::Fire, tr("by-itself")), tr("by-click"));
    KeyNames {
        movement: or_mouse(movement(cx).into_iter().next().unwrap_or_default(), tr("by-drag")),
        fire: if cx.settings().auto_fire { tr("by-itself").into() } else { fire },
        focus: name(Action::Focus, tr("focus")),
        snap: or_mouse(name(Action::Snap, tr("by-second-finger")), tr("by-right-click")),
    }
}

/// Each action's first key beside a word for what it does, leaving out those that have no key.
pub fn hints(cx: &Context, actions: &[(Action, &'static str)]) -> Vec<(&'static str, &'static str)> {
    actions.iter().filter_map(|&(action, verb)| Some((first_name(cx, action)?, verb))).collect()
}
