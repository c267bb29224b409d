// Downloads a language's font when the game first needs it, and keeps it for playing offline.
"use strict";

/* exported fonts */
const fonts = (() => {
  /** The file of each language that needs one. */
  const FILES = new URLSearchParams(canvas.dataset.fonts);
  /** Apart from the service worker's cache, which holds only what every player needs. */
  const CACHE = `tidepool-fonts ${new URL(".", location.href)}`;
  /** More than the languages, since the stored release may be older than the page. */
  const MAX_STORED = 4;
  const PATIENCE_MS = 20000;

  /** @type {Map<string, Uint8Array | "loading" | "failed">} */
  const states = new Map();

  /** @param {string} name */
  async function download(name) {
    // Plain http has no caches, and a browser may forbid them.
    const cache = await window.caches?.open(CACHE).catch(() => undefined);
    const stored = await cache?.match(name);
    const response = stored ?? (await fetch(name, { signal: AbortSignal.timeout?.(PATIENCE_MS) }));
    const bytes = new Uint8Array(await response.arrayBuffer());
    // A captive portal may answer with anything.
    if (!response.ok || new TextDecoder().decode(bytes.subarray(0, 4)) !== "OTTO") throw new Error("not a font");
    if (cache && !stored) await store(cache, name, new Response(bytes)).catch(() => {});
    return bytes;
  }

  /** @type {(cache: Cache, name: string, file: Response) => Promise<void>} */
  async function store(cache, name, file) {
    await cache.put(name, file);
    await Promise.all((await cache.keys()).slice(0, -MAX_STORED).map((oldest) => cache.delete(oldest)));
  }

  /** @param {string} language */
  async function load(language) {
    const name = FILES.get(language);
    if (!name) return;
    states.set(language, "loading");
    states.set(language, await download(name).catch(() => /** @type {const} */ ("failed")));
  }

  /**
   * Starts the download if need be. Its outcome is given once, so asking after a failure tries again.
   * @param {string} language
   */
  function take(language) {
    if (!states.has(language)) load(language);
    const state = states.get(language);
    if (state !== "loading") states.delete(language);
    return state;
  }

  return { load, take };
})();
