//! The binary and its files, from outside. None of these tests needs a display.
#![cfg(feature = "game")]

mod binary;
mod commands;
mod damage;
mod encodings;
mod file_variants;
mod inputs;
mod medals_and_rules;
mod processes;
mod replays;
mod saves;
mod slips;
mod temp_folder;
mod unsaved;
