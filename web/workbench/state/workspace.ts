// All that is open, with its history. The browser keeps it between visits.
import { useEffect, useLayoutEffect, useReducer, useState } from "preact/hooks";
import type { Draft } from "../engine/requests";

export const TABS = ["Play", "Design", "Class"] as const;
export type Tab = (typeof TABS)[number];

export interface Entry {
  draft: Draft;
  /** What the player has built for it. */
  program: string;
}

/** A class's file, with a character for each of its bytes. */
export interface Sheet {
  name: string;
  bytes: string;
}

interface Levels {
  entries: Entry[];
  current: number;
}

export interface Workspace extends Levels {
  tab: Tab;
  sheet?: Sheet;
  past: Levels[];
  future: Levels[];
}

export type Action =
  /** Edits of one `gesture` in a row are undone together. */
  | ({ kind: "edit"; gesture?: unknown } & Partial<Levels>)
  | { kind: "add"; drafts: Draft[] }
  | { kind: "undo" | "redo" }
  | ({ kind: "show" } & Partial<Pick<Workspace, "current" | "tab" | "sheet">>)
  | { kind: "adopt"; stored: Stored };

type Stored = Omit<Workspace, "past" | "future">;
type State = Workspace & { gesture?: unknown };

const KEY = "lightproof-workbench-1";
const MOST_UNDONE = 200;

function reduce(state: State, action: Action): State {
  const now = { entries: state.entries, current: state.current };
  switch (action.kind) {
    case "edit": {
      const goesOn = action.gesture !== undefined && action.gesture === state.gesture;
      return {
        ...state,
        ...action,
        gesture: action.gesture,
        past: goesOn ? state.past : [...state.past.slice(-MOST_UNDONE), now],
        future: [],
      };
    }
    case "add": {
      const entries = [...state.entries, ...action.drafts.map((draft) => ({ draft, program: "" }))];
      return reduce(state, { kind: "edit", entries, current: state.entries.length });
    }
    case "undo":
      if (state.past.length === 0) return state;
      return {
        ...state,
        ...state.past.at(-1),
        gesture: undefined,
        past: state.past.slice(0, -1),
        future: [now, ...state.future],
      };
    case "redo":
      if (state.future.length === 0) return state;
      return {
        ...state,
        ...state.future[0],
        gesture: undefined,
        past: [...state.past, now],
        future: state.future.slice(1),
      };
    case "show":
      return { ...state, ...action, gesture: undefined };
    case "adopt":
      return {
        ...state,
        entries: action.stored.entries,
        sheet: action.stored.sheet,
        past: [...state.past, now],
        future: [],
        current: Math.min(state.current, Math.max(0, action.stored.entries.length - 1)),
      };
  }
}

function restore(): Stored | undefined {
  try {
    return (JSON.parse(localStorage.getItem(KEY) ?? "null") as Stored | null) ?? undefined;
  } catch {
    return undefined;
  }
}

let lastKept = restore();
export const isFirstVisit = lastKept === undefined;

/** `kept` is false if the browser would not store the work. */
export function useWorkspace(): [workspace: Workspace, dispatch: (action: Action) => void, kept: boolean] {
  const [state, dispatch] = useReducer(reduce, {
    entries: [],
    current: 0,
    tab: "Play",
    ...lastKept,
    past: [],
    future: [],
  });
  const [kept, setKept] = useState(true);
  const { entries, current, tab, sheet } = state;
  // At once, as the page may be left before the next frame.
  useLayoutEffect(() => {
    if (isFirstVisit && entries.length === 0 && !lastKept) return;
    try {
      lastKept = { entries, current, tab, sheet };
      localStorage.setItem(KEY, JSON.stringify(lastKept));
      setKept(true);
    } catch {
      setKept(false);
    }
  }, [entries, current, tab, sheet]);
  // A second tab takes over what the first has done, or its next change would write over that.
  useEffect(() => {
    addEventListener("storage", ({ key }) => {
      const stored = key === KEY ? restore() : undefined;
      const work = (one?: Stored): string => JSON.stringify([one?.entries, one?.sheet]);
      if (stored && work(stored) !== work(lastKept)) dispatch({ kind: "adopt", stored });
    });
  }, []);
  return [state, dispatch, kept];
}
