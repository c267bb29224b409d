// The panel over the canvas: loading progress, and what went wrong. It only ever shows text as text.
"use strict";

/* exported cover */
const cover = (() => {
  const panel = /** @type {HTMLElement} */ (document.querySelector("#cover"));
  const message = /** @type {HTMLElement} */ (panel.querySelector("#message"));
  const detail = /** @type {HTMLElement} */ (panel.querySelector("#detail"));
  const bar = /** @type {HTMLProgressElement} */ (panel.querySelector("progress"));
  const button = /** @type {HTMLButtonElement} */ (panel.querySelector("button"));
  let stopped = false;

  return {
    /** Whether the game has stopped for good. */
    get stopped() {
      return stopped;
    },

    /** @param {number} share How much has loaded, from 0 to 1. */
    progress(share) {
      bar.value = share;
    },

    lift() {
      panel.hidden = !stopped;
    },

    /**
     * Stops the game and says why. Only the first reason is shown, since later ones follow from it.
     * @param {string} text
     * @param {{detail?: string, offer?: "reload" | "plain game"}} [more]
     */
    stop(text, more = {}) {
      if (stopped) return;
      stopped = true;
      dispatchEvent(new Event("tidepool-stopped"));
      message.textContent = text;
      detail.textContent = more.detail ?? "";
      detail.hidden = !more.detail;
      bar.hidden = true;
      panel.hidden = false;
      button.hidden = !more.offer;
      button.textContent = more.offer === "reload" ? "Reload" : "Play Tidepool";
      button.onclick = () => (more.offer === "reload" ? location.reload() : location.assign(location.pathname));
      button.focus();
    },

    /** @param {unknown} cause */
    crash(cause) {
      this.stop("Tidepool has crashed. Your scores and settings are safe.", { detail: `${cause}`, offer: "reload" });
    },
  };
})();
