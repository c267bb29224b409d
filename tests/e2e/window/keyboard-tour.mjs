// The same key presses for the window and for the page. Keys go by their names in the browser.
import assert from "node:assert/strict";

/** Confirms whatever is selected until a run begins. */
export async function startRun(game, confirm) {
  await game.screen("title");
  for (let menus = 0; game.status.screen !== "play"; menus++) {
    assert.ok(menus < 5, `no run began: ${JSON.stringify(game.status)}`);
    const before = game.status.screen;
    await confirm();
    await game.until((status) => status.screen !== before);
  }
  await game.until((status) => status.tick > 0);
}

/** Fires until the run has a score, and lets go. */
export async function earnScore(game, keys) {
  await game.screen("play");
  await keys.down("KeyZ");
  await game.until((status) => status.score > 0);
  await keys.up("KeyZ");
  return game.status.score;
}

export async function keyboardTour(game, keys) {
  await startRun(game, () => keys.press("Enter"));
  const start = game.status;
  assert.deepEqual([start.shots, start.snaps, start.overlay, start.device], [0, 0, "off", "keyboard"]);

  await keys.down("ArrowLeft");
  await game.until((status) => status.x < start.x - 30);
  await keys.up("ArrowLeft");
  await keys.down("KeyW");
  await game.until((status) => status.y < start.y - 30);
  await keys.up("KeyW");

  await keys.down("KeyZ");
  await game.until((status) => status.shots > 0);
  await keys.up("KeyZ");
  await keys.press("KeyX");
  await game.until((status) => status.snaps === 1);

  for (const [key, mode] of [["F3", "compact"], ["Backquote", "full"], ["F3", "off"]]) {
    await keys.press(key);
    await game.until((status) => status.overlay === mode);
  }
  const still = game.status;
  const later = await game.ticks(20);
  assert.deepEqual([later.x, later.y, later.shots], [still.x, still.y, still.shots], "released keys do nothing");

  await keys.press("Escape");
  const paused = await game.screen("pause");
  assert.equal((await game.frames(5)).tick, paused.tick);
  await keys.press("Escape");
  await game.until((status) => status.screen === "play" && status.tick > paused.tick);
}
