import notices from "lightproof:notices";
import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { help } from "../viewer/help";
import { ClassTab } from "./class/class_tab";
import { DesignTab } from "./design/design_tab";
import { desk, messageOf } from "./engine/engine";
import type { Choices, Draft } from "./engine/requests";
import { Library } from "./library";
import { Held } from "./parts/held";
import { PlayTab } from "./play/play_tab";
import { useProofs } from "./state/proofs";
import { type Action, type Entry, TABS, useWorkspace, type Workspace } from "./state/workspace";

function TopBar({ workspace, dispatch }: { workspace: Workspace; dispatch: (action: Action) => void }): JSX.Element {
  useEffect(() => {
    addEventListener("keydown", (event) => {
      const key = event.key.toLowerCase();
      if (!(event.ctrlKey || event.metaKey) || (key !== "z" && key !== "y")) return;
      event.preventDefault();
      dispatch({ kind: key === "y" || event.shiftKey ? "redo" : "undo" });
    });
  }, []);
  return (
    <header class="bar">
      <h1>
        <span aria-hidden="true">★</span> lightproof
      </h1>
      <nav aria-label="Views">
        {TABS.map((tab) => (
          <button
            key={tab}
            aria-current={tab === workspace.tab}
            onClick={() => {
              dispatch({ kind: "show", tab });
            }}
          >
            {tab}
          </button>
        ))}
      </nav>
      <div class="row">
        <button
          disabled={workspace.past.length === 0}
          onClick={() => {
            dispatch({ kind: "undo" });
          }}
        >
          Undo
        </button>
        <button
          disabled={workspace.future.length === 0}
          onClick={() => {
            dispatch({ kind: "redo" });
          }}
        >
          Redo
        </button>
      </div>
    </header>
  );
}

export function App({ choices }: { choices: Choices }): JSX.Element {
  const [workspace, dispatch, kept] = useWorkspace();
  const { entries, current, tab, sheet } = workspace;
  const entry = entries.at(current);
  const drafts = useMemo(() => entries.map(({ draft }) => draft), [entries]);
  const searchLonger = useProofs(drafts, entry?.draft);
  const [problems, setProblems] = useState<string[]>([]);
  const onProblem = (message: string): void => {
    setProblems((earlier) => [...new Set([...earlier, message])]);
  };

  const change = (part: Partial<Entry>, gesture?: unknown): void => {
    dispatch({ kind: "edit", gesture, entries: entries.map((one) => (one === entry ? { ...one, ...part } : one)) });
  };
  const siblings = drafts.filter(({ source }) => source === entry?.draft.source);
  const useGame = (game: string): void => {
    desk.ask("useGame", { levels: siblings, game }).then(
      (changed: Draft[]) => {
        dispatch({
          kind: "edit",
          entries: entries.map((one) => ({ ...one, draft: changed[siblings.indexOf(one.draft)] ?? one.draft })),
        });
      },
      (error: unknown) => {
        onProblem(messageOf(error));
      },
    );
  };

  return (
    <>
      <TopBar workspace={workspace} dispatch={dispatch} />
      <div class="page">
        <Library
          workspace={workspace}
          drafts={drafts}
          packs={choices.packs}
          dispatch={dispatch}
          onProblem={onProblem}
        />
        <main class="stack">
          {!kept && (
            <p class="card problems" role="alert">
              This browser will not keep your work, perhaps because it is large. Save it as files before you leave.
            </p>
          )}
          {problems.length > 0 && (
            <div class="card problems" role="alert">
              {problems.map((problem) => (
                <p key={problem}>{problem}</p>
              ))}
              <button
                onClick={() => {
                  setProblems([]);
                }}
              >
                Dismiss
              </button>
            </div>
          )}
          {tab === "Class" && (
            <ClassTab
              drafts={drafts}
              sheet={sheet}
              onProblem={onProblem}
              onSheet={(one) => {
                dispatch({ kind: "show", sheet: one });
              }}
            />
          )}
          {tab !== "Class" && !entry && <p class="card">No level is open. Draw a new one, or open a file or a pack.</p>}
          {tab === "Play" && entry && (
            <PlayTab
              key={`${current} ${entry.draft.source}`}
              draft={entry.draft}
              program={entry.program}
              onProgram={(program, gesture) => {
                change({ program }, gesture);
              }}
            />
          )}
          {tab === "Design" && entry && (
            <DesignTab
              key={current}
              draft={entry.draft}
              siblings={siblings}
              choices={choices}
              onGame={useGame}
              onLonger={searchLonger}
              onProblem={onProblem}
              onChange={(draft, gesture) => {
                change({ draft }, gesture);
              }}
            />
          )}
          <footer>
            <Held element={useMemo(() => help(), [])} />
            <details class="help">
              <summary>Credits and terms</summary>
              <pre>{notices}</pre>
            </details>
            <p class="soft">This page uses no network. Your work is kept in this browser alone.</p>
          </footer>
        </main>
      </div>
    </>
  );
}
