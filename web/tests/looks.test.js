import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import { HOYITO, hole, press, retype, sees, showTab, visit } from "./support.js";

const PHONE = { width: 360, height: 740 };
const DESKTOP = { width: 1280, height: 800 };

/** @param {import("playwright-core").Page} page */
async function audit(page) {
  await page.evaluate(axe.source);
  /** @type {axe.AxeResults} */
  const { violations } = await page.evaluate("axe.run()");
  assert.deepEqual(
    violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`)),
    [],
  );
}

for (const [colorScheme, viewport] of /** @type {const} */ ([
  ["light", DESKTOP],
  ["dark", PHONE],
])) {
  test(`axe finds nothing wrong: ${colorScheme}, ${viewport.width} pixels wide`, async (t) => {
    const { page } = await visit(t, { text: HOYITO, colorScheme, viewport });
    await hole(page, "a1").click();
    await sees(page, "#log", "North plays");
    await retype(page, "fill board with 4", "fill board with 5");
    await sees(page, "#verdict", "failing example");
    await audit(page);
    await showTab(page, "Analysis");
    await page.getByLabel("Take at most").selectOption("5");
    await press(page, "Run the analysis");
    for (const [tab, part] of [
      ["Analysis", ".chart"],
      ["Rules", "#rules h3"],
      ["Examples", ".fails"],
      ["Options", "#match"],
    ]) {
      await showTab(page, tab);
      await page.locator(part).first().waitFor();
      await audit(page);
    }
    await press(page, "Set up");
    await audit(page);
    await press(page, "Games");
    await page.getByRole("searchbox").fill("ghana");
    await sees(page, "#found", "built-in game");
    await audit(page);
  });
}

const BOARDS = [
  "board 3 x 6",
  "board 4 x 24",
  "board 2 x 50",
  "board ring of 7",
  "board 3 x 4 without b2, c2",
  "board 2 x 5\nplace west at left\nplace east at right\nplace pot\nplace spare of player",
  "board ring of 24\nplayers one, two, three, four, five, six, seven, eight",
];

test("on any board no place covers another, and the page is no wider than the screen", async (t) => {
  const rules =
    "sowing anticlockwise along board\nsetup { fill board with 4 }\nturn { choose hole from mover.holes\n sow hole }";
  const described = (/** @type {number} */ index) => `game "Board ${index}"\n${BOARDS[index]}\n${rules}`;
  const { page } = await visit(t, { text: HOYITO });
  for (const index of BOARDS.keys()) {
    await page.locator("#source").fill(described(index));
    await sees(page, "h1", `Board ${index}`);
    for (const viewport of [PHONE, DESKTOP]) {
      await page.setViewportSize(viewport);
      await page.reload();
      await sees(page, "h1", `Board ${index}`);
      const circles = await page
        .locator(".pit")
        .evaluateAll((pits) => pits.map((pit) => pit.getBoundingClientRect().toJSON()));
      const overlaps = circles.filter((one) =>
        circles.some(
          (other) =>
            one !== other && Math.hypot(one.x - other.x, one.y - other.y) < Math.min(one.width, one.height),
        ),
      );
      assert.deepEqual(overlaps, [], BOARDS[index]);
      assert.ok(
        circles.every(({ width }) => width >= 23.9),
        BOARDS[index],
      );
      assert.equal(
        await page.evaluate(() => document.documentElement.scrollWidth),
        viewport.width,
        BOARDS[index],
      );
    }
  }
});
