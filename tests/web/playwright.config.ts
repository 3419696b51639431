import { defineConfig } from "@playwright/test";

export default defineConfig({
  outputDir: "../../build/browser-tests",
  reporter: "list",
  fullyParallel: true,
  workers: "100%",
  forbidOnly: true,
  timeout: 120_000,
  expect: { timeout: 20_000 },
  use: { launchOptions: { executablePath: "/usr/bin/chromium" }, viewport: { width: 1360, height: 900 } },
});
