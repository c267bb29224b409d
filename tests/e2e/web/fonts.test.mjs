import assert from "node:assert/strict";
import test from "node:test";

import { newPage, startHost } from "./browser.mjs";

/** Serves the site, and notes each font that is asked for. `trouble` may answer in its place. */
async function host(t, trouble = () => false) {
  const fonts = [];
  const server = await startHost(t, (name, response) => name.endsWith(".otf") && fonts.push(name) && trouble(response));
  return { ...server, languages: () => fonts.map((name) => name.replace(/-\w+\.otf/, "")) };
}

test("only the language in force is downloaded, and it then works offline", async (t) => {
  const { site, stop, languages } = await host(t);
  const { page, game, play } = await newPage(t);
  await play(site);
  await page.evaluate(async () => void (await navigator.serviceWorker.ready));
  assert.deepEqual(languages(), []);

  await play(`${site}?language=zh-Hant`);
  await game.until((it) => it.language === "zh-Hant");
  assert.deepEqual(languages(), ["zh-Hant"]);
  stop();
  await play(`${site}?language=zh-Hans`);
  await game.until((it) => it.language === "en" && it.notices.some((text) => text.includes("简体中文")));
  await play(`${site}?language=zh-Hant`);
  await game.until((it) => it.language === "zh-Hant");
});

test("a page in place of the font gives English and a notice, and isn't kept", async (t) => {
  let broken = true;
  const { site } = await host(t, (response) => broken && response.end("<h1>Sign in to use this network</h1>"));
  const { game, play } = await newPage(t, { locale: "zh-CN" });
  await play(site);
  await game.until((it) => it.language === "en" && it.notices.some((text) => text.includes("font")));
  broken = false;
  await play(site);
  await game.until((it) => it.language === "zh-Hans");
});

test("a link's language outlasts its wrong value, and gives way to the player's choice for good", async (t) => {
  const { site } = await host(t);
  const { page, game, play } = await newPage(t);
  await page.goto(`${site}?Language=zh-Hant&seed=abc`);
  await page.waitForSelector("#detail:not([hidden])");
  assert.doesNotMatch(await page.innerText("#status-panel"), /wrong value|must be/);
  await page.click("button");
  await game.until((it) => it.language === "zh-Hant");
  await game.select("options", () => page.keyboard.press("ArrowDown"));
  await page.keyboard.press("Enter");
  await game.screen("options");
  await page.keyboard.press("ArrowLeft");
  const { language } = await game.until((it) => it.language !== "zh-Hant");
  assert.equal(await page.evaluate(() => document.documentElement.lang), language);
  assert.equal(page.url(), site);
  await play(page.url());
  await game.until((it) => it.language === language);
});
