// The main path in Firefox and WebKit, each in a real window with real keys.
import assert from "node:assert/strict";
import test from "node:test";

import { desktop, keyboardOf, RELEASE, run } from "../window/desktop.mjs";
import { earnScore, keyboardTour } from "../window/keyboard-tour.mjs";
import { scoresIn } from "./browser.mjs";
import { firefox, openBrowser, webkit } from "./windowed.mjs";

for (const [engine, command, warning] of [
  ["Firefox", firefox, /^$/],
  ["WebKit", webkit, /forgets scores after a week.*starts empty/],
]) {
  test(`${engine} plays, keeps a score over a reload with the server stopped, and agrees on the checksum`, async (t) => {
    const env = await desktop(t);
    const { game, replies, complaints, evaluate, goTo, site, stop, focus } = await openBrowser(t, env, command);
    const keys = keyboardOf(env);

    assert.match(`${(await game.screen("title")).notices}`, warning);
    await focus();
    await game.frames(3);
    await keyboardTour(game, keys);
    const score = await earnScore(game, keys);

    await evaluate("navigator.serviceWorker.ready.then(() => true)");
    stop();
    await keys.press("F5");
    assert.deepEqual((await game.screen("title")).notices, [], "a warning is given once");
    const scores = scoresIn(await evaluate("localStorage['tidepool/scores.toml']"));
    assert.ok(scores.length === 1 && scores[0] >= score, `${scores} saved, ${score} seen`);

    goTo(`${site}?simulate&seed=1&ticks=7200`);
    const native = JSON.parse((await run(RELEASE, ["simulate", "--json", "--seed=1", "--ticks=7200"])).stdout);
    assert.deepEqual((await replies.until((reply) => reply.logged)).logged, native);
    assert.deepEqual(complaints, []);
  });
}
