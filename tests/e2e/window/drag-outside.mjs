// Drags the music's slider out of the window, for each system that reports that in its own way.
import assert from "node:assert/strict";

/** `volume()` reads the saved volume. The window is at the screen's top left, and under 900 pixels wide. */
export async function assertDragEndsOutside({ game, keys, xdotool, window }, volume) {
  await game.select("options", () => keys.press("ArrowDown"));
  await keys.press("Enter");
  await game.screen("options");
  const { x, y } = (await game.frames(10)).items.find(({ id }) => id === "music");
  const mouse = async (...words) => {
    await xdotool(...words);
    await game.frames(4);
  };
  const moveTo = (right) => mouse("mousemove", "--window", window, Math.round(x + right), Math.round(y));
  const [LOW, HIGH, OUTSIDE] = [40, 100, 700];

  await moveTo(LOW);
  await mouse("click", 1);
  const low = await volume();
  await mouse("mousedown", 1);
  for (const place of [OUTSIDE, LOW, HIGH]) await moveTo(place);
  await mouse("mouseup", 1);
  assert.ok((await volume()) > low, "the drag went on after leaving the window and coming back");

  await mouse("mousedown", 1);
  await moveTo(OUTSIDE);
  await mouse("mouseup", 1);
  for (const place of [HIGH, LOW]) await moveTo(place);
  await keys.press("Escape");
  await game.screen("title");
  assert.ok((await volume()) > low, "the slider stayed where it was let go");
}
