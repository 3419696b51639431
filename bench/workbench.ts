// Times the workbench in Chromium beside the native search, on one thread and its portable path.
// Usage: node bench/workbench.ts LEVEL_FILE...
import { execFileSync } from "node:child_process";
import { basename, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium, type Page } from "@playwright/test";

const BUILD = resolve(import.meta.dirname, "../build");
const browser = await chromium.launch({ executablePath: "/usr/bin/chromium" });

/** Returns the page's own clock, in seconds. */
async function whenOptimal(page: Page, levels: number): Promise<number> {
  const clock = await page.waitForFunction(
    (count) => document.querySelectorAll(".badge.optimal").length === count && performance.now(),
    levels,
    { timeout: 0 },
  );
  return Number(await clock.jsonValue()) / 1000;
}

async function opened(): Promise<[page: Page, seconds: number]> {
  const page = await browser.newPage();
  await page.goto(pathToFileURL(resolve(BUILD, "lightproof.html")).href);
  return [page, await whenOptimal(page, 20)];
}

const openings: number[] = [];
console.log("| level | native s | page s | ratio |\n|---|---|---|---|");
for (const level of process.argv.slice(2)) {
  const began = performance.now();
  execFileSync(resolve(BUILD, "lightproof"), ["solve", level, "--threads", "1", "--vector", "portable"], {
    stdio: "ignore",
  });
  const native = (performance.now() - began) / 1000;

  const [page, opening] = await opened();
  openings.push(opening);
  const given = (await page.evaluate(() => performance.now())) / 1000;
  await page.locator("aside input[type=file]").setInputFiles(level);
  const seconds = (await whenOptimal(page, 21)) - given;
  await page.close();
  console.log(
    `| ${basename(level)} | ${native.toFixed(2)} | ${seconds.toFixed(2)} | ${(seconds / native).toFixed(2)} |`,
  );
}
console.log(
  `\nCode Hour is solved ${openings.map((seconds) => seconds.toFixed(2)).join(", ")} s after the page is opened.`,
);
await browser.close();
