//! The whole game without its window: device events go in, and its status and pictures are checked.
#![cfg(feature = "game")]

mod aquarium;
mod bindings;
mod commentary;
mod debug_overlay;
mod devices;
mod earnings;
mod kept_replays;
mod languages;
mod layout;
mod leaving;
mod legibility;
mod medals;
mod menus;
mod opened_replays;
mod playing;
mod presses;
mod progress;
mod racing;
mod random_input;
mod records;
mod replay;
mod riptide;
mod test_app;
mod touch;
mod trainer;
mod truthful;
