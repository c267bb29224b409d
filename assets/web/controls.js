// Sends keys and touches to the game rather than the browser, and corrects the key codes of miniquad's loader.
"use strict";

(() => {
  // The loader's codes for quote and slash are unknown to miniquad's Rust side, which has no code at all for
  // backquote. So backquote is sent as F24, and src/game/platform/web turns it back.
  /** @type {Record<string, number | undefined>} */
  const KEYCODE_FIXES = { Quote: 39, Slash: 47, Backquote: 313 };
  const originalKeycode = into_sapp_keycode;
  window.into_sapp_keycode = (code) => KEYCODE_FIXES[code] ?? originalKeycode(code);

  /** The loader stops the arrows and Space from scrolling the page around a frame, but not these. */
  const SCROLLING_KEYS = ["PageUp", "PageDown", "Home", "End"];
  let ctrlHeld = false;

  /** @param {KeyboardEvent} event */
  function onKeyDown(event) {
    const reloads = event.code === "F5" || (event.ctrlKey && (event.code === "KeyR" || event.key.toLowerCase() === "r"));
    ctrlHeld = event.ctrlKey && !reloads;
    // Leave the browser's own shortcuts to it. macOS sends no keyup under Command, so such a key would stick.
    if (reloads || event.metaKey) return event.stopPropagation();
    if (statusPanel.stopped) return;
    // The game handles full screen itself, and a lone Alt would open the browser's menu.
    const isOurs = event.code === "F11" || event.key === "Alt" || SCROLLING_KEYS.includes(event.code);
    // Ctrl or Alt may be bound to Focus, and is then held with every other key.
    if (isOurs || (isPlaying && (event.ctrlKey || event.altKey))) event.preventDefault();
  }
  addEventListener("keydown", onKeyDown, true);
  addEventListener("keyup", (event) => (ctrlHeld = event.ctrlKey), true);
  // No page can stop Ctrl+W, but it can have the browser ask first.
  addEventListener("beforeunload", (event) => {
    if (isPlaying && ctrlHeld && !statusPanel.stopped) event.preventDefault();
  });

  // The loader listens on the canvas alone, so without this a drag would never end outside it.
  canvas.addEventListener("pointerdown", (event) => {
    if (event.pointerType === "mouse") canvas.setPointerCapture(event.pointerId);
  });

  // The loader focuses the canvas only once, and in an iframe, as on itch.io, that has no effect.
  const focusCanvas = () => statusPanel.stopped || canvas.focus({ preventScroll: true });
  addEventListener("focus", focusCanvas);
  canvas.addEventListener("pointerdown", focusCanvas);

  // Block the context menu, and Safari's pinch zoom, which ignores both the viewport tag and touch-action.
  for (const gesture of ["contextmenu", "gesturestart"]) {
    canvas.addEventListener(gesture, (event) => event.preventDefault());
  }

  // A phone that is rotated may lay the page out only after its resize event.
  new ResizeObserver(() => dispatchEvent(new Event("resize"))).observe(canvas);
})();
