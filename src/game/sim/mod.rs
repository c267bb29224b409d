//! The rules, at a fixed 60 Hz.
