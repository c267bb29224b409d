//! The committed assets match their sources.

#[path = "../../tools/bake/source_hash.rs"]
mod source_hash;

#[test]
fn the_sprites_were_baked_after_their_last_edit() {
    let baked = std::fs::read_to_string(source_hash::FILE).unwrap();
    assert_eq!(baked.trim(), source_hash::of_sprites(), "assets/sprites has changed: run ./build.sh bake");
}
