// The page's side of a worker.
import wasm from "lightproof:wasm";
import workerSource from "lightproof:worker";
import type { FromWorker, GivenFile, Requests, ToWorker } from "./requests";

const compiled = WebAssembly.compile(wasm);
const workerAddress = URL.createObjectURL(new Blob([workerSource], { type: "text/javascript" }));

interface Waiting {
  resolve(value: unknown): void;
  reject(error: Error): void;
  onNews?(news: unknown): void;
}

export class Engine {
  private worker?: Promise<Worker>;
  private waiting: Waiting[] = [];

  /** Fails with the message for the user. */
  ask<Kind extends keyof Requests>(
    kind: Kind,
    request: Requests[Kind][0],
    { file, onNews }: { file?: GivenFile; onNews?: (news: Requests[Kind][2]) => void } = {},
  ): Promise<Requests[Kind][1]> {
    const worker = (this.worker ??= this.start());
    return new Promise((resolve, reject) => {
      this.waiting.push({ resolve, reject, onNews });
      worker.then((one) => {
        one.postMessage({ request: { kind, ...request }, file } satisfies ToWorker);
      }, reject);
    });
  }

  /** Stops what is under way at once. Those requests get no answer. */
  cancel(): void {
    if (this.waiting.length > 0) this.discard();
  }

  private discard(): void {
    void this.worker?.then((one) => {
      one.terminate();
    });
    this.worker = undefined;
    this.waiting = [];
  }

  private async start(): Promise<Worker> {
    const waiting = this.waiting;
    const worker = new Worker(workerAddress);
    worker.onmessage = ({ data }: MessageEvent<FromWorker>): void => {
      if (waiting !== this.waiting) return;
      if ("news" in data) waiting[0].onNews?.(data.news);
      else if ("error" in data) waiting.shift()?.reject(new Error(data.error));
      else waiting.shift()?.resolve(data.value);
    };
    worker.onerror = ({ message }): void => {
      if (waiting !== this.waiting) return;
      this.discard();
      for (const one of waiting) one.reject(new Error(`the search stopped: ${message}`));
    };
    worker.postMessage({ module: await compiled } satisfies ToWorker);
    return worker;
  }
}

/** For what takes only a moment, and is never cancelled. */
export const desk = new Engine();

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
