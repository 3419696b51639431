import { expect } from "@playwright/test";
import { button, choose, openWorkbench, press, test } from "./support";

test("builds a program from blocks, and plays it", async ({ page }) => {
  await openWorkbench(page, "3-1");
  const palette = page.getByLabel("Add a block");
  await press(palette, "Do P1");
  await expect(button(palette, "Forward")).toBeDisabled();
  await page.getByRole("button", { name: /^P1 0/ }).click();
  await press(palette, "Forward", "Do P1");
  await expect(page.locator(".feedback")).toContainText(/Not yet.*6 of 6 lights dark/);
  await press(page, "Remove block");
  await press(palette, "Light", "Do P1");
  await expect(page.getByLabel("Or type it")).toHaveValue("1/FX1");
  await expect(page.locator(".feedback")).toContainText("It wins with 4 blocks. That is optimal");

  await page.getByLabel("Speed").selectOption("Very fast");
  await press(page.locator(".player"), "Play");
  await expect(page.locator(".status")).toContainText("6 of 6 lights lit. Won!");
  await expect(page.locator(".tile.lit")).toHaveCount(6);
});

test("tells how far a typed program is from the optimum, but not the answer until asked", async ({ page, folder }) => {
  await openWorkbench(page, "2-1");
  const [{ program }] = folder.records("lightproof solve codehour:2-1 --json");
  await page.getByLabel("Or type it").pressSequentially("MAIN: P1 P1 P1 PROC1: forward forward forward light right");
  await expect(page.locator(".feedback")).toContainText(
    "It wins with 8 blocks. The optimum is 7: can you save 1 block?",
  );
  await expect(page.locator(".routine")).toHaveCount(0);
  expect(await page.locator("main").innerText()).not.toContain(program);
  await page.getByLabel("Or type it").fill("3(F)");
  await expect(page.locator(".feedback")).toContainText(/That cannot run.*repeat/);
  await press(page, "Show the answer", "Use it as my program");
  await page.reload();
  await expect(page.getByLabel("Or type it")).toHaveValue(program);
});

test("builds repeats", async ({ page, folder }) => {
  await openWorkbench(page);
  await choose(page, "Open file", folder.write("row.level", "repeat: 9\nstart: 0 0 E\ngrid:\n0 0* 0* 0* 0*"));
  await press(page.getByLabel("Add a block"), "Repeat");
  await page.getByLabel("Times", { exact: true }).selectOption("4 times");
  await press(page.getByLabel("Add a block"), "Forward", "Light");
  await expect(page.getByLabel("Or type it")).toHaveValue("4(FX)");
  await expect(page.locator(".feedback")).toContainText("It wins with 3 blocks. That is optimal");
});
