//! Text for the overlay and the game alike: fonts, line breaking, and a cache of rasterised glyphs.
//!
//! Nothing here touches GL. Each renderer keeps a [`GlyphCache`], and copies its new images to a texture.

mod cache;
mod font;
mod fonts;
mod line_break;
mod outline;
mod raster;

pub use cache::{CacheFull, Glyph, GlyphCache, Quad};
pub use font::{Font, FontError};
pub use fonts::{CAP_HEIGHT, Fonts, Weight};
pub use line_break::wrap;
