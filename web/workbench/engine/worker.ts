// Runs the C++ off the page's thread, one request at a time.
import start, { type Native } from "lightproof:glue";
import type { FromWorker, GivenFile, ToWorker } from "./requests";

function send(message: FromWorker): void {
  postMessage(message);
}

async function started(module: WebAssembly.Module): Promise<Native> {
  const native = await start({
    instantiateWasm: (imports, done) => {
      done(new WebAssembly.Instance(module, imports));
    },
    onProgress: (json) => {
      send({ news: JSON.parse(json) });
    },
  });
  native.FS.mkdir("/given");
  native.FS.chdir("/given");
  return native;
}

function answer(native: Native, request: object, file?: GivenFile): FromWorker {
  if (file) native.FS.writeFile(file.name, file.bytes);
  const text = native.stringToNewUTF8(JSON.stringify(request));
  try {
    return JSON.parse(native.UTF8ToString(native._lightproof_answer(text))) as FromWorker;
  } finally {
    native._free(text);
    if (file) native.FS.unlink(file.name);
  }
}

let ready: Promise<Native>;
onmessage = ({ data }: MessageEvent<ToWorker>): void => {
  if ("module" in data) {
    ready = started(data.module);
  } else {
    ready
      .then((native) => {
        send(answer(native, data.request, data.file));
      })
      .catch(reportError);
  }
};
