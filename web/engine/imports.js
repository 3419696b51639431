/* global addToLibrary, Module, UTF8ToString */
// What the WebAssembly module calls, for Emscripten to link.
addToLibrary({
  /** @param {number} json */
  lightproof_progress: (json) => Module.onProgress(UTF8ToString(json)),
  lightproof_progress__deps: ["$UTF8ToString"],
});
