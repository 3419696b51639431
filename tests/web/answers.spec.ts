// The page gives the command line's answers.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { choose, levelButtons, openWorkbench, press, ROOT, test } from "./support";

for (const cases of ["planted", "rules"]) {
  test(`has the optima and programs of the command line on the ${cases} levels`, async ({ page, folder }) => {
    const lines = readFileSync(join(ROOT, `tests/data/${cases}.jsonl`), "utf8")
      .trim()
      .split("\n");
    const levels = lines.map((line) => JSON.parse(line));
    const paths = levels.map(({ level }, at) => folder.write(`${1000 + at}.level`, level));
    const solved = folder.records("lightproof solve . --json");
    expect(solved.map(({ blocks }) => blocks)).toEqual(levels.map(({ blocks }) => blocks));

    await openWorkbench(page);
    await press(page, "Close Code Hour", "Design");
    await choose(page, "Open file", ...paths);
    await expect(page.locator(".badge.optimal")).toHaveText(
      solved.map(({ blocks }) => String(blocks)),
      { timeout: 100_000 },
    );
    for (let at = 0; at < solved.length; at += 10) {
      await levelButtons(page).nth(at).click();
      await expect(page.locator(".answer")).toHaveText(solved[at].program);
    }
  });
}

test("refuses a bad file in the command line's words, and loses nothing", async ({ page, folder }) => {
  await openWorkbench(page, "2-6");
  await page.getByLabel("Or type it").fill("FFX");
  const files = {
    "ragged.level": "start: 0 0 E\ngrid:\n0 0*\n0",
    "typo.level": "slot: 3\nstart: 0 0 E\ngrid:\n0 0*",
    "cut.json": '[{"direction": 1,',
    "wide.level": Buffer.from("\ufeffstart: 0 0 E\ngrid:\n0 0*", "utf16le"),
    "empty.level": "",
  };
  for (const [name, content] of Object.entries(files)) {
    await choose(page, "Open file", folder.write(name, content));
    const { stderr, status } = folder.run(`lightproof solve ${name}`);
    expect(status).toBe(2);
    await expect(page.getByRole("alert").locator("p")).toHaveText(stderr.replace("lightproof: ", "").trim());
    await press(page, "Dismiss");
  }
  await expect(levelButtons(page)).toHaveCount(20);
  await expect(page.getByLabel("Or type it")).toHaveValue("FFX");
});

test("shows a bound as a bound, and stays live during a long search", async ({ page, folder }) => {
  await openWorkbench(page);
  await page.getByLabel("Open a pack").selectOption("flash2008");
  await press(page, "Design");
  await levelButtons(page).filter({ hasText: /^10 / }).click();
  const verdict = page.locator(".verdict");
  await expect(verdict).toHaveText(/^Between 1[2-6] and \d+ blocks, not yet proved$/);
  const certificate = await folder.receive(page, "Certificate of the bound");
  expect(folder.run(`lightproof-check '${certificate}'`).stdout).toMatch(/fewer than 1[2-6][^]*s VERIFIED/);

  await page.getByLabel("Slots in MAIN").fill("3 0 0");
  await expect(verdict).toHaveText("No program wins");
});
