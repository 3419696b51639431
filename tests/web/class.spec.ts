import { expect } from "@playwright/test";
import { choose, openWorkbench, press, test } from "./support";

const SHEET = `Timestamp;Name;Your program for 3-1;01-Feb
today;<img src=x>;1/FX1;111/FFFXR
today;=Bo;1/F1;FQ
`;

test("marks a class as the command line does, and plays any row", async ({ page, folder }) => {
  await openWorkbench(page);
  await press(page, "Class");
  await choose(page, "Open a class's CSV", folder.write("7b.csv", SHEET.replace("01-Feb", "Level 2-1")));
  const cells = (row: number) => page.locator("tbody tr").nth(row).locator("th, td");
  await expect(cells(0)).toHaveText(["<img src=x>", "2", "1", "✓ 8 (+1)", "★ 4"]);
  await expect(cells(1)).toHaveText(["=Bo", "0", "0", "✗ error", "✗ loops"]);

  await press(page, "✗ loops");
  const played = page.getByLabel("The chosen program");
  await expect(played).toContainText("6 of 6 lights dark");
  await press(played, "Step", "Step");
  await expect(played.locator("[aria-current=step]")).toHaveText("Forward");
  await press(page, "By level");
  await expect(cells(1)).toHaveText(["3-1", "4", "2", "1", "1", "4", "4"]);

  folder.run("lightproof grade codehour --programs 7b.csv --out m.csv --summary s.csv");
  expect(folder.read(await folder.receive(page, "Save the marks"))).toBe(folder.read("m.csv"));
  expect(folder.read(await folder.receive(page, "Save the summary"))).toBe(folder.read("s.csv"));
});

test("keeps the open class over a bad sheet and a reload", async ({ page, folder }) => {
  await openWorkbench(page);
  await press(page, "Class");
  await choose(page, "Open a class's CSV", folder.write("7b.csv", SHEET));
  await press(page, "Every row");
  await expect(page.locator("tbody tr").nth(1)).toContainText("a spreadsheet has made a date");

  await choose(page, "Open a class's CSV", folder.write("other.csv", "a,b\n"));
  const { stderr } = folder.run("lightproof grade codehour --programs other.csv");
  await expect(page.getByRole("alert").locator("p")).toHaveText(stderr.replace("lightproof: ", "").trim());
  await page.reload();
  await expect(page.getByRole("heading", { name: "7b.csv" })).toBeVisible();
  await expect(page.locator("tbody tr")).toHaveCount(2);
});
