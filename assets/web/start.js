// Loads the wasm and runs it. This stands in for miniquad's `load`, which shows neither progress nor errors.
"use strict";

(() => {
  const WEBGL_1_EXTENSIONS = ["OES_vertex_array_object", "ANGLE_instanced_arrays", "WEBGL_depth_texture"];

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
      cover.progress(received / total);
    }
    // From bytes, so that it doesn't matter what type the host gives the file.
    return WebAssembly.compile(await new Blob(chunks).arrayBuffer());
  }

  function watchImports() {
    const { init_webgl, sapp_set_clipboard } = importObject.env;
    // The loader only keeps the text for the next Ctrl+C, which is still the way where this is refused.
    importObject.env.sapp_set_clipboard = (text, length) => {
      sapp_set_clipboard(text, length);
      navigator.clipboard?.writeText(UTF8ToString(text, length)).catch(() => {});
    };
    // The loader would answer with an alert and carry on.
    importObject.env.init_webgl = (version) => {
      const found = canvas.getContext(version === 1 ? "webgl" : "webgl2", { alpha: false, antialias: false });
      const context = /** @type {WebGLRenderingContext | null} */ (found);
      if (!context || (version === 1 && !WEBGL_1_EXTENSIONS.every((name) => context.getExtension(name)))) {
        cover.stop("Tidepool needs WebGL, which this browser lacks or has turned off.");
        throw new Error("no WebGL");
      }
      init_webgl(version);
    };
  }

  function watchFrames() {
    const runFrame = animation;
    window.animation = () => {
      if (cover.stopped) return;
      if (performance.now() < frames_rest_until) {
        requestAnimationFrame(animation);
        return;
      }
      runFrame();
      cover.lift();
    };
    addEventListener("error", (event) => event.error instanceof WebAssembly.RuntimeError && cover.crash(event.error));
    canvas.addEventListener("webglcontextlost", () => {
      cover.stop("The browser has taken the graphics away. Your scores and settings are safe.", {
        offer: "reload",
      });
    });
    // The loader's handlers go on calling the game, which after a trap is in no state to answer.
    addEventListener("tidepool-stopped", () => (wasm_exports = new Proxy({}, { get: () => () => 0 })));
  }

  /** @param {WebAssembly.Module} module */
  async function run(module) {
    register_plugins(plugins);
    watchImports();
    watchFrames();
    // An import that only unused code calls for may be missing from the loader.
    add_missing_functions_stabs(module);
    const { exports } = await WebAssembly.instantiate(module, importObject);
    window.wasm_module = module;
    wasm_memory = /** @type {WebAssembly.Memory} */ (exports.memory);
    wasm_exports = exports;
    for (const plugin of plugins) plugin.on_init?.();
    /** @type {() => void} */ (exports.main)();
  }

  if (missingScript) return;
  if (location.protocol === "file:") {
    cover.stop("Browsers won't run Tidepool from a file on disk. Serve this folder and open that address:", {
      detail: "python3 -m http.server --bind 127.0.0.1 8000\nhttp://127.0.0.1:8000/",
    });
  } else if (typeof WebAssembly !== "object") {
    cover.stop("Tidepool needs WebAssembly, which this browser lacks or has turned off.");
  } else {
    download().then(
      (module) => run(module).catch((error) => cover.crash(error)),
      (error) => {
        const detail = `${canvas.dataset.wasm}: ${error}`;
        cover.stop("The game's wasm file is missing or didn't arrive whole.", { detail, offer: "reload" });
      },
    );
  }
})();
