//! The frame loop and its screens.
