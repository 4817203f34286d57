// The real `mg serve` in a folder of its own, and Chromium to visit it.

import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { after } from "node:test";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

/** @typedef {import("playwright-core").Page} Page */

const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const MG = process.env.MG ?? resolve(ROOT, process.env.CARGO_TARGET_DIR ?? "target", "debug/mg");
/** Long, because the machine may be busy. */
const PATIENCE = 90_000;

export const HOYITO = readFileSync(join(ROOT, "games/hoyito.mg"), "utf8").replaceAll("\r\n", "\n");

/** One of the descriptions that test the language. @param {string} name */
export function described(name) {
  return readFileSync(join(ROOT, `tests/language/${name}.mg`), "utf8");
}

function findChromium() {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const paths = ["chromium", "chromium-browser", "google-chrome"].flatMap((name) =>
    folders.map((folder) => join(folder, name)),
  );
  return (
    process.env.CHROMIUM ?? paths.find(existsSync) ?? assert.fail("put chromium on PATH, or set CHROMIUM")
  );
}

const browser = await chromium.launch({
  executablePath: findChromium(),
  args: ["--disable-gpu", "--disable-quic"],
});
after(() => browser.close());

/**
 * Opens the page. The test fails if a script throws, or breaks the page's security policy.
 * @param {import("node:test").TestContext} test
 * @param {{text?: string, game?: string} & import("playwright-core").BrowserContextOptions} how The text of `mine.mg`, or a built-in game.
 */
export async function visit(test, { text, game = "mine.mg", ...options }) {
  const folder = mkdtempSync(join(tmpdir(), "mg-page-"));
  const file = join(folder, "mine.mg");
  if (text !== undefined) writeFileSync(file, text);
  /** @param {string} port */
  const serve = (port) =>
    spawn(MG, ["serve", game, "--port", port], { cwd: folder, stdio: ["ignore", "pipe", "ignore"] });
  let server = serve("0");
  const context = await browser.newContext({
    reducedMotion: "reduce",
    viewport: { width: 1280, height: 800 },
    ...options,
  });
  /** @type {string[]} */
  const faults = [];
  test.after(async () => {
    await context.close();
    server.kill();
    rmSync(folder, { recursive: true });
    assert.deepEqual(faults, []);
  });
  const [address] = await once(createInterface(server.stdout), "line");
  const { origin, port } = new URL(address);
  const page = await context.newPage();
  page.setDefaultTimeout(PATIENCE);
  page.on("pageerror", (error) => faults.push(String(error.stack)));
  page.on(
    "console",
    (message) => /Content Security|Trusted/.test(message.text()) && faults.push(message.text()),
  );
  page.on("request", (request) => request.url().includes(origin) || faults.push(request.url()));
  await page.goto(address);
  await page.locator(".pit").first().waitFor();
  return {
    page,
    file,
    /** Starts the server again on the same port. @returns {Promise<string>} Its new address. */
    restart: async () => {
      server.kill();
      await once(server, "exit");
      server = serve(port);
      return (await once(createInterface(server.stdout), "line"))[0];
    },
    onDisk: () => readFileSync(file, "utf8"),
    /** @param {string[]} words */
    mg: (...words) => spawnSync(MG, words, { cwd: folder, encoding: "utf8" }),
  };
}

/** @param {Page} page @param {string} name */
export function press(page, name) {
  return page.getByRole("button", { name, exact: true }).click();
}

/** @param {Page} page @param {string} name The start of its label, such as `a1` or `a1, 4 seeds`. */
export function hole(page, name) {
  return page.locator(`.pit[aria-label^="${name},"]`);
}

/** Waits for words to be shown. @param {Page} page @param {string} selector @param {string | RegExp} words */
export function sees(page, selector, words) {
  return page.locator(selector).filter({ hasText: words }).first().waitFor();
}

/** @param {Page} page @param {string} name */
export function showTab(page, name) {
  return page.getByRole("tab", { name }).click();
}

/** @param {Page} page */
export function textOf(page) {
  return page.locator("#source").inputValue();
}

/** Selects some words of the description and types over them. @param {Page} page @param {string} old @param {string} fresh */
export async function retype(page, old, fresh) {
  const from = (await textOf(page)).indexOf(old);
  assert.ok(from >= 0, `the description has no ${old}`);
  await page.locator("#source").focus();
  await page
    .locator("#source")
    .evaluate(
      (/** @type {HTMLTextAreaElement} */ area, [start, end]) => area.setSelectionRange(start, end),
      [from, from + old.length],
    );
  await page.keyboard.insertText(fresh);
}

/** @param {Page} page */
export async function seatTwoPeople(page) {
  await showTab(page, "Options");
  await page.locator("#seats select").last().selectOption("human");
  await answered(page);
  await showTab(page, "Description");
}

/** Ends setting up. @param {Page} page */
export async function playFromHere(page) {
  await press(page, "Play from here");
  await page.locator("#arranging").waitFor({ state: "hidden" });
  await answered(page);
}

/** The board takes no move until the server has answered, and nor does this button. @param {Page} page */
function answered(page) {
  return page.locator('#arrange[aria-disabled="false"]').waitFor({ state: "attached" });
}

/** @param {Page} page @param {string} words @param {string} name */
export async function openGame(page, words, name) {
  await press(page, "Games");
  await page.getByRole("searchbox").fill(words);
  await page.locator("#built-in-games strong").getByText(name, { exact: true }).click();
  await sees(page, "h1", name);
}

/** @param {Page} page @param {() => Promise<unknown>} act */
export async function downloaded(page, act) {
  const [download] = await Promise.all([page.waitForEvent("download"), act()]);
  return readFileSync(await download.path(), "utf8");
}
