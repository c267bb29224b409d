import assert from "node:assert/strict";
import test from "node:test";

import { newPage, openGame, serve } from "./browser.mjs";

/** Runs in the page: copies whatever reaches the speakers into an analyser, which holds the last 0.68 s. */
function eavesdrop() {
  const { connect } = AudioNode.prototype;
  AudioNode.prototype.connect = function (target) {
    if (window.analyser?.context !== this.context) window.analyser = new AnalyserNode(this.context, { fftSize: 32768 });
    connect.call(this, window.analyser);
    return connect.call(this, target);
  };
  window.heard = () => {
    const samples = new Float32Array(32768);
    window.analyser?.getFloatTimeDomainData(samples);
    return samples;
  };
  /** The peak of each 10 ms. */
  window.peaks = () => {
    const samples = window.heard().map(Math.abs);
    return Array.from({ length: 68 }, (_, index) => Math.max(...samples.subarray(index * 480, index * 480 + 480)));
  };
}

const FLOWING = "analyser.context.state === 'running' && peaks().every((peak) => peak > 0.003 && peak < 0.9)";
const flows = (page) => page.waitForFunction(`window.analyser && ${FLOWING}`);
const rests = (page) => page.waitForFunction("analyser.context.state === 'suspended'");

test("no sound starts before a gesture", async (t) => {
  // Not the watched page: Playwright's calls into a page count as gestures.
  const browser = (await newPage(t)).page.context().browser();
  const page = await browser.newPage({ viewport: { width: 320, height: 240 } });
  await page.addInitScript(() => {
    let frames = 0;
    window.tidepoolProbe = () => ++frames === 10 && console.log("running");
    window.AudioContext = class extends AudioContext {
      constructor(options) {
        console.log(`opened, active: ${navigator.userActivation.hasBeenActive}`);
        super(options);
      }
    };
  });
  const lines = [];
  page.on("console", (line) => lines.push(line.text()));
  const logs = (start) => page.waitForEvent("console", (line) => line.text().startsWith(start));
  await Promise.all([logs("running"), page.goto(await serve(t))]);
  assert.deepEqual(lines, ["running"]);
  await Promise.all([logs("opened"), page.keyboard.press("ArrowDown")]);
  assert.deepEqual(lines, ["running", "opened, active: true"]);
});

test("music flows through a slow frame, and the sound thread rests when muted, paused or hidden", async (t) => {
  const { page, game, assertQuiet } = await openGame(t, "?start=kelp&invincible", { before: eavesdrop });
  await page.keyboard.press("z");
  await flows(page);
  const stalled = await page.evaluate(() => {
    const until = window.analyser.context.currentTime + 0.6;
    while (window.analyser.context.currentTime < until);
    return window.peaks();
  });
  assert.ok(Math.min(...stalled) > 0.003, `${stalled}`);

  for (const key of ["m", "p"]) {
    await page.keyboard.press(key);
    await rests(page);
    await page.keyboard.press(key);
    await flows(page);
  }
  await game.screen("play");
  await page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
  });
  await rests(page);
  assertQuiet();
});

test("sound comes back by itself after its device has failed, and again when there is a device", async (t) => {
  const { page, assertQuiet } = await openGame(t, "", { before: eavesdrop, viewport: { width: 320, height: 240 } });
  await page.keyboard.press("ArrowDown");
  await page.waitForFunction("Math.max(...peaks()) > 0.03");
  await page.evaluate(async () => {
    window.devices = [];
    navigator.mediaDevices.enumerateDevices = async () => window.devices;
    window.failed = window.analyser.context;
    await window.failed.suspend();
    window.failed.dispatchEvent(new Event("error"));
  });
  await page.waitForFunction("analyser.context !== failed && Math.max(...peaks()) > 0.03");
  assert.equal(await page.evaluate("failed.state"), "closed");
  await page.evaluate("failed = analyser.context; devices.push({ kind: 'audiooutput' })");
  await page.waitForFunction("analyser.context !== failed && Math.max(...peaks()) > 0.03");
  assertQuiet();
});

test("with the music at 0, an iPhone's own music is left to play", async (t) => {
  const before = () => {
    window.types = new Set();
    navigator.audioSession = Object.defineProperty({}, "type", { set: window.types.add.bind(window.types) });
    if (location.host) localStorage["tidepool/settings.toml"] = "music_volume = 0";
  };
  const { page, game } = await openGame(t, "", { before, viewport: { width: 320, height: 240 } });
  await game.select("options", () => page.keyboard.press("ArrowDown"));
  await page.keyboard.press("Enter");
  await game.screen("options");
  await game.select("music", () => page.keyboard.press("ArrowDown"));
  assert.deepEqual(await page.evaluate("[...types]"), ["ambient"]);
  await page.keyboard.press("ArrowRight");
  await page.waitForFunction("types.has('playback')");
});

test("an effect reaches the output", async (t) => {
  const { page, assertQuiet } = await openGame(t, "", { before: eavesdrop, viewport: { width: 320, height: 240 } });
  await page.keyboard.press("ArrowDown");
  await flows(page);
  const { delays, buffers } = await page.evaluate(async () => {
    const { context } = window.analyser;
    const send = window.importObject.env.tidepool_sound_send;
    const [EFFECTS_ONLY, MENU_DENIED] = [[0, 0, 0, 1, 0], [1, 3, 0, 0, 1]];
    const until = async (done) => {
      while (!done()) await new Promise((resolve) => setTimeout(resolve, 10));
    };
    send(...EFFECTS_ONLY);
    const delays = [];
    while (delays.length < 7) {
      await until(() => Math.max(...window.peaks()) < 0.003);
      const sent = context.currentTime;
      send(...MENU_DENIED);
      await until(() => Math.max(...window.peaks()) > 0.01);
      const [now, samples] = [context.currentTime, window.heard()];
      delays.push(now - (samples.length - samples.findIndex((sample) => Math.abs(sample) > 0.01)) / 48000 - sent);
    }
    return { delays: delays.sort((a, b) => a - b), buffers: [context.baseLatency, context.outputLatency] };
  });
  const [median, base, output] = [delays[3], ...buffers].map((seconds) => `${(seconds * 1000).toFixed(1)} ms`);
  t.diagnostic(`from a command to its first sample: ${median}; the browser's buffer: ${base}; its device: ${output}`);
  assertQuiet();
});

for (const [lack, breakIt] of [
  ["no worklet (as over plain http)", "delete BaseAudioContext.prototype.audioWorklet"],
  ["a worklet that fails to load", "AudioWorklet.prototype.addModule = () => Promise.reject(new Error('blocked'))"],
  [
    "a worklet that fails to start",
    "AudioWorkletNode = class extends AudioWorkletNode { constructor(audio, name) { super(audio, name); } }",
  ],
]) {
  test(`a page with ${lack} still plays, and asks not to be silenced by an iPhone's switch`, async (t) => {
    const before = `${breakIt}; navigator.audioSession = { type: "auto" }; (${eavesdrop})()`;
    const { page } = await openGame(t, "", { before, viewport: { width: 320, height: 240 } });
    await page.keyboard.press("ArrowDown");
    await page.waitForFunction("Math.max(...peaks()) > 0.03");
    assert.equal(await page.evaluate("navigator.audioSession.type"), "playback");
    await page.keyboard.press("m");
    await rests(page);
  });
}
