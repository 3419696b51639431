// Files in and out. Nothing leaves the computer.
import { desk } from "../engine/engine";
import type { Draft, GivenFile } from "../engine/requests";
import type { Sheet } from "./workspace";

const LINK_START = "#level=";

export async function given(file: File): Promise<GivenFile> {
  return { name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) };
}

export function sheetOf({ name, bytes }: GivenFile): Sheet {
  return { name, bytes: Array.from(bytes, (byte) => String.fromCharCode(byte)).join("") };
}

export function fileOf({ name, bytes }: Sheet): GivenFile {
  return { name, bytes: Uint8Array.from(bytes, (character) => character.charCodeAt(0)) };
}

export function openLevels(file: GivenFile): Promise<{ levels: Draft[]; faults: string[] }> {
  return desk.ask("open", { target: file.name }, { file });
}

export function save(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => {
    URL.revokeObjectURL(href);
  }, 60_000);
}

/** The level is in the part after "#", which a browser sends to no host. */
export function linkTo(levelText: string): string {
  return new URL(
    LINK_START + encodeURIComponent(levelText).replace(/[*()!']/g, (sign) => `%${sign.charCodeAt(0).toString(16)}`),
    location.href,
  ).href;
}

/** Takes it out of the address, so that a reload does not open it again. */
export function takeLinkedLevel(): GivenFile | undefined {
  if (!location.hash.startsWith(LINK_START)) return undefined;
  const text = new URLSearchParams(location.hash.slice(1)).get("level") ?? "";
  history.replaceState(null, "", location.href.split("#")[0]);
  return { name: "link", bytes: new TextEncoder().encode(text) };
}
