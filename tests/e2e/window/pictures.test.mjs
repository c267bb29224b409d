import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";

import { desktop, RELEASE, run, scratch } from "./desktop.mjs";

test("screenshot draws the asked tick, the same each time, and saves nothing else", async (t) => {
  const [env, folder] = [await desktop(t), scratch(t)];
  const picture = async (...args) => {
    const path = join(folder, "out.png");
    await run(RELEASE, ["screenshot", path, "--data-dir", folder, ...args], { env });
    return readFileSync(path);
  };
  const first = await picture("--ticks", "900");
  assert.deepEqual([first.toString("latin1", 1, 4), first.readUInt32BE(16), first.readUInt32BE(20)], ["PNG", 1280, 720]);
  assert.ok(first.equals(await picture("--ticks", "900")), "the same tick");
  assert.ok(!first.equals(await picture("--ticks", "901")), "the next tick");
  assert.ok(!first.equals(await picture("--ticks", "900", "--overlay", "full")), "the overlay");
  assert.equal((await picture("--size", "390x844")).readUInt32BE(20), 844);
  assert.deepEqual(readdirSync(folder), ["out.png"]);
});

test("with no OpenGL, a short message says so", async (t) => {
  const env = { ...(await desktop(t, ["-extension", "GLX"])), __EGL_VENDOR_LIBRARY_FILENAMES: "none" };
  for (const args of [[], ["screenshot", join(scratch(t), "out.png")]]) {
    const failure = await run(RELEASE, args, { env, timeout: 30_000 }).then(assert.fail, (error) => error);
    assert.equal(failure.code, 1);
    assert.match(failure.stderr, /^tidepool: can't start OpenGL 3[^\n]*\n$/);
  }
});

test("OpenGL 2.1 is refused with a message, and 3.0 is enough", async (t) => {
  const [env, args] = [await desktop(t), ["screenshot", join(scratch(t), "out.png"), "--size=64x64", "--ticks=1"]];
  const drawWith = (version) => run(RELEASE, args, { env: { ...env, MESA_GL_VERSION_OVERRIDE: version } });
  await assert.rejects(drawWith("2.1"), { code: 1, stderr: /^tidepool: [^\n]*OpenGL 3[^\n]*\n$/ });
  await drawWith("3.0");
});
