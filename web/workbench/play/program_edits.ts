// Edits a program as rows of blocks. What they mean is for the C++ to say.
import type { Routines } from "../../viewer/types";

/** New blocks go into this routine, before this position. */
export interface Cursor {
  routine: number;
  at: number;
}

export function textOf(routines: Routines): string {
  return routines
    .map((blocks) => blocks.join(""))
    .join("/")
    .replace(/\/+$/, "");
}

export function sizeOf(blocks: string[]): number {
  return blocks.filter((block) => block !== ")").length;
}

export function spliced(routines: Routines, { routine, at }: Cursor, removed: number, ...added: string[]): Routines {
  return routines.map((blocks, one) =>
    one === routine ? [...blocks.slice(0, at), ...added, ...blocks.slice(at + removed)] : blocks,
  );
}

/** The other end of the repeat that begins or ends here, or the same position for any other block. */
export function partnerOf(blocks: string[], at: number): number {
  const depthOf = (block: string): number => (block.endsWith("(") ? 1 : block === ")" ? -1 : 0);
  const way = depthOf(blocks[at]);
  for (let depth = way; depth !== 0; depth += depthOf(blocks[at])) at += way;
  return at;
}

/** Removes the block before the cursor. A repeat goes with both its ends, and leaves its blocks. */
export function withoutLast(routines: Routines, { routine, at }: Cursor): [Routines, Cursor] {
  const partner = partnerOf(routines[routine], at - 1);
  const left = routines.map((blocks, one) =>
    blocks.filter((_, position) => one !== routine || (position !== at - 1 && position !== partner)),
  );
  return [left, { routine, at: partner < at - 1 ? at - 2 : at - 1 }];
}
