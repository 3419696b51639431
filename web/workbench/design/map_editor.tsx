import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { firstMoment, MapView } from "../../viewer/map_view";
import type { Scene } from "../../viewer/types";
import { Held } from "../parts/held";
import { applied, resized, type Tool, TOOLS, withTile } from "./map_edits";

interface Props {
  map: Scene;
  largestSide: number;
  onChange: (map: Scene, gesture?: unknown) => void;
}

const ARROWS: Partial<Record<string, [number, number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

function tileText({ width, heights, marks, start }: Scene, tile: number): string {
  const kind =
    heights[tile] < 0
      ? "a hole"
      : `height ${heights[tile]}${marks[tile] === "*" ? ", a light" : marks[tile] === "^" ? ", an elevator" : ""}`;
  return `Column ${tile % width}, row ${Math.floor(tile / width)}: ${kind}${start >> 2 === tile ? ", the start" : ""}.`;
}

function tileAt({ clientX, clientY }: MouseEvent): number | undefined {
  const tile = document.elementFromPoint(clientX, clientY)?.closest("[data-tile]")?.getAttribute("data-tile");
  return tile ? Number(tile) : undefined;
}

export function MapEditor({ map, largestSide, onChange }: Props): JSX.Element {
  const [tool, setTool] = useState<Tool>("Raise");
  const [wanted, setCursor] = useState(0);
  const cursor = Math.min(wanted, map.heights.length - 1);
  const rows = map.heights.length / map.width;
  /** The tiles that the mouse has been dragged over. */
  const stroke = useRef<Set<number> | undefined>(undefined);
  const view = useMemo(() => {
    const one = new MapView();
    one.open(map, true);
    one.frame.setAttribute("role", "application");
    return one;
  }, []);
  useLayoutEffect(() => {
    view.redraw(map, firstMoment(map));
  }, [map]);
  useLayoutEffect(() => {
    view.outline(cursor);
  }, [map, cursor]);

  const use = (tile: number | undefined): void => {
    if (tile === undefined || stroke.current?.has(tile)) return;
    stroke.current?.add(tile);
    setCursor(tile);
    const changed = applied(map, tool, tile);
    if (changed !== map) onChange(changed, stroke.current);
  };
  // A finger scrolls the map, so it edits with a tap alone.
  view.frame.onpointerdown = (event): void => {
    stroke.current = event.pointerType === "touch" ? undefined : new Set();
    if (stroke.current && event.button === 0) use(tileAt(event));
  };
  view.frame.onpointermove = (event): void => {
    if (stroke.current && event.buttons === 1 && tool !== "Start") use(tileAt(event));
  };
  view.frame.onclick = (event): void => {
    if (!stroke.current) use(tileAt(event));
  };
  view.frame.onkeydown = (event): void => {
    const arrow = ARROWS[event.key];
    if (event.ctrlKey || event.metaKey || event.altKey || !(arrow ?? /^([ \d]|Enter)$/.test(event.key))) return;
    event.preventDefault();
    stroke.current = undefined;
    if (arrow) {
      const within = (value: number, size: number): number => Math.max(0, Math.min(value, size - 1));
      const tile =
        within(Math.floor(cursor / map.width) + arrow[1], rows) * map.width +
        within((cursor % map.width) + arrow[0], map.width);
      setCursor(tile);
      view.reveal(view.tile(tile));
    } else if (/\d/.test(event.key)) {
      onChange(withTile(map, cursor, Number(event.key)));
    } else {
      use(cursor);
    }
  };

  const side = (label: string, value: number, resize: (side: number) => Scene): JSX.Element => (
    <label class="inline">
      {label}
      <select
        value={value}
        onChange={({ currentTarget }) => {
          onChange(resize(Number(currentTarget.value)));
        }}
      >
        {Array.from({ length: largestSide }, (_, less) => (
          <option key={less} value={less + 1}>
            {less + 1}
          </option>
        ))}
      </select>
    </label>
  );
  return (
    <>
      <div class="row tools" role="group" aria-label="Tool">
        {TOOLS.map((one) => (
          <button
            key={one}
            aria-pressed={one === tool}
            onClick={() => {
              setTool(one);
            }}
          >
            {one}
          </button>
        ))}
      </div>
      <div class="editing">
        <Held element={view.element} />
      </div>
      <p class="soft">
        <span role="status">{tileText(map, cursor)}</span> Click or drag to use the tool; Start again turns the robot.
        On the map, arrow keys move, Enter uses the tool, and a digit sets the height.
      </p>
      <div class="row">
        {side("Columns", map.width, (width) => resized(map, width, rows))}
        {side("Rows", rows, (count) => resized(map, map.width, count))}
      </div>
    </>
  );
}
