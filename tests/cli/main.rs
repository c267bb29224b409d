//! The binary and its files, from outside. None of these tests needs a display.
#![cfg(feature = "game")]

mod commands;
mod file_forms;
mod folder;
mod processes;
mod saves;
