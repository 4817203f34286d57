// The engine in WebAssembly plays as the native one does.

import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { request as post } from "node:http";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { test } from "node:test";
import { promisify } from "node:util";
import { unpacked } from "../../page/engine/packed.js";
import { runEngine } from "../../page/engine/worker.js";
import { HOSTS, MG, newFolder, ROOT, share } from "../hosts.js";

/** The worker's script, run in this process. */
async function engineIn(page) {
  const bytes = await unpacked(readFileSync(page, "utf8").match(/mgEngine = "(.*?)"/)[1]);
  let reply;
  const scope = { onmessage: null, postMessage: (message) => (reply = message) };
  runEngine(scope);
  await scope.onmessage({ data: await WebAssembly.compile(bytes) });
  return async (task, request) => {
    await scope.onmessage({ data: `${task} ${JSON.stringify(request)}` });
    assert.equal(reply.status, 200, reply.body ?? reply.broken);
    return JSON.parse(reply.body);
  };
}

test("seeded games of every built-in game, and the computer's thinking, are the same", async (t) => {
  const { folder } = newFolder(t);
  share(folder, "hoyito");
  const inWasm = await engineIn(join(folder, "hoyito.html"));
  const { address } = await HOSTS.serve(t, folder, "hoyito");
  const same = async (task, request) => {
    const headers = { "Content-Type": "application/json" };
    const native = post(`${address}api/${task}`, { method: "POST", headers }).end(JSON.stringify(request));
    const responded = once(native, "response");
    // The server will not wait for a request, so it must leave before this thread is taken up.
    await once(native, "finish");
    const answer = await inWasm(task, request);
    assert.deepEqual(answer, await json((await responded)[0]), `${task} in ${request.name}`);
    return answer;
  };
  const [compiled, refused] = [
    t.mock.method(WebAssembly.Table.prototype, "grow"),
    t.mock.method(console, "error"),
  ];

  const { games } = await same("games", {});
  const special = readdirSync(join(ROOT, "tests/language")).filter((name) => name.endsWith(".mg"));
  const files = [...games.map((game) => game.file), ...special.map((name) => `tests/language/${name}`)];
  const seats = new Map();
  for (const file of files) {
    const { players } = await inWasm("play", { text: readFileSync(join(ROOT, file), "utf8") });
    seats.set(
      file,
      players.flatMap((player) => ["--player", `${player}=random`]),
    );
  }
  const recorded = async (file) => {
    const saved = join(folder, `${files.indexOf(file)}.txt`);
    await promisify(execFile)(
      MG,
      ["play", join(ROOT, file), ...seats.get(file), "--seed", "7", "--save", saved],
      { maxBuffer: 1 << 28 },
    );
    return readFileSync(saved, "base64");
  };
  let next = recorded(files[0]);
  for (const [index, file] of files.entries()) {
    const bytes = await next;
    if (files[index + 1]) next = recorded(files[index + 1]);
    // A record has a digest of many seeded games, which opening it works out again.
    const { game, warnings } = await inWasm("open", { text: "", bytes });
    assert.deepEqual(warnings, [], file);
    const sitting = { ...game.source, ...game.wanted };
    await same("play", sitting);
    const moves = sitting.moves.slice(0, Math.min(12, sitting.moves.length >> 1));
    await same("choose", { ...sitting, moves, level: "medium", seed: index });
    if (file.split("/").length === 2) await same("choose", { ...sitting, moves, level: "hard", seed: index });
  }
  assert.equal(refused.mock.callCount(), 0);
  assert.ok(
    compiled.mock.callCount() > 0.9 * games.length,
    `${compiled.mock.callCount()} games had code made`,
  );
});
