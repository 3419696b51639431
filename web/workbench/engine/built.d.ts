// What build.mjs supplies.

declare module "lightproof:glue" {
  export interface Native {
    FS: {
      writeFile(path: string, bytes: Uint8Array): void;
      unlink(path: string): void;
      mkdir(path: string): void;
      chdir(path: string): void;
    };
    stringToNewUTF8(text: string): number;
    UTF8ToString(pointer: number): string;
    _lightproof_answer(request: number): number;
    _free(pointer: number): void;
  }
  export default function start(options: {
    instantiateWasm(imports: WebAssembly.Imports, done: (instance: WebAssembly.Instance) => void): void;
    onProgress(json: string): void;
  }): Promise<Native>;
}

declare module "lightproof:wasm" {
  const bytes: Uint8Array<ArrayBuffer>;
  export default bytes;
}

declare module "lightproof:worker" {
  const source: string;
  export default source;
}

declare module "lightproof:notices" {
  const text: string;
  export default text;
}
