// Sound output. src/game/platform/sound/web.rs declares the other side.
//
// This file runs twice. In the page it is a miniquad plugin that passes on the game's commands. In the
// audio worklet it runs the game's mixer, in a second instance of the wasm, where no slow frame reaches it.
"use strict";

/**
 * @typedef {object} MixerExports
 * @property {WebAssembly.Memory} memory
 * @property {() => number} tidepool_mixer_new
 * @property {(mixer: number, ...command: number[]) => void} tidepool_mixer_obey
 * @property {(mixer: number) => number} tidepool_mixer_render
 * @property {(mixer: number) => number} tidepool_mixer_is_idle
 *
 * @typedef {object} WorkletScope What TypeScript's libraries lack.
 * @property {new () => { port: MessagePort }} AudioWorkletProcessor
 * @property {(name: string, processor: unknown) => void} registerProcessor
 */

(() => {
  const PROCESSOR = "tidepool-mixer";
  /** The frames that the mixer renders at a time, as a worklet does. */
  const QUANTUM = 128;
  /** The first number of a command that holds all of the mixer's settings. */
  const MIX = 0;

  /**
   * Builds a mixer that obeys the commands from `port`. When it falls idle it answers with how many it has had.
   * @param {WebAssembly.Module} module
   * @param {MessagePort} port
   * @returns {(left: Float32Array, right: Float32Array) => void} Fills whole quanta.
   */
  function runMixer(module, port) {
    // The mixer calls none of the game's imports.
    const unused = new Proxy({}, { get: () => () => 0 });
    const imports = Object.fromEntries(WebAssembly.Module.imports(module).map((entry) => [entry.module, unused]));
    const { exports } = new WebAssembly.Instance(module, imports);
    const wasm = /** @type {MixerExports} */ (/** @type {unknown} */ (exports));
    const mixer = wasm.tidepool_mixer_new();
    // It never allocates again, so this view stays valid.
    const memory = new Float32Array(wasm.memory.buffer);
    let obeyed = 0;
    let answered = 0;
    port.onmessage = ({ data }) => {
      wasm.tidepool_mixer_obey(mixer, ...data);
      obeyed += 1;
    };
    return (left, right) => {
      for (let first = 0; first < left.length; first += QUANTUM) {
        const samples = (wasm.tidepool_mixer_render(mixer) >>> 0) / Float32Array.BYTES_PER_ELEMENT;
        for (let frame = 0; frame < QUANTUM; frame += 1) {
          left[first + frame] = memory[samples + 2 * frame];
          right[first + frame] = memory[samples + 2 * frame + 1];
        }
      }
      if (answered !== obeyed && wasm.tidepool_mixer_is_idle(mixer)) {
        answered = obeyed;
        port.postMessage(obeyed);
      }
    };
  }

  if (typeof document === "undefined") {
    const scope = /** @type {WorkletScope} */ (/** @type {unknown} */ (globalThis));
    class Processor extends scope.AudioWorkletProcessor {
      /** @param {{ processorOptions: { module: WebAssembly.Module } }} options */
      constructor({ processorOptions }) {
        super();
        this.fill = runMixer(processorOptions.module, this.port);
      }

      /** @type {(inputs: Float32Array[][], outputs: Float32Array[][]) => boolean} */
      process(_inputs, outputs) {
        this.fill(outputs[0][0], outputs[0][1]);
        return true;
      }
    }
    scope.registerProcessor(PROCESSOR, Processor);
    return;
  }

  const ownAddress = /** @type {HTMLScriptElement} */ (document.currentScript).src;
  /** 0 until the game asks for sound. */
  let sampleRate = 0;
  /** @type {AudioContext | undefined} */
  let context;
  /** @type {MessagePort | undefined} */
  let port;
  /** @type {number[] | undefined} Kept for a mixer that starts later. Effects are not: they would be late. */
  let latestMix;
  let sent = 0;
  let idle = false;
  let stopped = false;

  /** @param {AudioContext} audio */
  async function mixInWorklet(audio) {
    await audio.audioWorklet.addModule(ownAddress);
    const options = { numberOfInputs: 0, outputChannelCount: [2], processorOptions: { module: window.wasm_module } };
    const node = new AudioWorkletNode(audio, PROCESSOR, options);
    node.onprocessorerror = () => giveUp("the mixer has failed");
    node.connect(audio.destination);
    return node.port;
  }

  /**
   * A page served over plain http gets no worklet, so it mixes between frames, far enough ahead to outlast one.
   * @param {AudioContext} audio
   */
  async function mixInPage(audio) {
    const CHUNK = 8 * QUANTUM;
    const AHEAD_SECONDS = 0.1;
    const { port1, port2 } = new MessageChannel();
    const fill = runMixer(window.wasm_module, port2);
    let frame = 0;
    /** @type {number | undefined} */
    let timer;
    const topUp = () => {
      frame = Math.max(frame, Math.ceil(audio.currentTime * sampleRate));
      for (; frame < (audio.currentTime + AHEAD_SECONDS) * sampleRate; frame += CHUNK) {
        const buffer = audio.createBuffer(2, CHUNK, sampleRate);
        fill(buffer.getChannelData(0), buffer.getChannelData(1));
        const source = new AudioBufferSourceNode(audio, { buffer });
        source.connect(audio.destination);
        source.start(frame / sampleRate);
      }
    };
    const followState = () => {
      clearInterval(timer);
      if (audio.state === "running") timer = setInterval(topUp, (1000 * CHUNK) / sampleRate);
    };
    audio.addEventListener("statechange", followState);
    followState();
    return port1;
  }

  async function start() {
    // 0 asks for the shortest buffer: Chromium's default makes effects late. A phone might crackle with it.
    const latencyHint = matchMedia("(pointer: coarse)").matches ? "interactive" : 0;
    context = new AudioContext({ sampleRate, latencyHint });
    // The device has failed. The browser says so in the console, and would again at each try to resume.
    context.addEventListener("error", stop);
    port = await (context.audioWorklet ? mixInWorklet(context) : mixInPage(context));
    port.onmessage = ({ data: obeyed }) => {
      // A later command may be on its way.
      idle = obeyed === sent;
      settle();
    };
    if (latestMix) send(...latestMix);
  }

  /** @param {unknown} reason */
  function giveUp(reason) {
    if (!stopped) console.info(`playing without sound: ${reason}`);
    stop();
  }

  function stop() {
    stopped = true;
    settle();
  }

  /**
   * Runs the audio thread exactly while there may be something to hear.
   * @param {boolean} [inGesture] For browsers that can't say whether there has been one.
   */
  function settle(inGesture = false) {
    const wanted = sampleRate !== 0 && !idle && !stopped && !document.hidden;
    if (context) {
      // Asked even if the state agrees, since the opposite request may still be under way.
      (wanted ? context.resume() : context.suspend()).catch(() => {});
    } else if (wanted && (navigator.userActivation?.hasBeenActive ?? inGesture)) {
      start().catch(giveUp);
    }
  }

  /** @param {number[]} command */
  function send(...command) {
    if (command[0] === MIX) latestMix = command;
    const running = context?.state === "running";
    // Effects would pile up in a context that the browser has stopped.
    if (port && (command[0] === MIX || running || idle)) {
      port.postMessage(command);
      sent += 1;
    }
    // A gamepad's button is a gesture that comes with no event, so each command is a chance to start.
    if (idle || !context) {
      idle = false;
      settle();
    }
  }

  for (const gesture of ["keydown", "mousedown", "pointerup", "touchend"]) {
    addEventListener(gesture, () => context?.state === "running" || settle(true), { capture: true });
  }
  document.addEventListener("visibilitychange", () => settle());
  addEventListener("tidepool-stopped", stop);

  const imports = {
    /** @param {number} rate */
    tidepool_sound_open: (rate) => void (sampleRate = rate),
    tidepool_sound_send: send,
  };
  miniquad_add_plugin({
    name: "tidepool_sound",
    version: 1,
    register_plugin: (object) => Object.assign(object.env, imports),
  });
})();
