// Sends keys and touches to the game rather than the browser, and corrects the key codes of miniquad's loader.
"use strict";

(() => {
  // The loader's codes for quote and slash are unknown to miniquad's Rust side, which has no code at all for
  // backquote. So backquote is sent as F24, and src/game/platform/web turns it back.
  /** @type {Record<string, number | undefined>} */
  const KEYCODE_FIXES = { Quote: 39, Slash: 47, Backquote: 313 };
  const originalKeycode = into_sapp_keycode;
  window.into_sapp_keycode = (code) => KEYCODE_FIXES[code] ?? originalKeycode(code);

  addEventListener(
    "keydown",
    (event) => {
      // Leave the browser's own shortcuts to it. macOS sends no keyup under Command, so such a key would stick.
      if (event.code === "F5" || event.metaKey) event.stopPropagation();
      // The game handles full screen itself, and a lone Alt would open the browser's menu.
      else if (event.code === "F11" || event.key === "Alt") event.preventDefault();
    },
    true,
  );

  // The loader focuses the canvas only once, and in an iframe, as on itch.io, that has no effect.
  const focusCanvas = () => statusPanel.stopped || canvas.focus({ preventScroll: true });
  addEventListener("focus", focusCanvas);
  canvas.addEventListener("pointerdown", focusCanvas);

  // Block the long-press menu, and Safari's pinch zoom, which ignores both the viewport tag and touch-action.
  for (const gesture of ["contextmenu", "gesturestart"]) {
    canvas.addEventListener(gesture, (event) => event.preventDefault());
  }

  // A phone that is rotated may lay the page out only after its resize event.
  new ResizeObserver(() => dispatchEvent(new Event("resize"))).observe(canvas);
})();
