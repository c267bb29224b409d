//! Stages, enemies and bosses.
