// Real touches, sent through Chromium's own protocol.
export async function fingers(page, game) {
  const devtools = await page.context().newCDPSession(page);
  const touch = (type, ...points) => {
    return devtools.send("Input.dispatchTouchEvent", { type, touchPoints: points.map(([x, y], id) => ({ x, y, id })) });
  };
  const placeOf = (status, label) => {
    const item = status.items.find((item) => item.label === label);
    return item ? [item.x, item.y] : status.buttons[label];
  };
  const tap = async (label) => {
    const place = placeOf(await game.until((status) => status.ready && placeOf(status, label)), label);
    await Promise.all([touch("touchStart", place), touch("touchEnd")]);
  };
  return { touch, tap };
}
