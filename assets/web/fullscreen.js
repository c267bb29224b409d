// Full screen, which a browser may delay or refuse. src/game/platform/web/page.rs declares the other side.
"use strict";

(() => {
  const GESTURES = ["keydown", "pointerup"];
  const UNDECIDED = -1;
  let switching = false;
  /** Until the game first asks for the state, a request comes from the saved setting and not from a press. */
  let starting = true;

  /** @param {Promise<void>} change */
  function awaitSwitch(change) {
    switching = true;
    const settled = () => (switching = false);
    change.then(settled, settled);
  }

  const hasGesture = () => navigator.userActivation?.isActive !== false;
  const enter = () => awaitSwitch(document.documentElement.requestFullscreen());

  /** @param {Event} event */
  function enterAtFirstGesture(event) {
    // Alt may be the start of Alt+Enter.
    if (!hasGesture() || (event instanceof KeyboardEvent && event.key === "Alt")) return;
    for (const gesture of GESTURES) removeEventListener(gesture, enterAtFirstGesture, true);
    if (event instanceof KeyboardEvent) {
      // The game would take F11 or Alt+Enter as a wish to leave again.
      if (event.code === "F11" || (event.altKey && event.key === "Enter")) event.stopPropagation();
    }
    enter();
  }

  const imports = {
    tidepool_fullscreen_state() {
      starting = false;
      return switching ? UNDECIDED : Number(Boolean(document.fullscreenElement));
    },
    /** @param {number} wanted */
    tidepool_set_fullscreen(wanted) {
      if (!document.fullscreenEnabled || Boolean(wanted) === Boolean(document.fullscreenElement)) return;
      if (!wanted) {
        awaitSwitch(document.exitFullscreen());
      } else if (starting) {
        switching = true;
        for (const gesture of GESTURES) addEventListener(gesture, enterAtFirstGesture, true);
      } else if (hasGesture()) {
        enter();
      }
    },
  };
  miniquad_add_plugin({
    name: "tidepool_fullscreen",
    version: 1,
    register_plugin: (object) => Object.assign(object.env, imports),
  });
})();
