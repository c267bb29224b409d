// Keeps one whole release, to play without a network. build.sh fills in the release and its files.
//
// The page comes from the network whenever it can, so a new release is played at the first visit. It names all else by
// a hash of the content, so no page can be given another release's file.
"use strict";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const HASHED_FILES = "{{files}}".split(" ");
const PAGE = "index.html";
/** Other games, and other copies of this one, may share the origin and so its caches. */
const CACHE_PREFIX = `tidepool ${worker.registration.scope} `;
const CACHE = `${CACHE_PREFIX}{{release}}`;
/** How long a poor connection may keep the player from the stored page. */
const NETWORK_PATIENCE_MS = 3000;

/**
 * Whether this is the file that was asked for. A host in mid-upload, or a captive portal, may answer with anything.
 * @param {string} name
 * @param {Blob} body
 */
async function isOfThisRelease(name, body) {
  if (name === PAGE) {
    const page = await body.text();
    return HASHED_FILES.every((file) => page.includes(file));
  }
  const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", await body.arrayBuffer()));
  return name.includes([...hash.subarray(0, 6)].map((byte) => byte.toString(16).padStart(2, "0")).join(""));
}

/** @param {string} name */
async function download(name) {
  const response = await fetch(name, { cache: name === PAGE ? "no-cache" : "default" });
  const body = await response.blob();
  if (!response.ok || !(await isOfThisRelease(name, body))) throw new Error(`${name} is not of this release`);
  // A new response, since one that was redirected can't answer a navigation.
  return { name, response: new Response(body, { headers: response.headers }) };
}

/** If this fails the older release stays, and the browser tries again at the next visit. */
async function storeRelease() {
  const files = await Promise.all([PAGE, ...HASHED_FILES].map(download));
  const cache = await caches.open(CACHE);
  await Promise.all(files.map(({ name, response }) => cache.put(name, response)));
  await worker.skipWaiting();
}

async function deleteOtherReleases() {
  const others = (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX) && name !== CACHE);
  await Promise.all(others.map((name) => caches.delete(name)));
}

/** @param {string} name */
const stored = (name) => caches.match(name, { cacheName: CACHE, ignoreVary: true }).catch(() => undefined);

/** @param {Request} request */
async function freshPage(request) {
  const fresh = fetch(request, { cache: "no-cache" });
  /** @type {Promise<undefined>} */
  const timeout = new Promise((resolve) => setTimeout(resolve, NETWORK_PATIENCE_MS));
  const response = await Promise.race([fresh.catch(() => undefined), timeout]);
  return response && response.status < 500 ? response : ((await stored(PAGE)) ?? fresh);
}

worker.addEventListener("install", (event) => event.waitUntil(storeRelease()));
worker.addEventListener("activate", (event) => event.waitUntil(deleteOtherReleases()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const { scope } = worker.registration;
  if (request.method !== "GET" || !request.url.startsWith(scope)) return;
  const [name] = request.url.slice(scope.length).split(/[?#]/);
  if (name === "" || name === PAGE) event.respondWith(freshPage(request));
  else if (HASHED_FILES.includes(name)) event.respondWith(stored(name).then((file) => file ?? fetch(request)));
});
