// Real touches, sent through Chromium's own protocol.
export async function fingers(page, game) {
  const devtools = await page.context().newCDPSession(page);
  const touch = (type, ...points) => {
    return devtools.send("Input.dispatchTouchEvent", { type, touchPoints: points.map(([x, y], id) => ({ x, y, id })) });
  };
  const placeOf = (status, id) => {
    const item = status.items.find((item) => item.id === id);
    return item ? [item.x, item.y] : status.buttons[id];
  };
  const tap = async (id) => {
    const place = placeOf(await game.until((status) => status.ready && placeOf(status, id)), id);
    await Promise.all([touch("touchStart", place), touch("touchEnd")]);
  };
  return { touch, tap };
}
