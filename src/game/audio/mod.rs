//! Events in, sound out.
