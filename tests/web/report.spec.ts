import { pathToFileURL } from "node:url";
import { expect, type Page } from "@playwright/test";
import { type Folder, press, sidewaysOverflow, test } from "./support";

async function openReport(page: Page, folder: Folder, words: string) {
  const { status } = folder.run(`lightproof report ${words} --out r.html`);
  await page.goto(pathToFileURL(folder.path("r.html")).href);
  return status;
}

async function goToStep(page: Page, step: number | "max") {
  const slider = page.getByRole("slider");
  await slider.fill(step === "max" ? ((await slider.getAttribute("max")) ?? "") : String(step));
}

test("plays a run, and counts its periods", async ({ page, folder }) => {
  await openReport(page, folder, "codehour:2-6 --smt off");
  const [{ count }] = folder.records("lightproof solve codehour:2-6 --all --json");
  await expect(page.getByLabel("optimal programs").locator("option")).toHaveCount(count);
  await page.getByLabel("optimal programs").selectOption("1/J22L1/RJXF, 22 periods");
  await press(page, "Step");
  await expect(page.locator("[aria-current=step]")).toHaveText("Do P1");
  // MAIN has one step, and each period has 13.
  await goToStep(page, 1 + 11 * 13);
  await expect(page.getByRole("status")).toContainText("in period 11 of 22");
  await page.getByRole("slider").press("ArrowRight");
  await expect(page.getByRole("status")).toContainText("in period 12 of 22");
  await page.getByLabel("Speed").selectOption("Very fast");
  await press(page, "Play");
  await expect(page.getByRole("status")).toContainText("16 of 16 lights lit. Won!");
  await page.getByText("What the pictures and words mean").click();
  for (const term of ["Period", "Z3", "The blocks"])
    await expect(page.getByRole("term").getByText(term, { exact: true })).toBeVisible();
});

test("plays every program that it lists, and the one that it names after Back", async ({ page, folder }) => {
  await openReport(page, folder, "designs:9x9 --smt off --time-limit 60");
  const chooser = page.getByLabel("optimal programs");
  await expect(chooser.locator("option")).toHaveCount(46);
  for (let index = 0; index < 46; ++index) {
    await chooser.selectOption({ index });
    await goToStep(page, "max");
    await expect(page.getByRole("status")).toContainText("Won!");
  }
  await page.goto("about:blank");
  await page.goBack();
  const periods = /(\d+) periods/.exec(await chooser.inputValue())?.[1];
  await goToStep(page, "max");
  await expect(page.getByRole("status")).toContainText(`period ${periods} of ${periods}.`);
});

test("keeps names as text, and says what is open, unsolvable or left out", async ({ page, folder }) => {
  const name = "</script><b>&amp; אב";
  folder.write("walled.level", `name: ${name}\nstart: 0 0 E\ngrid:\n0 5*`);
  folder.write("cramped.level", `name: ${name}\nslots: 1 0 0\nstart: 0 0 E\ngrid:\n0 0*`);
  const words = "walled.level cramped.level missing.level codehour:2-4 codehour:1-1 --max-blocks 3 --smt off";
  expect(await openReport(page, folder, words)).toBe(3);
  await expect(page.locator("#summary")).toHaveText(
    "4 levels: 1 with a proved optimum (3 blocks in all), 2 proved unsolvable, 1 still open.",
  );
  await expect(page.locator("h2 bdi").first()).toHaveText(name);
  await expect(page.locator("h2").nth(2)).toHaveText(/there may be none|not yet proved/);
  await expect(page.locator("#level-0 dd")).toContainText("No route");
  await expect(page.locator("#level-1 dd")).toContainText("slots");
  await expect(page.locator(".left-out")).toContainText("missing.level: no such file");
  await page.getByRole("link", { name: "(2)" }).click();
  await expect(page.locator("#level-1 h2")).toBeInViewport();
});

test("lists programs even if Z3 uses up its time", async ({ page, folder }) => {
  await openReport(page, folder, "codehour:2-6 --smt full --time-limit 2");
  await expect(page.getByLabel(/^\d+ optimal programs/)).toBeVisible();
});

test("shows a light in a pit, and a robot behind a wall", async ({ page, folder }) => {
  folder.write("pit.level", "start: 0 0 S\ngrid:\n3 3 3\n3* 0* 3\n3 3 3");
  await openReport(page, folder, "pit.level --smt off");
  await page.locator('[data-tile="4"] .top').hover(); // fails if anything covers it
  await press(page, "In 3D");
  await expect(page.locator(".through-walls .hidden-light")).toHaveCount(1);
  await expect(page.locator(".through-walls .robot")).toHaveCount(0);
  await goToStep(page, "max");
  await expect(page.locator(".through-walls .robot")).toHaveCount(1);
});

test("keeps small steps visible beside a cliff", async ({ page, folder }) => {
  folder.write("cliff.level", "start: 1 0 E\ngrid:\n1000 0 1* 1");
  await openReport(page, folder, "cliff.level --smt off");
  const top = async (tile: number) => (await page.locator(`[data-tile="${tile}"] .top`).boundingBox())?.y ?? NaN;
  const [low, step, level] = [await top(1), await top(2), await top(3)];
  expect(level - step - (step - low)).toBeGreaterThan(10);
});

test("keeps the robot large and in view on a large map and a small screen", async ({ page, folder }) => {
  const rows = Array.from({ length: 40 }, (_, row) => "0 ".repeat(39) + (row === 39 ? "0*" : "0"));
  folder.write("large.level", `start: 0 39 E\ngrid:\n${rows.join("\n")}`);
  await page.setViewportSize({ width: 375, height: 740 });
  await openReport(page, folder, "large.level --smt off");
  await goToStep(page, "max");
  const robot = page.locator(".robot").first();
  await page.locator(".map").scrollIntoViewIfNeeded();
  await expect(robot).toBeInViewport();
  const before = (await robot.boundingBox())?.height ?? 0;
  expect(before).toBeGreaterThan(20);
  await press(page, "Zoom in");
  expect((await robot.boundingBox())?.height).toBeGreaterThan(1.3 * before);
  expect(await sidewaysOverflow(page)).toBe(0);
});
