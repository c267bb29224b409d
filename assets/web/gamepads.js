// Gamepads, in the standard layout whatever the browser reports. src/game/platform/web/page.rs declares the other side.
"use strict";

/* exported gamepads */
const gamepads = (() => {
  // For each place in the standard layout, the button that a pad with no known mapping has there.
  const XBOX_ON_LINUX = [0, 1, 2, 3, 4, 5, -1, -1, 6, 7, 9, 10];
  const ANDROID_STYLE = [0, 1, 3, 4, 6, 7, 8, 9, 10, 11, 13, 14];
  const NUMBERED = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11];
  const STANDARD = [...NUMBERED, 12, 13, 14, 15];
  const FIRST_DPAD_BIT = 12;
  /** The axis on which Chromium reports a hat: from -1 for up, clockwise to 1 for up and left, and more at rest. */
  const HAT_AXIS = 9;
  /** A stick that moves this far ends an idle wait. */
  const STICK_STEP = 0.5;

  /** @type {Map<string, boolean>} For each pad, whether its last two axes are a D-pad, once that is known. */
  const endsWithDpad = new Map();
  /** @type {Set<string>} The pads whose hat has been seen at rest. On others that axis may be a throttle. */
  const hasHat = new Set();
  /** @type {{ index: number, stick: number[], held: number }[]} As the game last read them. */
  let polled = [];

  /** @param {Gamepad} pad */
  function layoutOf({ mapping, buttons, axes }) {
    if (mapping === "standard") return STANDARD;
    if (buttons.length === 11 && axes.length >= 8) return XBOX_ON_LINUX;
    return buttons.length === 15 || buttons.length === 16 ? ANDROID_STYLE : NUMBERED;
  }

  /**
   * The direction of a D-pad that is reported as axes.
   * @param {Gamepad} pad
   */
  function dpadOf({ mapping, axes, id }) {
    if (mapping === "standard" || axes.length < 6) return [0, 0];
    if (axes.length === HAT_AXIS + 1) {
      const eighths = Math.round((axes[HAT_AXIS] + 1) * 3.5);
      if (eighths > 7) hasHat.add(id);
      // 0 is no direction: it is what a pad reports before its first event.
      if (eighths > 7 || axes[HAT_AXIS] === 0 || !hasHat.has(id)) return [0, 0];
      return [Math.sin((eighths * Math.PI) / 4), -Math.cos((eighths * Math.PI) / 4)];
    }
    // The last two may be triggers or a stick. Only a D-pad rests at 0 and never reports a fraction.
    const last = axes.slice(-2);
    if (!last.every(Number.isInteger)) endsWithDpad.set(id, false);
    else if (!endsWithDpad.has(id) && last.every((axis) => axis === 0)) endsWithDpad.set(id, true);
    return endsWithDpad.get(id) ? last : [0, 0];
  }

  /** @param {Gamepad} pad */
  function standardState(pad) {
    /** @type {(flags: boolean[]) => number} */
    const bits = (flags) => flags.reduce((all, flag, index) => all | (Number(flag) << index), 0);
    const buttons = bits(layoutOf(pad).map((index) => pad.buttons[index]?.pressed ?? false));
    const [x, y] = dpadOf(pad);
    const dpad = bits([y < -0.5, y > 0.5, x < -0.5, x > 0.5]);
    return { index: pad.index, stick: [pad.axes[0] ?? 0, pad.axes[1] ?? 0], held: buttons | (dpad << FIRST_DPAD_BIT) };
  }

  function read() {
    try {
      return [...navigator.getGamepads()].flatMap((pad) => (pad?.connected ? [standardState(pad)] : []));
    } catch {
      // Plain http, or an iframe that isn't allowed gamepads.
      return [];
    }
  }

  const imports = {
    tidepool_poll_pads: () => (polled = read()).length,
    /** @param {number} pad */
    tidepool_pad_index: (pad) => polled[pad].index,
    /** @type {(pad: number, axis: number) => number} */
    tidepool_pad_axis: (pad, axis) => polled[pad].stick[axis],
    /** @param {number} pad */
    tidepool_pad_buttons: (pad) => polled[pad].held,
  };
  miniquad_add_plugin({
    name: "tidepool_gamepads",
    version: 1,
    register_plugin: (object) => Object.assign(object.env, imports),
  });

  return {
    /** Whether there is something that the game hasn't read. A pad sends no events, so a press must be caught live. */
    haveChanged: () =>
      read().some(({ stick, held }, pad) => {
        const before = polled[pad];
        return held !== before?.held || stick.some((tilt, axis) => Math.abs(tilt - before.stick[axis]) > STICK_STEP);
      }),
  };
})();
