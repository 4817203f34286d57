// What `mg share` writes.

import assert from "node:assert/strict";
import { copyFileSync, existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { unpacked } from "../../page/engine/packed.js";
import { launchFirefox } from "../browsers.js";
import { hosted, newFolder, ROOT, share } from "../hosts.js";
import {
  audit,
  downloaded,
  hole,
  newPage,
  press,
  retype,
  sees,
  showTab,
  VARIANT,
  visit,
} from "../support.js";

test("a shared file is under 2 MB, carries its imports, and names no folder of its author's", async (t) => {
  const files = {
    "private/base.mg": 'game "Base" extends "hus_damara"\nuse "more"\n',
    "private/more.mg": "define spare = 1\n",
  };
  const text = 'game "</script><!-- name --> & co" extends "private/base"\n';
  const { page, folder } = await visit(t, { host: "file", text, files });
  await hole(page, "l4").waitFor();
  assert.equal(await page.locator("h1").textContent(), "</script><!-- name --> & co");
  await showTab(page, "Rules");
  await page.locator("#rules .board svg").first().waitFor();
  assert.equal(await page.locator("#copy-link").isVisible(), false);
  const html = readFileSync(join(folder, "shared.html"), "latin1");
  assert.ok(html.length < 2_000_000, `${html.length} bytes`);
  const engine = Buffer.from(await unpacked(html.match(/mgEngine = "(.*?)"/)[1])).toString("latin1");
  for (const path of [folder, ROOT, `${homedir()}/.`])
    assert.ok(!html.includes(path) && !engine.includes(path), path);
});

test("nothing is replaced but what mg share wrote, and a game that is taken off a site goes", (t) => {
  const files = {
    "mine.mg": VARIANT,
    "index.mg": VARIANT,
    "lib.mg": "define one = 1\n",
    "mine.html": "<p>Mine</p>",
    "site/about.html": "<p>Mine</p>",
  };
  const { folder, mg } = newFolder(t, files);
  for (const words of [["mine.mg"], ["mine.mg", "--out", "mine.mg"]])
    assert.match(mg("share", ...words).stderr, /left alone/);
  assert.match(mg("share", "lib.mg").stderr, /library/);
  assert.match(mg("share", "--site", "site", "mine.mg", "lib.mg").stderr, /library/);
  assert.deepEqual(readdirSync(join(folder, "site")), ["about.html"]);
  for (const _ of ["once", "again"]) share(folder, "kalah");
  assert.ok(existsSync(join(folder, "kalah.html")));
  share(folder, "--site", "site", ".", "kalah");
  assert.deepEqual(readdirSync(join(folder, "site")), [
    "about.html",
    "index.html",
    "index_game.html",
    "kalah.html",
    "mg",
    "mine.html",
  ]);
  copyFileSync(join(folder, "site/mine.html"), join(folder, "site/lesson.html"));
  assert.match(mg("share", "--site", "site", "kalah").stderr, /Removed site.mine.html/);
  assert.deepEqual(readdirSync(join(folder, "site")), [
    "about.html",
    "index.html",
    "kalah.html",
    "lesson.html",
    "mg",
  ]);
  writeFileSync(join(folder, "site/index.html"), "<p>Mine</p>");
  assert.match(
    mg("share", "--site", "site", "kalah").stderr,
    /index.html is not a file that this command wrote/,
  );
  for (const [name, text] of Object.entries(files))
    assert.equal(readFileSync(join(folder, name), "utf8"), text);
});

test("the catalogue's site", async (t) => {
  const { folder, mg } = newFolder(t);
  share(folder, "--site", ".");
  const address = await hosted(t, folder);
  const found = (page) => page.locator("#games li:not([hidden]) strong").allTextContents();
  const listed = (...words) =>
    mg("list", "--json", ...words)
      .stdout.trim()
      .split("\n")
      .map((line) => JSON.parse(line).name);

  await t.test("is browsed by picture, region and board, and a first visit is under 1.5 MB", async (t) => {
    const page = await newPage(t, address);
    assert.equal(await page.locator("#games svg").count(), listed().length);
    await page.getByLabel("Region").selectOption("Africa");
    await page.getByLabel("Board").selectOption("4 rows");
    assert.deepEqual((await found(page)).sort(), listed("africa", "4", "rows").sort());
    await audit(page);
    await page.getByLabel("Mechanism").selectOption("re-sown captures");
    assert.deepEqual((await found(page)).sort(), listed("africa", "4", "rows", "re-sown captures").sort());
    await page.getByLabel("Mechanism").selectOption("");
    await page.getByLabel("Board").selectOption("");
    await page.getByLabel("Region").selectOption("");
    await page.getByRole("searchbox").fill("kalah");
    const bodies = [Promise.resolve(readFileSync(join(folder, "index.html")))];
    page.on("response", (response) => response.url().startsWith("http") && bodies.push(response.body()));
    await page.keyboard.press("Enter");
    await hole(page, "a1").click();
    await sees(page, "#log", "North plays");
    assert.equal(page.url(), `${address}kalah.html`);
    const size = (await Promise.all(bodies)).reduce((sum, body) => sum + gzipSync(body).length, 0);
    assert.ok(size > 1e6 && size < 1.5e6, `${size} bytes`);
    await press(page, "Games");
    await page.getByRole("searchbox").fill("oware");
    await page.keyboard.press("Enter");
    await page.waitForURL(`${address}oware.html`);
  });

  await t.test("has room for the name of each filter on a phone", async (t) => {
    const page = await newPage(t, address, { viewport: { width: 390, height: 844 } });
    const spare = await page.locator("select").evaluateAll((all) =>
      all.map((select) => {
        const pen = new OffscreenCanvas(1, 1).getContext("2d");
        pen.font = getComputedStyle(select).font;
        return select.clientWidth - pen.measureText(select.options[0].text).width;
      }),
    );
    assert.ok(spare.length > 0 && Math.min(...spare) > 30, `${spare}`);
  });

  await t.test("reads without scripts", async (t) => {
    const page = await newPage(t, address, { javaScriptEnabled: false });
    await page
      .getByRole("link", { name: /^Hoyito/ })
      .first()
      .click();
    await sees(page, "#rules:visible", "makes a casa");
    assert.equal(await page.locator("button:visible").count(), 0);
    assert.ok((await page.locator("#rules svg:visible").count()) > 1);
    await page.locator("#relatives").getByRole("link", { name: "Ba-awa" }).click();
    await page.waitForURL(`${address}ba_awa.html`);
  });

  await t.test("can be tried from the disk", async (t) => {
    const page = await newPage(t, `${pathToFileURL(folder)}/`);
    await page.goto(`${page.url()}index.html`);
    await page
      .getByRole("link", { name: /^Hoyito/ })
      .first()
      .click();
    await hole(page, "a1").waitFor();
  });
});

test("Save as downloads a changed game under its new name", async (t) => {
  const { page } = await visit(t, { host: "file", game: "kalah" });
  await retype(page, "\nsetup", "\n# Changed\nsetup");
  await press(page, "Save as");
  await page.getByLabel("The game's name").fill("Room 4");
  const download = page.waitForEvent("download");
  assert.match(await downloaded(page, () => page.keyboard.press("Enter")), /^game "Room 4".*# Changed/ms);
  assert.equal((await download).suggestedFilename(), "room_4.mg");
  await sees(page, "h1", "Room 4");
});

test("in Firefox, a shared file is played against the computer, and changed", async (t) => {
  const { folder } = newFolder(t);
  share(folder, "hoyito");
  const firefox = await launchFirefox();
  t.after(() => firefox.close());
  const page = await firefox.newPage();
  page.setDefaultTimeout(90_000);
  await page.goto(pathToFileURL(join(folder, "hoyito.html")).href);
  await page.locator('.offered[aria-label^="a1,"]').click();
  await page.waitForSelector("#log ::-p-text(North plays)");
  await page.click("#tab-text");
  await page.$eval("#source", (area) => area.select());
  await page.type("#source", 'game "Changed" extends "kalah"');
  await page.waitForSelector("h1::-p-text(Changed)");
  await page.waitForSelector("#verdict::-p-text(No mistakes)");
  assert.equal(await page.$eval("#too-old", (notice) => notice.checkVisibility()), false);
});
