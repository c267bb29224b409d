// Loads the wasm and runs it. This replaces miniquad's `load`, which shows neither progress nor errors.
"use strict";

(() => {
  const WEBGL_1_EXTENSIONS = ["OES_vertex_array_object", "ANGLE_instanced_arrays"];

  async function download() {
    const response = await fetch(canvas.dataset.wasm ?? "");
    if (!response.ok || !response.body) throw new Error(`${response.status} ${response.statusText}`);
    // Not Content-Length, which counts compressed bytes.
    const total = Number(canvas.dataset.bytes);
    const reader = response.body.getReader();
    const chunks = [];
    let received = 0;
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      chunks.push(part.value);
      received += part.value.length;
      statusPanel.showProgress(received / total);
    }
    // Not compileStreaming, which fails unless the host sends the right MIME type.
    return WebAssembly.compile(await new Blob(chunks).arrayBuffer());
  }

  function patchImports() {
    const { init_webgl, sapp_set_clipboard } = importObject.env;
    // The loader only keeps the text for the next Ctrl+C. That remains the fallback if the browser refuses this.
    importObject.env.sapp_set_clipboard = async (text, length) => {
      sapp_set_clipboard(text, length);
      lastCopy.pending = true;
      try {
        await navigator.clipboard.writeText(UTF8ToString(text, length));
        lastCopy.worked = true;
      } catch {
        // Plain http, or an iframe that isn't allowed the clipboard, as on itch.io. This sends the loader a Ctrl+C.
        lastCopy.worked = document.execCommand("copy");
      }
      lastCopy.pending = false;
    };
    // Without WebGL, the loader would show an alert and carry on.
    importObject.env.init_webgl = (version) => {
      const found = canvas.getContext(version === 1 ? "webgl" : "webgl2", { alpha: false, antialias: false });
      const context = /** @type {WebGLRenderingContext | null} */ (found);
      if (!context || (version === 1 && !WEBGL_1_EXTENSIONS.every((name) => context.getExtension(name)))) {
        statusPanel.stop(say("page-needs-webgl"));
        throw new Error("no WebGL");
      }
      // The loader alerts where WEBGL_depth_texture is missing, as in WebKitGTK. The game never uses it.
      const { alert } = window;
      window.alert = () => {};
      init_webgl(version);
      window.alert = alert;
    };
  }

  function patchFrameLoop() {
    const runFrame = animation;
    window.animation = () => {
      if (statusPanel.stopped) return;
      if (performance.now() < skipFramesUntil && !gamepads.haveChanged()) {
        requestAnimationFrame(animation);
        return;
      }
      runFrame();
      statusPanel.hide();
    };
    addEventListener("error", (event) => {
      if (event.error instanceof WebAssembly.RuntimeError) statusPanel.crash(event.error);
    });
    // The loader's event handlers keep calling the wasm, which is unsafe after a trap, so give them no-ops.
    addEventListener("tidepool-stopped", () => (wasm_exports = new Proxy({}, { get: () => () => 0 })));
  }

  /** No frame follows any of these events, and a phone may end a hidden page without another. */
  function saveOnLeaving() {
    const save = () => /** @type {() => number} */ (wasm_exports.tidepool_leave)() !== 0;
    document.addEventListener("visibilitychange", () => document.hidden && save());
    addEventListener("pagehide", save);
    canvas.addEventListener("webglcontextlost", () => {
      const text = save()
        ? say("page-graphics-lost")
        : say("page-graphics-lost-unsaved");
      statusPanel.stop(text, { button: "reload" });
    });
  }

  /** Plain http has no service workers. A frame gets none, since hosts such as itch.io move each release. */
  function keepForOffline() {
    if (window !== top) return;
    navigator.serviceWorker?.register("service-worker.js").catch(() => {});
  }

  /** @param {WebAssembly.Module} module */
  async function run(module) {
    register_plugins(plugins);
    patchImports();
    patchFrameLoop();
    // Stubs any import that the loader lacks. Only code that never runs refers to those.
    add_missing_functions_stabs(module);
    const { exports } = await WebAssembly.instantiate(module, importObject);
    window.wasm_module = module;
    wasm_memory = /** @type {WebAssembly.Memory} */ (exports.memory);
    wasm_exports = exports;
    for (const plugin of plugins) plugin.on_init?.();
    /** @type {() => void} */ (exports.main)();
    saveOnLeaving();
    keepForOffline();
  }

  if (missingScript) return;
  if (location.protocol === "file:") {
    statusPanel.stop(say("page-needs-a-server"), {
      detail: "python3 -m http.server --bind 127.0.0.1 8000\nhttp://127.0.0.1:8000/",
    });
  } else if (typeof WebAssembly !== "object") {
    statusPanel.stop(say("page-needs-wasm"));
  } else {
    // With the font there from the start, the game doesn't open in English first.
    Promise.all([download(), fonts.load(document.documentElement.lang)]).then(
      ([module]) => run(module).catch((error) => statusPanel.crash(error)),
      (error) => {
        const detail = `${canvas.dataset.wasm}: ${error}`;
        statusPanel.stop(say("page-no-wasm-file"), { detail, button: "reload" });
      },
    );
  }
})();
