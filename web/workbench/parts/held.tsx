import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

/** Puts one of the viewer's own elements in the page. */
export function Held({ element }: { element: HTMLElement }): JSX.Element {
  const holder = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => holder.current?.replaceChildren(element), [element]);
  return <div ref={holder} />;
}
