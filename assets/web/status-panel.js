// The panel over the canvas: loading progress, or why the game has stopped.
// Messages can quote the address, so they are only ever set as text, never as HTML.
"use strict";

/* exported statusPanel */
const statusPanel = (() => {
  const panel = /** @type {HTMLElement} */ (document.querySelector("#status-panel"));
  const message = /** @type {HTMLElement} */ (panel.querySelector("#message"));
  const detail = /** @type {HTMLElement} */ (panel.querySelector("#detail"));
  const bar = /** @type {HTMLProgressElement} */ (panel.querySelector("progress"));
  const button = /** @type {HTMLButtonElement} */ (panel.querySelector("button"));
  let stopped = false;

  function titleAddress() {
    return location.pathname + (linkLanguage ? `?${new URLSearchParams({ language: linkLanguage })}` : "");
  }

  return {
    /** Whether the game has stopped for good. */
    get stopped() {
      return stopped;
    },

    /** @param {number} fraction How much has loaded, from 0 to 1. */
    showProgress(fraction) {
      bar.value = fraction;
      restartStallTimer();
    },

    /** Reveals the game, unless it has stopped. */
    hide() {
      clearTimeout(stallTimer);
      panel.hidden = !stopped;
    },

    /**
     * Stops the game and says why. Only the first reason is shown, since later ones follow from it.
     * @param {string} text
     * @param {{detail?: string, button?: "reload" | "play"}} [options] "play" opens the title, in the link's language.
     */
    stop(text, options = {}) {
      if (stopped) return;
      stopped = true;
      clearTimeout(stallTimer);
      dispatchEvent(new Event("tidepool-stopped"));
      message.textContent = text;
      detail.textContent = options.detail ?? "";
      detail.hidden = !options.detail;
      bar.hidden = true;
      panel.hidden = false;
      button.hidden = !options.button;
      button.textContent = options.button === "reload" ? say("page-reload") : say("page-play");
      button.onclick = () => (options.button === "reload" ? location.reload() : location.assign(titleAddress()));
      button.focus();
    },

    /** @param {unknown} cause */
    crash(cause) {
      this.stop(say("page-crashed"), { detail: `${cause}`, button: "reload" });
    },
  };
})();
