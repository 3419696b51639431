// The built pages and programs, as a user has them.
import { spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { test as base, expect, type Locator, type Page } from "@playwright/test";

export const ROOT = resolve(import.meta.dirname, "../..");
export const WORKBENCH = pathToFileURL(join(ROOT, "build/lightproof.html")).href;

export class Folder {
  constructor(private readonly root: string) {
    mkdirSync(root, { recursive: true });
  }

  path(name: string) {
    return join(this.root, name);
  }

  write(name: string, content: string | Buffer) {
    writeFileSync(this.path(name), content);
    return this.path(name);
  }

  read(name: string) {
    return readFileSync(this.path(name), "utf8");
  }

  run(command: string) {
    const env = { ...process.env, PATH: `${join(ROOT, "build")}:${process.env.PATH}` };
    return spawnSync("bash", ["-c", command], { cwd: this.root, env, encoding: "utf8", maxBuffer: 1 << 28 });
  }

  records(command: string) {
    return this.run(command)
      .stdout.trim()
      .split("\n")
      .map((line) => JSON.parse(line));
  }

  /** Returns the name that the page gave the file. */
  async receive(page: Page, button: string) {
    const [download] = await Promise.all([page.waitForEvent("download"), press(page, button)]);
    await download.saveAs(this.path(download.suggestedFilename()));
    return download.suggestedFilename();
  }
}

/** Every test also fails on an error in the page, and on any use of the network. */
export const test = base.extend<{ folder: Folder }>({
  // eslint-disable-next-line no-empty-pattern
  folder: ({}, use, info) => use(new Folder(info.outputPath("files"))),
  page: async ({ page }, use) => {
    const faults: string[] = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    page.on("request", (request) => /^(file|blob|data):/.test(request.url()) || faults.push(request.url()));
    await use(page);
    expect(faults).toEqual([]);
  },
});

export function button(place: Page | Locator, name: string) {
  return place.getByRole("button", { name, exact: true });
}

export async function press(place: Page | Locator, ...names: string[]) {
  for (const name of names) await button(place, name).click();
}

export async function choose(page: Page, buttonName: string, ...paths: string[]) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), press(page, buttonName)]);
  await chooser.setFiles(paths);
}

export function levelButtons(page: Page) {
  return page.getByRole("navigation", { name: "Levels" }).locator(".levels button");
}

export async function openWorkbench(page: Page, level?: string) {
  await page.goto(WORKBENCH);
  await expect(page.locator(".badge.optimal")).toHaveCount(20);
  if (level) await levelButtons(page).filter({ hasText: level }).click();
}

export async function sidewaysOverflow(page: Page) {
  return page.evaluate(() => document.documentElement.scrollWidth - document.documentElement.clientWidth);
}
