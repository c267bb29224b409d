//! Settings, scores and pool files.
