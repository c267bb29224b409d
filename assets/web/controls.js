// Keeps keys and fingers on the game, and mends what miniquad's loader gets wrong about them.
"use strict";

(() => {
  // The loader gives two keys numbers that miniquad's Rust side doesn't know, and no number at all
  // means backquote there. So that one goes as F24, which `platform::true_key` turns back.
  /** @type {Record<string, number | undefined>} */
  const MENDED_KEYS = { Quote: 39, Slash: 47, Backquote: 313 };
  const loadersKeycode = into_sapp_keycode;
  window.into_sapp_keycode = (code) => MENDED_KEYS[code] ?? loadersKeycode(code);

  addEventListener(
    "keydown",
    (event) => {
      // The browser's own shortcuts. macOS sends no keyup under Command, so such a key would stick.
      if (event.code === "F5" || event.metaKey) event.stopPropagation();
      // The game handles full screen itself, and a lone Alt would open the browser's menu.
      else if (event.code === "F11" || event.key === "Alt") event.preventDefault();
    },
    true,
  );

  // The loader focuses the canvas once, and in a frame, as on itch.io, even that comes to nothing.
  const takeKeys = () => cover.stopped || canvas.focus({ preventScroll: true });
  addEventListener("focus", takeKeys);
  canvas.addEventListener("pointerdown", takeKeys);

  // A long press, and Safari's pinch, which ignores both the viewport tag and touch-action.
  for (const gesture of ["contextmenu", "gesturestart"]) {
    canvas.addEventListener(gesture, (event) => event.preventDefault());
  }

  // A phone that is turned may lay the page out only after its resize event.
  new ResizeObserver(() => dispatchEvent(new Event("resize"))).observe(canvas);
})();
