// What the game asks of the browser. src/game/platform/web/page.rs declares the other side.
"use strict";

/* exported frames_rest_until */
/** The moment, by `performance.now()`, before which the game wants no frame. */
let frames_rest_until = 0;

(() => {
  const ABSENT = -1;
  const BLOCKED = -2;
  const FULL = -3;
  const STANDARD_BUTTONS = 16;

  let reply = new Uint8Array();
  /** @type {Gamepad[]} */
  let pads = [];
  /** @type {boolean | undefined} What has been asked for, while the browser is still changing over. */
  let wantedFullscreen;

  /** @type {(start: number, length: number) => Uint8Array} */
  const bytesAt = (start, length) => new Uint8Array(wasm_memory.buffer, start >>> 0, length);
  /** @type {(start: number, length: number) => string} */
  const textAt = (start, length) => new TextDecoder().decode(bytesAt(start, length));

  /** @param {string | null} text */
  function replyWith(text) {
    if (text === null) return ABSENT;
    reply = new TextEncoder().encode(text);
    return reply.length;
  }

  /** @param {(storage: Storage) => string | null} use */
  function withStorage(use) {
    try {
      return replyWith(use(localStorage));
    } catch (error) {
      return error instanceof DOMException && error.name === "QuotaExceededError" ? FULL : BLOCKED;
    }
  }

  /** @type {((text: string) => void)[]} In the order of `Channel`. */
  const channels = [
    (result) => {
      console.log(result);
      cover.stop("The simulation has ended.", { detail: result, offer: "plain game" });
    },
    (line) => console.info(line),
    (failure) => {
      // It is worded for a terminal.
      const detail = failure.replace(/^tidepool: |\s*For more information.*$/g, "").replace(/'--(\w+) <\w+>'/, "$1");
      cover.stop("Tidepool can't start as this address asks.", { detail, offer: "plain game" });
    },
    (status) => window.tidepoolProbe?.(status),
    (panic) => {
      console.error(panic);
      cover.crash(panic);
    },
  ];

  const imports = {
    tidepool_now: () => performance.now() / 1000,
    tidepool_random: Math.random,
    /** @param {number} seconds */
    tidepool_rest(seconds) {
      frames_rest_until = performance.now() + seconds * 1000;
    },
    tidepool_is_hidden: () => document.hidden,
    tidepool_prefers_reduced_motion: () => matchMedia("(prefers-reduced-motion: reduce)").matches,
    // A laptop's touch screen doesn't count: its owner has keys.
    tidepool_has_touch_screen: () => matchMedia("(pointer: coarse)").matches,
    tidepool_is_probed: () => window.tidepoolProbe !== undefined,

    tidepool_is_fullscreen: () => wantedFullscreen ?? Boolean(document.fullscreenElement),
    /** @param {number} flag */
    tidepool_set_fullscreen(flag) {
      const wanted = flag !== 0;
      if (!document.fullscreenEnabled || wanted === Boolean(document.fullscreenElement)) return;
      // Browsers allow it only just after a key press or a tap.
      if (wanted && navigator.userActivation?.isActive === false) return;
      wantedFullscreen = wanted;
      const settled = () => (wantedFullscreen = undefined);
      (wanted ? document.documentElement.requestFullscreen() : document.exitFullscreen()).then(settled, settled);
    },

    tidepool_poll_pads() {
      try {
        pads = [...navigator.getGamepads()].filter((pad) => pad !== null).filter((pad) => pad.connected);
      } catch {
        // Plain http, or a frame that isn't allowed pads.
        pads = [];
      }
      return pads.length;
    },
    /** @type {(pad: number, axis: number) => number} */
    tidepool_pad_axis: (pad, axis) => pads[pad].axes[axis] ?? 0,
    /** @param {number} pad */
    tidepool_pad_buttons(pad) {
      const buttons = pads[pad].buttons.slice(0, STANDARD_BUTTONS);
      return buttons.reduce((bits, button, place) => bits | (Number(button.pressed) << place), 0);
    },

    tidepool_query: () => replyWith(JSON.stringify([...new URLSearchParams(location.search)])),
    /** @type {(name: number, nameLength: number) => number} */
    tidepool_load: (name, nameLength) => withStorage((storage) => storage.getItem(textAt(name, nameLength))),
    /** @type {(name: number, nameLength: number, text: number, length: number) => number} */
    tidepool_save: (name, nameLength, text, length) =>
      withStorage((storage) => {
        if (text === 0) storage.removeItem(textAt(name, nameLength));
        else storage.setItem(textAt(name, nameLength), textAt(text, length));
        return null;
      }),
    /** @type {(into: number, length: number) => void} */
    tidepool_take_reply: (into, length) => bytesAt(into, length).set(reply),
    /** @type {(channel: number, text: number, length: number) => void} */
    tidepool_send: (channel, text, length) => channels[channel](textAt(text, length)),
  };

  miniquad_add_plugin({
    name: "tidepool",
    version: 1,
    register_plugin: (object) => Object.assign(object.env, imports),
  });
})();
