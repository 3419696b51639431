// Makes the one page. Usage: node build.mjs FOLDER_OF_THE_WASM_BUILD OUT.html
import { readFile, writeFile } from "node:fs/promises";
import { resolve } from "node:path";
import { build } from "esbuild";

const [built, out] = process.argv.slice(2);
const here = import.meta.dirname;

/**
 * Returns the script and the style.
 * @param {string} entry
 * @param {Record<string, import("esbuild").OnLoadResult>} supplied by the name that built.d.ts declares
 * @returns {Promise<string[]>}
 */
async function bundle(entry, supplied) {
  const { outputFiles } = await build({
    entryPoints: [resolve(here, entry)],
    bundle: true,
    minify: true,
    write: false,
    outdir: "unused",
    target: "es2022",
    plugins: [
      {
        name: "supplied",
        setup(plugin) {
          plugin.onResolve({ filter: /^lightproof:/ }, ({ path }) => ({
            path: path.split(":")[1],
            namespace: "supplied",
          }));
          plugin.onLoad({ filter: /./, namespace: "supplied" }, ({ path }) => supplied[path]);
        },
      },
    ],
  });
  return outputFiles.map(({ text }) => text);
}

const notices = await Promise.all(
  ["NOTICE", "LICENSE", "levels/codehour/SOURCES.md", "licenses/GPL-3", "licenses/Apache-2.0"].map((file) =>
    readFile(resolve(here, "../..", file), "utf8"),
  ),
);
const [worker] = await bundle("engine/worker.ts", {
  glue: { contents: await readFile(resolve(built, "lightproof-engine.js")) },
});
const [script, style] = await bundle("main.tsx", {
  worker: { contents: worker, loader: "text" },
  wasm: { contents: await readFile(resolve(built, "lightproof-engine.wasm")), loader: "binary" },
  notices: { contents: notices.join("\n\n"), loader: "text" },
});
const page = await readFile(resolve(here, "page.html"), "utf8");
await writeFile(
  out,
  page.replace("@STYLE@", () => style).replace("@SCRIPT@", () => script),
);
