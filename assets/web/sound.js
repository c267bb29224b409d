// Sound output. src/game/platform/sound/web.rs declares the other side.
//
// This file runs twice. In the page it is a miniquad plugin that passes on the game's commands. In the
// audio worklet it runs the game's mixer, in a second instance of the wasm, where a slow frame can't interrupt it.
"use strict";

/**
 * @typedef {object} MixerExports
 * @property {WebAssembly.Memory} memory
 * @property {() => number} tidepool_mixer_new
 * @property {(mixer: number, ...command: number[]) => void} tidepool_mixer_apply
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
  /** Where that command has the music's gain. */
  const MUSIC_GAIN = 2;
  const FIRST_RETRY_SECONDS = 1;
  const LONGEST_RETRY_SECONDS = 16;
  const DEVICE_POLL_SECONDS = 2;

  /**
   * Builds a mixer that applies the commands from `port`. When it falls idle, it posts how many it has received.
   * @param {WebAssembly.Module} module
   * @param {MessagePort} port
   * @returns {(left: Float32Array, right: Float32Array) => void} Fills buffers whose length is a multiple of QUANTUM.
   */
  function runMixer(module, port) {
    // The mixer calls none of the game's imports.
    const stubs = new Proxy({}, { get: () => () => 0 });
    const imports = Object.fromEntries(WebAssembly.Module.imports(module).map((entry) => [entry.module, stubs]));
    const { exports } = new WebAssembly.Instance(module, imports);
    const wasm = /** @type {MixerExports} */ (/** @type {unknown} */ (exports));
    const mixer = wasm.tidepool_mixer_new();
    // The mixer never allocates again, so this view stays valid.
    const memory = new Float32Array(wasm.memory.buffer);
    let received = 0;
    let reported = 0;
    port.onmessage = ({ data }) => {
      wasm.tidepool_mixer_apply(mixer, ...data);
      received += 1;
    };
    return (left, right) => {
      for (let first = 0; first < left.length; first += QUANTUM) {
        const samples = (wasm.tidepool_mixer_render(mixer) >>> 0) / Float32Array.BYTES_PER_ELEMENT;
        for (let frame = 0; frame < QUANTUM; frame += 1) {
          left[first + frame] = memory[samples + 2 * frame];
          right[first + frame] = memory[samples + 2 * frame + 1];
        }
      }
      if (reported !== received && wasm.tidepool_mixer_is_idle(mixer)) {
        reported = received;
        port.postMessage(received);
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

  const scriptUrl = /** @type {HTMLScriptElement} */ (document.currentScript).src;
  /** 0 until the game asks for sound. */
  let sampleRate = 0;
  /** @type {AudioContext | undefined} */
  let context;
  /** @type {MessagePort | undefined} */
  let port;
  /** @type {number[] | undefined} Kept for a mixer that starts later. Effects aren't: they would be late. */
  let latestMix;
  let sent = 0;
  let idle = false;
  let stopped = false;
  /** How long to wait after the device's next failure. It grows, since the browser logs each one. */
  let retrySeconds = FIRST_RETRY_SECONDS;
  let isWaitingToRetry = false;

  /** @param {AudioContext} audio */
  async function mixInWorklet(audio) {
    await audio.audioWorklet.addModule(scriptUrl);
    const options = { numberOfInputs: 0, outputChannelCount: [2], processorOptions: { module: window.wasm_module } };
    const node = new AudioWorkletNode(audio, PROCESSOR, options);
    node.onprocessorerror = () => mixInPage(audio).then(listenTo, continueWithoutSound);
    node.connect(audio.destination);
    return node.port;
  }

  /**
   * Where there is no worklet, as over plain http, or it fails: mixes on the main thread, more than a frame ahead.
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
    const queueAudio = () => {
      frame = Math.max(frame, Math.ceil(audio.currentTime * sampleRate));
      for (; frame < (audio.currentTime + AHEAD_SECONDS) * sampleRate; frame += CHUNK) {
        const buffer = audio.createBuffer(2, CHUNK, sampleRate);
        fill(buffer.getChannelData(0), buffer.getChannelData(1));
        const source = new AudioBufferSourceNode(audio, { buffer });
        source.connect(audio.destination);
        source.start(frame / sampleRate);
      }
    };
    const updateTimer = () => {
      clearInterval(timer);
      if (audio.state === "running") timer = setInterval(queueAudio, (1000 * CHUNK) / sampleRate);
    };
    audio.addEventListener("statechange", updateTimer);
    updateTimer();
    return port1;
  }

  async function start() {
    // 0 asks for the shortest buffer: Chromium's default makes effects late. A phone might crackle with it.
    const latencyHint = matchMedia("(pointer: coarse)").matches ? "interactive" : 0;
    const audio = new AudioContext({ sampleRate, latencyHint });
    context = audio;
    audio.addEventListener("error", () => replaceLater(audio), { once: true });
    const mixer = await mixInWorklet(audio).catch(() => mixInPage(audio));
    if (context === audio) listenTo(mixer);
  }

  /**
   * A context whose device has failed, as when headphones drop out, stays silent. A new one finds today's device.
   * @param {AudioContext} failed
   */
  function replaceLater(failed) {
    if (failed.currentTime > LONGEST_RETRY_SECONDS) retrySeconds = FIRST_RETRY_SECONDS;
    failed.close().catch(() => {});
    port?.close();
    context = port = undefined;
    isWaitingToRetry = true;
    setTimeout(() => {
      isWaitingToRetry = false;
      replaceOnceThereIsADevice().catch(() => {});
      resumeOrSuspend(true);
    }, retrySeconds * 1000);
    retrySeconds = Math.min(2 * retrySeconds, LONGEST_RETRY_SECONDS);
  }

  /** A context that Chromium makes with no device plays to nowhere for good, and no event tells of a new device. */
  async function replaceOnceThereIsADevice() {
    const hasDevice = async () => (await navigator.mediaDevices.enumerateDevices()).some(({ kind }) => kind === "audiooutput");
    if (await hasDevice()) return;
    while (!(await hasDevice())) await new Promise((resolve) => setTimeout(resolve, DEVICE_POLL_SECONDS * 1000));
    if (context) replaceLater(context);
  }

  /** @param {MessagePort} mixer */
  function listenTo(mixer) {
    port = mixer;
    sent = 0;
    port.onmessage = ({ data: received }) => {
      // The mixer is not idle if a later command is still on its way to it.
      idle = received === sent;
      resumeOrSuspend();
    };
    if (latestMix) send(...latestMix);
  }

  /** @param {unknown} reason */
  function continueWithoutSound(reason) {
    if (!stopped) console.info(`playing without sound: ${reason}`);
    stop();
  }

  function stop() {
    stopped = true;
    resumeOrSuspend();
  }

  /**
   * Runs the audio thread exactly while there may be something to hear.
   * @param {boolean} [inGesture] Whether a user gesture caused this call, for browsers without `userActivation`.
   */
  function resumeOrSuspend(inGesture = false) {
    const wanted = sampleRate !== 0 && !idle && !stopped && !isWaitingToRetry && !document.hidden;
    if (context) {
      // Called even if `context.state` already matches, since the opposite request may still be under way.
      (wanted ? context.resume() : context.suspend()).catch(() => {});
    } else if (wanted && (navigator.userActivation?.hasBeenActive ?? inGesture)) {
      start().catch(continueWithoutSound);
    }
  }

  /** @param {number[]} command */
  function send(...command) {
    if (command[0] === MIX) {
      latestMix = command;
      // On an iPhone "playback" is heard despite the silent switch, but it stops the player's own music.
      if (navigator.audioSession) navigator.audioSession.type = command[MUSIC_GAIN] > 0 ? "playback" : "ambient";
    }
    const running = context?.state === "running";
    // Effects would pile up in a context that the browser has stopped.
    if (port && (command[0] === MIX || running || idle)) {
      port.postMessage(command);
      sent += 1;
    }
    // A gamepad's button is a gesture that comes with no event, so each command is a chance to start.
    if (idle || !context) {
      idle = false;
      resumeOrSuspend();
    }
  }

  for (const gesture of ["keydown", "mousedown", "pointerup", "touchend"]) {
    addEventListener(gesture, () => context?.state === "running" || resumeOrSuspend(true), { capture: true });
  }
  document.addEventListener("visibilitychange", () => resumeOrSuspend());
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
