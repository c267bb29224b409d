//! Which keys and buttons do what.
//!
//! A key or button serves one action. Esc and Start always pause, and the menus have fixed keys
//! of their own, so no set of bindings can lock a player out.

use super::action::Action;
use super::binding_table::{RebindOutcome, Table};
use super::key::Key;
use super::pad::PadButton;

/// A key or a gamepad button.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Control {
    Key(Key),
    Button(PadButton),
}

impl Control {
    /// Its name on screen.
    pub fn name(self) -> &'static str {
        match self {
            Self::Key(key) => key.name(),
            Self::Button(button) => button.name(),
        }
    }
}

/// The keys and buttons of every action.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bindings {
    keys: Table<Key>,
    buttons: Table<PadButton>,
}

impl Default for Bindings {
    fn default() -> Self {
        Self { keys: Table::defaults(), buttons: Table::defaults() }
    }
}

impl Bindings {
    /// The default bindings with a settings file's lists applied, and the problems found in those lists. A listed
    /// binding overrides a default, and of two that clash the later wins.
    pub fn from_lists(
        keys: &[(Action, Vec<Key>)],
        buttons: &[(Action, Vec<PadButton>)],
    ) -> (Self, Vec<(Action, String)>) {
        let mut problems = Vec::new();
        let keys = Table::from_lists(keys, &mut problems);
        let buttons = Table::from_lists(buttons, &mut problems);
        (Self { keys, buttons }, problems)
    }

    /// Replaces each key with another. No two may be given the same one.
    pub fn map_keys(&mut self, replace: impl Fn(Key) -> Key) {
        self.keys.map(replace);
    }

    /// The keys bound to `action`.
    pub fn keys(&self, action: Action) -> &[Key] {
        self.keys.of(action)
    }

    /// The gamepad buttons bound to `action`.
    pub fn buttons(&self, action: Action) -> &[PadButton] {
        self.buttons.of(action)
    }

    /// The action that `control` is bound to.
    pub fn action(&self, control: Control) -> Option<Action> {
        match control {
            Control::Key(key) => self.keys.owner(key),
            Control::Button(button) => self.buttons.owner(button),
        }
    }

    /// Binds `control` in one of the action's slots, and resolves any clash.
    pub fn rebind(&mut self, action: Action, slot: usize, control: Control) -> RebindOutcome {
        match control {
            Control::Key(key) => self.keys.rebind(action, slot, key),
            Control::Button(button) => self.buttons.rebind(action, slot, button),
        }
    }

    /// Unbinds `control`, unless its action can't spare it.
    pub fn unbind(&mut self, control: Control) -> bool {
        match control {
            Control::Key(key) => self.keys.unbind(key),
            Control::Button(button) => self.buttons.unbind(button),
        }
    }
}
