// The browser functions that the wasm imports. src/game/platform/web/page.rs declares the other side.
"use strict";

/* exported skipFramesUntil, isPlaying, lastCopy */
/** The time, by `performance.now()`, until which no frame is drawn. It saves power when the game is idle. */
let skipFramesUntil = 0;
/** Whether the keys are steering a run, and not a menu. */
let isPlaying = false;
/** How the last write to the clipboard went. */
const lastCopy = { pending: false, worked: false };

(() => {
  // Returned in place of a reply's length.
  const ABSENT = -1;
  const BLOCKED = -2;
  const FULL = -3;
  const LOADING = -4;
  const NO_CLIPBOARD = -5;
  /** Rust's `StorageRisk`. */
  const RISK = { none: 0, untilClosed: 1, aWeek: 2 };
  const TOLD_OF_RISK = "tidepool/told-of-storage-risk";

  /** A call that returns text gives its length, and the game then copies it with `tidepool_take_reply`. */
  let reply = new Uint8Array();

  /** The canvas's pixels for each CSS pixel. The loader sizes the canvas and places the pointer by `dpi_scale`. */
  let density = devicePixelRatio;
  window.dpi_scale = () => density;

  /** @type {(start: number, length: number) => Uint8Array} */
  const bytesAt = (start, length) => new Uint8Array(wasm_memory.buffer, start >>> 0, length);
  /** @type {(start: number, length: number) => string} */
  const textAt = (start, length) => new TextDecoder().decode(bytesAt(start, length));

  /** @param {string | Uint8Array | null} contents */
  function replyWith(contents) {
    if (contents === null) return ABSENT;
    reply = typeof contents === "string" ? new TextEncoder().encode(contents) : new Uint8Array(contents);
    return reply.length;
  }

  /** @param {() => string | null | void} use */
  function withStorage(use) {
    try {
      return replyWith(use() ?? null);
    } catch (error) {
      return error instanceof DOMException && error.name === "QuotaExceededError" ? FULL : BLOCKED;
    }
  }

  /** @param {(name: string) => boolean} keeps Which names of the query stay. */
  function addressWith(keeps) {
    const address = new URL(location.href);
    address.search = new URLSearchParams([...address.searchParams].filter(([name]) => keeps(name.trim().toLowerCase()))).toString();
    return address;
  }

  /** WebKit accepts every write, and then forgets: soon in another site's frame, and after a week unless installed. */
  function storageRisk() {
    if (!navigator.vendor?.startsWith("Apple")) return RISK.none;
    if ([...(location.ancestorOrigins ?? [])].some((origin) => origin !== location.origin)) return RISK.untilClosed;
    const isInstalled = matchMedia("(display-mode: standalone), (display-mode: fullscreen)").matches;
    return isInstalled ? RISK.none : RISK.aWeek;
  }

  /** @param {PageError} error */
  function showError(error) {
    if (error.kind === "wrong_value") {
      const detail = `${error.name}=${error.value}\n\n${say("page-must-be", { expected: error.expected })}`;
      statusPanel.stop(say("page-wrong-value", { name: error.name }), { detail, button: "play" });
    } else {
      statusPanel.stop(say("page-cannot-start"), { detail: error.message, button: "play" });
    }
  }

  /** @type {((text: string) => void)[]} What to do with a text from the game, in the order of Rust's `Channel`. */
  const channels = [
    (result) => {
      console.log(result);
      statusPanel.stop(say("page-simulated"), { detail: result, button: "play" });
    },
    (line) => console.info(line),
    (json) => showError(JSON.parse(json)),
    (status) => window.tidepoolProbe?.(status),
    (panic) => {
      console.error(panic);
      statusPanel.crash(panic);
    },
    (language) => setPageLanguage(language),
  ];

  /** @type {Promise<WakeLockSentinel | void> | undefined} */
  let wakeLock;

  /** A pad's input doesn't keep the screen on. Plain http has no lock, a frame may be refused one, and hiding ends it. */
  function keepAwakeWhilePlaying() {
    wakeLock?.then((lock) => lock?.release());
    wakeLock = isPlaying ? navigator.wakeLock?.request("screen").catch(() => {}) : undefined;
  }

  const imports = {
    tidepool_now: () => performance.now() / 1000,
    tidepool_random: Math.random,
    tidepool_pixel_density: () => density,
    /** @param {number} limit */
    tidepool_limit_pixel_density(limit) {
      const wanted = Math.min(devicePixelRatio, limit);
      if (wanted === density) return;
      // Resizing blanks the canvas and calls the game, so it waits until just before the next frame.
      requestAnimationFrame(() => {
        density = wanted;
        dispatchEvent(new Event("resize"));
      });
    },
    /** @param {number} seconds */
    tidepool_idle_for(seconds) {
      skipFramesUntil = performance.now() + seconds * 1000;
    },
    /** @param {number} flag */
    tidepool_set_playing(flag) {
      if (isPlaying === (flag !== 0)) return;
      isPlaying = flag !== 0;
      keepAwakeWhilePlaying();
    },
    tidepool_prefers_reduced_motion: () => matchMedia("(prefers-reduced-motion: reduce)").matches,
    // A laptop's touch screen doesn't count: it has a keyboard too.
    tidepool_has_touch_screen: () => matchMedia("(pointer: coarse)").matches,
    tidepool_is_probed: () => window.tidepoolProbe !== undefined,

    tidepool_is_copying: () => lastCopy.pending,
    tidepool_has_copied: () => lastCopy.worked,

    tidepool_take_storage_risk() {
      const risk = storageRisk();
      try {
        if (risk === RISK.none || localStorage.getItem(TOLD_OF_RISK)) return RISK.none;
        localStorage.setItem(TOLD_OF_RISK, "yes");
        return risk;
      } catch {
        // Storage that doesn't work at all has a notice of its own.
        return RISK.none;
      }
    },
    tidepool_address: () => replyWith(location.origin + location.pathname),
    tidepool_languages: () => replyWith(navigator.languages.join(" ")),
    tidepool_forget_link_language: () => history.replaceState(null, "", addressWith((name) => name !== "language")),
    tidepool_forget_link: () => history.replaceState(null, "", Object.assign(addressWith((name) => name === "language"), { hash: "" })),
    tidepool_query: () => replyWith(JSON.stringify([...new URLSearchParams(location.search)])),
    /** @type {(language: number, length: number) => number} */
    tidepool_font(language, length) {
      const font = fonts.take(textAt(language, length));
      if (!(font instanceof Uint8Array)) return font ? { loading: LOADING, failed: BLOCKED }[font] : ABSENT;
      return replyWith(font);
    },
    /** @type {(name: number, nameLength: number) => number} */
    tidepool_load: (name, nameLength) => withStorage(() => localStorage.getItem(textAt(name, nameLength))),
    /** @type {(name: number, nameLength: number, text: number, length: number) => number} */
    tidepool_save: (name, nameLength, text, length) =>
      withStorage(() => {
        if (text === 0) localStorage.removeItem(textAt(name, nameLength));
        else localStorage.setItem(textAt(name, nameLength), textAt(text, length));
      }),

    tidepool_list_replays: () => replyWith(keptReplays.list()),
    /** @type {(name: number, nameLength: number) => number} */
    tidepool_load_replay: (name, nameLength) => replyWith(keptReplays.load(textAt(name, nameLength))),
    /** @type {(name: number, nameLength: number, bytes: number, length: number) => number} */
    tidepool_save_replay: (name, nameLength, bytes, length) =>
      withStorage(() => keptReplays.save(textAt(name, nameLength), bytes === 0 ? null : bytesAt(bytes, length).slice())),
    /** @type {(name: number, nameLength: number, bytes: number, length: number) => void} */
    tidepool_download: (name, nameLength, bytes, length) => saveAs(textAt(name, nameLength), bytesAt(bytes, length).slice()),
    tidepool_ask_for_file: incomingReplay.askForFile,
    tidepool_ask_for_paste: incomingReplay.askForPaste,
    tidepool_take_incoming() {
      const incoming = incomingReplay.take();
      return incoming === "refused" ? NO_CLIPBOARD : replyWith(incoming);
    },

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
