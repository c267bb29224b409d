//! Draws the simulation, and never writes it.
