// Follows the status that a probed game reports after each frame. Tests wait on it, and never on the clock.
import assert from "node:assert/strict";
import { EventEmitter } from "node:events";

/** Only a failing test waits this long, so it can be generous to a busy machine. */
export const PATIENCE_MS = Number(process.env.PATIENCE_MS ?? 90_000);
/** A frame makes up for at most a tenth of a second. */
const MOST_TICKS_IN_A_FRAME = 7;

export class Watcher {
  history = [];
  #events = new EventEmitter();
  #ended;

  get status() {
    return this.history.at(-1);
  }

  hear(json) {
    this.history.push(JSON.parse(json));
    this.#events.emit("change");
  }

  /** Fails whoever waits, now or later. */
  end(reason) {
    this.#ended = reason;
    this.#events.emit("change");
  }

  /** The first status, from the latest on, for which `holds` is true. */
  until(holds) {
    return new Promise((resolve, reject) => {
      const settle = (how, value) => {
        clearTimeout(timer);
        this.#events.off("change", look);
        how(value);
      };
      const error = new Error();
      const fail = (why) => {
        error.message = `${why} while waiting for ${holds}\nlast status: ${JSON.stringify(this.status)}`;
        settle(reject, error);
      };
      const look = () => {
        if (this.status && holds(this.status)) settle(resolve, this.status);
        else if (this.#ended) fail(this.#ended);
      };
      const timer = setTimeout(() => fail("timed out"), PATIENCE_MS);
      this.#events.on("change", look);
      look();
    });
  }

  /** Waits for a screen, and for it to take every press. */
  screen(name) {
    const isReady = (status) => status.screen === name && status.ready;
    return this.until(Object.assign(isReady, { toString: () => `the ${name} screen` }));
  }

  frames(count) {
    const from = this.status.frame;
    return this.until((status) => status.frame >= from + count);
  }

  ticks(count) {
    const from = this.status.tick;
    return this.until((status) => status.tick >= from + count);
  }

  /** Calls `step` until the menu row called `id` is selected. */
  async select(id, step) {
    for (let presses = 0; this.status.selected !== id; presses++) {
      assert.ok(presses < 30, `no row is called ${id}: ${JSON.stringify(this.status)}`);
      const before = this.status.selected;
      await step();
      await this.until((status) => status.selected !== before);
    }
  }

  assertNeverRanForward() {
    const steps = this.history.slice(1).map((status, index) => status.tick - this.history[index].tick);
    const longest = Math.max(...steps);
    assert.ok(longest > 0 && longest <= MOST_TICKS_IN_A_FRAME, `one frame ran ${longest} ticks`);
  }
}
