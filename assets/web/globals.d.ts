// The types and globals that the scripts get from miniquad's gl.js, from index.html and from the wasm.

interface MiniquadImports {
  env: {
    init_webgl(version: number): void;
    sapp_set_clipboard(text: number, length: number): void;
    [name: string]: Function;
  };
  [module: string]: WebAssembly.ModuleImports;
}

interface MiniquadPlugin {
  name: string;
  version: number;
  register_plugin(imports: MiniquadImports): void;
  on_init?(): void;
}

/** Why the game can't start: `PageError` in src/game/cli/query.rs. */
type PageError =
  | { kind: "wrong_value"; name: string; value: string; expected: string }
  | { kind: "other"; message: string };

interface Navigator {
  /** Safari's. */
  audioSession?: { type: string };
}

declare const canvas: HTMLCanvasElement;
declare var importObject: MiniquadImports;
declare var plugins: MiniquadPlugin[];
declare var wasm_exports: WebAssembly.Exports;
declare var wasm_memory: WebAssembly.Memory;
declare var dpi_scale: () => number;
declare var animation: () => void;
declare var into_sapp_keycode: (code: string) => number | undefined;
declare function add_missing_functions_stabs(module: WebAssembly.Module): void;
declare function miniquad_add_plugin(plugin: MiniquadPlugin): void;
declare function register_plugins(plugins: MiniquadPlugin[]): void;
declare function UTF8ToString(start: number, length?: number): string;

/** One of the `page-` messages, in the player's language. */
declare function say(id: string, values?: Record<string, string>): string;
/** Sets the language of `say` and of the page. */
declare function setPageLanguage(code: string): void;
/** The language that the page's query asked for, as it was typed. */
declare var linkLanguage: string | undefined;
declare var missingScript: boolean;
declare var stallTimer: number | undefined;
/** Offers to reload the page unless it is called again within ten seconds. */
declare function restartStallTimer(): void;
/** The compiled game, from which sound.js makes a second instance. */
declare var wasm_module: WebAssembly.Module;
/** Set by an end-to-end test, to be handed the game's status as JSON. */
declare var tidepoolProbe: ((status: string) => void) | undefined;
