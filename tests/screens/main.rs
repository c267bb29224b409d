//! The whole game without its window: device events go in, and its status and pictures are checked.
#![cfg(feature = "game")]

mod aquarium;
mod bindings;
mod devices;
mod inspector;
mod legibility;
mod menus;
mod playing;
mod random;
mod records;
mod replay;
mod seat;
mod touch;
mod trainer;
