// Keeps replays, and passes them in and out of the page.
"use strict";

/* exported keptReplays, incomingReplay, saveAs */

/**
 * The kept replays. They are in IndexedDB, whose quota is not that of localStorage, so they can't crowd out the
 * scores. The game can't wait for a database, so it reads and writes a copy in memory.
 */
const keptReplays = (() => {
  const STORE = "replays";
  /** @type {Map<string, Uint8Array | null>} Null for one that has been removed. */
  const files = new Map();
  /** @type {unknown} Why the last write failed, if it did. */
  let failure;

  const otherTabs = new BroadcastChannel("tidepool/replays");
  otherTabs.onmessage = ({ data: [name, bytes] }) => files.set(name, bytes);

  /** @type {Promise<IDBDatabase>} */
  const opened = new Promise((resolve, reject) => {
    const request = indexedDB.open("tidepool/replays");
    request.onupgradeneeded = () => request.result.createObjectStore(STORE);
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

  /** @type {(mode: IDBTransactionMode, use: (store: IDBObjectStore) => void) => void} */
  function inTransaction(mode, use) {
    opened
      .then((database) => {
        const transaction = database.transaction(STORE, mode);
        transaction.oncomplete = () => (failure = undefined);
        transaction.onabort = () => (failure = transaction.error);
        use(transaction.objectStore(STORE));
        // A page that is closing gets no further turn in which to commit.
        transaction.commit();
      })
      .catch((error) => (failure = error));
  }

  inTransaction("readonly", (store) => {
    const [names, contents] = [store.getAllKeys(), store.getAll()];
    contents.onsuccess = () =>
      names.result.map(String).forEach((name, index) => files.has(name) || files.set(name, contents.result[index]));
  });

  return {
    /** A line for each file: its size, a space and its name. */
    list: () => [...files].flatMap(([name, bytes]) => (bytes ? [`${bytes.length} ${name}`] : [])).join("\n"),

    /** @param {string} name */
    load: (name) => files.get(name) ?? null,

    /**
     * Stores a file, or with null removes it. A failure is known only later, so this throws that of the last write.
     * @param {string} name
     * @param {Uint8Array | null} bytes
     */
    save(name, bytes) {
      files.set(name, bytes);
      otherTabs.postMessage([name, bytes]);
      inTransaction("readwrite", (store) => (bytes ? store.put(bytes, name) : store.delete(name)));
      if (failure) throw failure;
    },
  };
})();

/** A file or a text that the player has dropped, chosen or pasted, or that the address holds. */
const incomingReplay = (() => {
  /** One more than the game accepts, so that it can tell that a file is too big. */
  const MOST_BYTES = 1_000_001;
  /** @type {Uint8Array | "refused" | null} */
  let waiting = null;

  /** @param {Uint8Array | "refused"} what */
  function receive(what) {
    waiting = what;
    skipFramesUntil = 0;
  }
  /** @param {string} text */
  const receiveText = (text) => receive(new TextEncoder().encode(text.slice(0, MOST_BYTES)));
  /** @param {File} file A folder can't be read, and is no replay. */
  const receiveFile = (file) =>
    file.slice(0, MOST_BYTES).arrayBuffer().then((bytes) => receive(new Uint8Array(bytes)), () => receiveText(""));

  /** @type {(event: Event, data: DataTransfer | null) => void} */
  function receiveTransfer(event, data) {
    event.preventDefault();
    // The loader would copy all of it into the game's memory, however big.
    event.stopImmediatePropagation();
    if (data?.files[0]) receiveFile(data.files[0]);
    else if (data?.getData("text")) receiveText(data.getData("text"));
  }
  addEventListener("drop", (event) => receiveTransfer(event, event.dataTransfer), true);
  // Ctrl may be bound to Focus and V to something else, and a middle click pastes on Linux.
  addEventListener("paste", (event) => isPlaying || receiveTransfer(event, event.clipboardData), true);

  const receiveFragment = () => location.hash.startsWith("#replay") && receiveText(location.hash);
  addEventListener("hashchange", receiveFragment);
  addEventListener("DOMContentLoaded", receiveFragment);

  const chooser = Object.assign(document.createElement("input"), { type: "file" });
  chooser.onchange = () => {
    if (chooser.files?.[0]) receiveFile(chooser.files[0]).then(() => (chooser.value = ""));
  };

  return {
    take() {
      const taken = waiting;
      waiting = null;
      return taken;
    },
    askForFile: () => chooser.click(),
    async askForPaste() {
      try {
        receiveText(await navigator.clipboard.readText());
      } catch {
        receive("refused");
      }
    },
  };
})();

/** @type {(name: string, bytes: Uint8Array<ArrayBuffer>) => void} */
function saveAs(name, bytes) {
  const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
