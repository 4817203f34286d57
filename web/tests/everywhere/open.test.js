// Opening records and descriptions.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { HOYITO, hole, openFile, press, retype, sees, showTab, textOf, VARIANT, visit } from "../support.js";

const LONG = `game "Long" extends "hoyito"
use "mill"
stall after 5000 turns
on each seed { }
on last seed { stop }
end when turns >= 700 { north wins }
`;

/** A record of a game between two random players. */
function recorded({ mg, folder }, ...words) {
  const { status, stderr } = mg(
    "play",
    ...words,
    "--south",
    "random",
    "--north",
    "random",
    "--seed",
    "1",
    "--save",
    "saved.txt",
  );
  assert.equal(status, 0, stderr);
  return readFileSync(join(folder, "saved.txt"), "utf8");
}

test("a long record is opened with its own rules, and gone through move by move", async (t) => {
  const place = await visit(t, {
    text: HOYITO,
    files: { "long.mg": LONG, "mill.mg": "define unused = 1\n" },
  });
  const { page, mg } = place;
  await retype(page, "Hoyito", "Edited");
  await openFile(page, "saved.txt", recorded(place, "long.mg", "--set", "columns=7"));
  await sees(page, "h1", "Long");
  await sees(page, "#status", "Looking back at the start");
  const states = mg("replay", "saved.txt", "--json")
    .stdout.trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  assert.equal(states.length, 701);
  const shows = async (number) => {
    await sees(page, "#caption", `Move ${number}:`);
    const counts = states[number].board.flatMap((row, top) =>
      row.map((seeds, column) => `${"abcdefg"[column]}${2 - top}, ${seeds} seed`),
    );
    const labels = await page
      .locator(".pit.hole")
      .evaluateAll((pits) => pits.map((pit) => pit.ariaLabel.match(/^.*? seed/)[0]));
    assert.deepEqual(labels.sort(), counts.sort());
    assert.equal(await page.locator('#log [aria-current="true"] .number').textContent(), String(number));
  };
  for (const _ of [1, 2, 3]) await page.keyboard.press("n");
  await shows(3);
  await page.getByLabel("Go to move").fill("351");
  await page.keyboard.press("Enter");
  await shows(351);
  await press(page, "Previous move");
  await shows(350);
  await page.keyboard.press("Escape");
  await sees(page, "#status", "North wins.");
  await page.getByRole("button", { name: "Back to mine.mg" }).click();
  await sees(page, "h1", "Edited");
});

test("a description is dropped on the page, as Windows saves it, and replaces nothing", async (t) => {
  const { page } = await visit(t, { text: HOYITO });
  const text = 'game "Año" extends "kalah"\n';
  const bytes = [...Buffer.from(`\ufeff${text.replace("\n", "\r\n")}`, "utf16le")];
  const dataTransfer = await page.evaluateHandle((bytes) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([new Uint8Array(bytes)], "mine.mg"));
    return transfer;
  }, bytes);
  await page.dispatchEvent("#source", "drop", { dataTransfer });
  await sees(page, "h1", "Año");
  await page.reload();
  await sees(page, "h1", "Año");
  assert.equal(await textOf(page), text);
  await press(page, "Back to mine.mg");
  await sees(page, "h1", "Hoyito");
});

test("one game of an OGN file is chosen, and a move that is not legal is named", async (t) => {
  const { page } = await visit(t, { text: VARIANT });
  const game = (south, moves) => `[Variant "Oware Abapa"]\n[South "${south}"]\n[North "Two"]\n\n${moves}\n\n`;
  await openFile(page, "club.ogn", game("One", "1. A a *") + game("Three", "1. B f 2. C C *"));
  await page.getByLabel("Game", { exact: true }).selectOption("2. Three against Two");
  await press(page, "Open it");
  await sees(page, "#question", "The moves stop early");
  await press(page, "Close");
  await press(page, "Latest");
  await sees(page, "#status", /^North to move$/);
  await page.locator(".pit.offered").first().waitFor();
  assert.deepEqual(await page.locator("#log strong").allTextContents(), [
    "South plays b1.",
    "North plays a2.",
    "South plays c1.",
  ]);
});

test("a file in the wrong place is called what it is", async (t) => {
  const place = await visit(t, { text: VARIANT });
  const { page } = place;
  const record = recorded(place, "kalah");
  for (const [contents, words] of [
    ["---\nsource: mg snapshot\n---\nmg snapshot, format 2\n", "This is a snapshot"],
    [record.slice(0, -200), "cut short"],
    [Buffer.from([0x89, 0x50, 0x4e, 0x47, 0, 0, 0, 1]), "text"],
    [Buffer.alloc(3_000_000, "a"), "limit"],
  ]) {
    await openFile(page, "odd.txt", contents);
    await sees(page, "#question[open]", words);
    await press(page, "Close");
  }
  await press(page, "Set up");
  // If the position arrived between selecting the field and typing, the record would be added to it.
  await page.waitForFunction(() => document.querySelector("#position").value);
  await page.getByLabel("Position", { exact: true }).fill(record.replaceAll("\n", " "));
  await sees(page, "#arranging-error", "This is a record of a game");
  await press(page, "Cancel");
  await showTab(page, "Description");
  await page.locator("#source").fill(record);
  await sees(page, "#problems", /record of a game.*press Open/);
  assert.equal(await page.locator("#problems li").count(), 1);
  assert.equal(await hole(page, "a1, 4 seeds").count(), 1);
});

test("a description is opened together with a file that it imports, though a built-in one has that name", async (t) => {
  const { page } = await visit(t, { text: VARIANT });
  const house = 'game "House" extends "kalah"\n';
  const files = {
    "kalah.mg": 'game "Two" extends "oware"\nsetup { fill board with 2 }\n',
    "house.mg": house,
  };
  await page.locator("#picker").setInputFiles(
    Object.entries(files).map(([name, text]) => ({
      name,
      mimeType: "text/plain",
      buffer: Buffer.from(text),
    })),
  );
  await sees(page, "h1", "House");
  await hole(page, "a1, 2 seeds").waitFor();
  await openFile(page, "again.mg", house.replace("House", "Again"));
  await press(page, "Use the same");
  await sees(page, "h1", "Again");
  await hole(page, "a1, 2 seeds").waitFor();
});
