import assert from "node:assert/strict";
import { realpathSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import {
  downloaded,
  HOYITO,
  hole,
  openGame,
  playFromHere,
  press,
  retype,
  seatTwoPeople,
  sees,
  showTab,
  textOf,
  visit,
} from "./support.js";

test("a broken rule shows its error in place, and mending it changes the board", async (t) => {
  const { page } = await visit(t, { text: HOYITO });
  await sees(page, "#lines .keyword", "sowing");
  await retype(page, "fill board with 4", "fill bord with 5");
  await sees(page, "#callout", /bord.*board/);
  assert.equal(await page.locator("#lines .error").textContent(), "bord");
  await sees(page, "#notice", "keeps the last description");
  assert.equal(await hole(page, "a1, 4 seeds").count(), 1);
  await page
    .locator("#problems")
    .getByRole("button", { name: /Change/ })
    .click();
  await hole(page, "a1, 5 seeds").waitFor();
  await showTab(page, "Examples");
  await sees(page, "#examples .fails", "a1 holds 5, not 4");
  await showTab(page, "Description");
  await page.locator("#source").focus();
  for (const key of ["Control+z", "Control+z"]) await page.keyboard.press(key);
  assert.equal(await textOf(page), HOYITO);
  await sees(page, "#verdict", "No mistakes");
});

test("a failing example can be brought up to date, and a word tells its meaning", async (t) => {
  const { page } = await visit(t, { text: HOYITO });
  await press(page, "Help");
  const game = await page.locator("#help-game").innerText();
  await press(page, "Close");
  await retype(page, HOYITO, `${game}\n\nexample "start" { expect "3,3,3,3,3/3,3,3,3,3 0,0 south" }\n`);
  await sees(page, "h1", "Threes");
  await sees(page, "#tally", "1/1");
  await sees(page, "#verdict", "No mistakes");
  await retype(page, "with 3", "with 2");
  await sees(page, "#tally", "0/1");
  await showTab(page, "Examples");
  await press(page, "Expect what happens now");
  await sees(page, "#tally", "1/1");
  await showTab(page, "Description");
  assert.match(await textOf(page), /{ expect "2,2,2,2,2\/2,2,2,2,2 0,0 south" }/);
  await retype(page, "relay", "relay");
  await sees(page, "#meaning", /relay.*lift/is);
});

test("saving an empty text asks first", async (t) => {
  const { page, onDisk } = await visit(t, { text: HOYITO });
  await retype(page, HOYITO, " ");
  await press(page, "Save");
  await sees(page, "#question", "Empty mine.mg?");
  await press(page, "Cancel");
  assert.equal(onDisk(), HOYITO);
});

test("an edit keeps the game as far as it is legal, and the next brings the rest back", async (t) => {
  const { page } = await visit(t, { text: HOYITO });
  await seatTwoPeople(page);
  await hole(page, "a1").click();
  await hole(page, "b2").click();
  await sees(page, "#log", "North plays b2");
  await retype(page, "where occupied", "where occupied and column == 1");
  await sees(page, "#notice", "North cannot play b2");
  assert.equal(await page.locator("#log li").count(), 1);
  await press(page, "Undo edit");
  await sees(page, "#log", "North plays b2");
});

test("a late answer does not replace a newer one", async (t) => {
  const { page } = await visit(t, { text: HOYITO });
  /** @type {Promise<import("playwright-core").Route>} */
  const held = new Promise((hold) => page.route("**/api/play", hold, { times: 1 }));
  await retype(page, "fill board with 4", "fill board with 5");
  const late = await held;
  await retype(page, "fill board with 5", "fill board with 6");
  await hole(page, "a1, 6 seeds").waitFor();
  await late.fulfill({ response: await late.fetch() });
  await showTab(page, "Rules");
  await sees(page, "#rules", /6 seeds/);
  assert.equal(await hole(page, "a1, 6 seeds").count(), 1);
});

test("a move from a position that was set up becomes an example that mg test passes", async (t) => {
  const { page, onDisk, mg } = await visit(t, { text: 'game "Mine" extends "hoyito"\n' });
  await press(page, "Set up");
  await press(page, "Empty the board");
  for (const name of ["a1", "b1", "b1", "b1"]) await hole(page, name).click();
  await hole(page, "f2").click();
  await page.getByLabel("Seeds in f2").fill("9");
  await playFromHere(page);
  await hole(page, "a1").click();
  await press(page, "Add a1 as an example");
  await sees(page, "#tally", "1/1");
  await press(page, "Save");
  await sees(page, "#toast", "Saved mine.mg");
  assert.match(
    onDisk(),
    /given "0,0,0,0,0,9\/1,3,0,0,0,0 0,0 south"\n {2}play a1\n {2}expect "0,0,0,0,0,9\/0,0,0,0,0,0 4,0 north"/,
  );
  const tested = mg("test", "--examples-only", "mine.mg");
  assert.equal(tested.status, 0, tested.stderr);
  assert.match(tested.stdout + tested.stderr, /1 example/);
  assert.equal(mg("fmt", "--check", "mine.mg").status, 0);
});

test("a game whose name is <script> is shown as text", async (t) => {
  const markup = "<img src=x onerror=document.title=1>";
  const text = `game "<script>" extends "hoyito" { note "${markup}" }\nexample "${markup}" { expect draw }\n`;
  const { page } = await visit(t, { text });
  assert.equal(await page.locator("h1").textContent(), "<script>");
  await sees(page, "#problems", markup);
  for (const tab of ["Examples", "Rules"]) {
    await showTab(page, tab);
    await sees(page, `#${tab.toLowerCase()}`, markup);
  }
  assert.equal(await page.title(), "<script> · mg");
  assert.equal(await page.locator("main img, body script").count(), 0);
});

test("edits outlast a reload and a visit to the catalogue, which cannot be saved over the file", async (t) => {
  const { page, onDisk } = await visit(t, { text: HOYITO });
  await retype(page, '"Hoyito"', '"Unsaved" oops');
  await page.reload();
  await hole(page, "a1").waitFor();
  await openGame(page, "kalah", "Kalah");
  await retype(page, '"Kalah"', '"My Kalah"');
  assert.equal(await page.locator("#save").isVisible(), false);
  assert.match(await downloaded(page, () => page.keyboard.press("Control+s")), /"My Kalah"/);
  await page.reload();
  await sees(page, "h1", "My Kalah");
  await press(page, "Back to mine.mg");
  await sees(page, "#document", "mine.mg · edited, not saved");
  assert.match(await textOf(page), /"Unsaved" oops/);
  assert.equal(onDisk(), HOYITO);
});

test("Save refuses a file that changed on disk, and both texts are kept", async (t) => {
  const { page, file, onDisk } = await visit(t, { text: HOYITO });
  const [mine, theirs] = ["Mine", "Theirs"].map((name) => HOYITO.replace("Hoyito", name));
  await retype(page, "Hoyito", "Mine");
  writeFileSync(file, theirs);
  await page.reload();
  await press(page, "Save");
  await sees(page, "#question", "changed on disk");
  assert.equal(onDisk(), theirs);
  assert.equal(await downloaded(page, () => press(page, "Save my text")), theirs);
  await sees(page, "#toast", "Saved");
  assert.equal(onDisk(), mine);

  await retype(page, "Mine", "Mine again");
  writeFileSync(file, HOYITO);
  await press(page, "Save");
  assert.match(await downloaded(page, () => press(page, "Use the text on disk")), /Mine again/);
  assert.deepEqual([await textOf(page), onDisk()], [HOYITO, HOYITO]);
  await press(page, "Games");
  await page.locator(".entry", { hasText: "mine (from disk).mg" }).click();
  await sees(page, "h1", "Theirs");
});

test("a page without the secret says what to do, and the new address finds the edits", async (t) => {
  const { page, restart, onDisk } = await visit(t, { text: HOYITO });
  await retype(page, '"Hoyito"', '"Unsaved"');
  await sees(page, "h1", "Unsaved");
  assert.equal(await page.locator("#locked").isVisible(), false);
  const address = await restart();
  await press(page, "Save");
  await sees(page, "#question", "whole address");
  assert.match(await downloaded(page, () => press(page, "Download my text")), /"Unsaved"/);
  for (const stale of [page.url(), new URL(address).origin]) {
    await page.goto(stale);
    await sees(page, "#locked", "Copy the whole address");
    await sees(page, "#document", "hoyito.mg · built in");
  }
  assert.equal(onDisk(), HOYITO);
  await page.goto(address);
  await sees(page, "h1", "Unsaved");
  await page.reload();
  await press(page, "Save");
  await sees(page, "#toast", "Saved mine.mg");
  assert.equal(onDisk(), HOYITO.replace('"Hoyito"', '"Unsaved"'));
  assert.deepEqual(await page.context().cookies(), []);
});

test("a draft and a game that version 0.1.0 stored are opened", async (t) => {
  const { page, file } = await visit(t, { text: HOYITO });
  const key = `file/${realpathSync(file)}`;
  const text = 'game "Kept" extends "hoyito"\n';
  const wanted = { options: {}, match: false, start: null, moves: ["a1"] };
  const stored = {
    [`mg:draft/${key}`]: { key, name: "mine.mg", text, original: HOYITO, version: "0123456789abcdef" },
    [`mg:game/${key}`]: { wanted, seats: { north: "human" } },
  };
  await page.evaluate((all) => {
    for (const [name, value] of Object.entries(all)) localStorage.setItem(name, JSON.stringify(value));
  }, stored);
  await page.reload();
  await sees(page, "#log", "South plays a1");
  assert.equal(await textOf(page), text);
});
