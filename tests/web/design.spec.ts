import { expect, type Page } from "@playwright/test";
import { button, choose, levelButtons, openWorkbench, press, sidewaysOverflow, test } from "./support";

const tile = (page: Page, column: number, row: number) => page.locator(`.editing [data-tile="${5 * row + column}"]`);
const verdict = (page: Page) => page.locator(".verdict");

/** Five by five, with the robot at column 0 of row 2, facing a light two tiles away. */
async function newLevel(page: Page) {
  await openWorkbench(page);
  await press(page, "New level");
  await expect(verdict(page)).toHaveText("3 blocks, proved optimal");
}

test("follows each edit, and undoes it", async ({ page }) => {
  await newLevel(page);
  await tile(page, 1, 2).click();
  await expect(page.locator(".answer")).toHaveText("JJX");
  await press(page, "Hole");
  await tile(page, 1, 0).hover();
  await page.mouse.down();
  for (let row = 1; row < 5; ++row) await tile(page, 1, row).hover();
  await page.mouse.up();
  await expect(verdict(page)).toHaveText("No program wins");
  await press(page, "Undo");
  await expect(page.locator(".answer")).toHaveText("JJX");
  await page.keyboard.press("Control+z");
  await expect(page.locator(".answer")).toHaveText("FFX");
  await press(page, "Redo", "Light");
  await tile(page, 2, 2).click();
  await expect(verdict(page)).toHaveText("Not a level yet: the map has no light yet.");
});

test("can be drawn by keyboard alone", async ({ page }) => {
  await newLevel(page);
  await button(page, "Light").focus();
  await page.keyboard.press("Enter");
  for (const key of ["Tab", "Tab", "Tab", "Tab", "ArrowDown", "ArrowDown", "ArrowRight", "1", "Enter"])
    await page.keyboard.press(key);
  await expect(page.getByText("Column 1, row 2: height 1, a light.")).toBeVisible();
  await expect(page.locator(".answer")).toHaveText("JXJX");
});

test("audits what the author claims", async ({ page }) => {
  await newLevel(page);
  await page.getByLabel("Par", { exact: true }).fill("2");
  await expect(page.getByLabel("Audit")).toContainText("Fault");
  await page.getByLabel("Par", { exact: true }).fill("3");
  await page.getByLabel("loop", { exact: true }).check();
  await expect(page.getByLabel("Audit")).toContainText("it can be won without a loop within the par of 3: FFX");
  await page.getByLabel("Par", { exact: true }).fill("three");
  await expect(verdict(page)).toContainText("Not a level yet: par:");
});

test("saves a level, a map and a certificate that the command line takes", async ({ page, folder }) => {
  await newLevel(page);
  await press(page, "Elevator");
  await tile(page, 1, 2).click();
  await press(page, "Raise");
  await tile(page, 2, 2).dblclick();
  await page.getByLabel("Name").fill("../<b>lift</b>");
  await page.getByLabel("Repeats, up to").fill("9");
  await page.getByLabel("Lights").selectOption("sticky");
  await expect(page.locator(".answer")).toHaveText("2(FX)");

  const level = await folder.receive(page, "Level file");
  const [solved] = folder.records(`lightproof solve '${level}' --json`);
  expect(solved).toMatchObject({ name: "../<b>lift</b>", blocks: 3 });
  const map = await folder.receive(page, "JSON map");
  expect(folder.records(`lightproof solve '${map}' --json`)[0]).toMatchObject({ blocks: 3, rules: solved.rules });
  const certificate = await folder.receive(page, "Certificate");
  expect(folder.run(`lightproof-check '${certificate}' --level '${level}'`).stdout).toMatch(/total: 3 [^]*s VERIFIED/);

  await choose(page, "Open file", folder.path(level), folder.path(map));
  await expect(levelButtons(page)).toHaveCount(23);
  await expect(page.locator(".answer")).toHaveText("2(FX)");
});

test("writes the command line's certificate", async ({ page, folder }) => {
  await openWorkbench(page, "2-4");
  await press(page, "Design");
  const saved = await folder.receive(page, "Certificate");
  folder.run("lightproof certify codehour:2-4 --smt off --out out");
  expect(folder.read(saved)).toBe(folder.read("out/2-4.cert"));
});

test("keeps work over a reload, and shares a level as a link", async ({ page, browser }) => {
  await newLevel(page);
  await tile(page, 1, 2).click();
  await page.getByLabel("Name").fill("שלום & 50%+");
  await press(page, "Link");
  const link = await page.getByLabel("Copy this link").inputValue();
  await page.reload();
  await expect(page.locator(".answer")).toHaveText("JJX");

  const other = await browser.newPage();
  await other.goto(link);
  await expect(other.getByRole("heading", { name: "שלום & 50%+" })).toBeVisible();
  await press(other, "Show the answer", "Use it as my program");
  await expect(other.getByLabel("Or type it")).toHaveValue("JJX");
  await other.close();
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 375, height: 740 }, hasTouch: true, isMobile: true });

  test("is drawn and played by touch", async ({ page }) => {
    await openWorkbench(page);
    await button(page, "New level").tap();
    await tile(page, 1, 2).tap();
    await expect(page.locator(".answer")).toHaveText("JJX");
    expect(await sidewaysOverflow(page)).toBe(0);
    await button(page.getByLabel("Views"), "Play").tap();
    for (const block of ["Jump", "Jump", "Light"]) await button(page.getByLabel("Add a block"), block).tap();
    await expect(page.locator(".feedback")).toContainText("It wins with 3 blocks");
    expect(await sidewaysOverflow(page)).toBe(0);
  });
});
