import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { blankMap } from "./design/map_edits";
import { desk, messageOf } from "./engine/engine";
import type { Draft, GivenFile } from "./engine/requests";
import { FileButton } from "./parts/file_button";
import { LevelList, sourceName } from "./parts/level_list";
import { given, openLevels, takeLinkedLevel } from "./state/files";
import { type Action, isFirstVisit, type Workspace } from "./state/workspace";

interface Props {
  workspace: Workspace;
  drafts: Draft[];
  packs: string[];
  dispatch: (action: Action) => void;
  onProblem: (message: string) => void;
}

/** The levels that are open, and the ways to open more. */
export function Library({
  workspace: { entries, current, tab },
  drafts,
  packs,
  dispatch,
  onProblem,
}: Props): JSX.Element {
  const add = async (opening: Promise<{ levels: Draft[]; faults: string[] }>): Promise<void> => {
    try {
      const { levels, faults } = await opening;
      if (levels.length > 0) dispatch({ kind: "add", drafts: levels });
      faults.forEach(onProblem);
    } catch (error) {
      onProblem(messageOf(error));
    }
  };
  const addPack = (target: string): void => void add(desk.ask("open", { target }));
  const addFiles = async (files: File[]): Promise<void> => {
    for (const file of files) await add(given(file).then(openLevels));
  };
  const addLinked = (file: GivenFile | undefined): void => {
    if (!file) return;
    dispatch({ kind: "show", tab: "Play" });
    void add(openLevels(file));
  };
  useEffect(() => {
    const linked = takeLinkedLevel();
    if (isFirstVisit && !linked) addPack("codehour");
    addLinked(linked);
    addEventListener("hashchange", () => {
      addLinked(takeLinkedLevel());
    });
  }, []);

  const addBlank = (): void => {
    const name = `level ${drafts.filter(({ source }) => source === "mine").length + 1}`;
    dispatch({ kind: "add", drafts: [{ name, source: "mine", map: blankMap(), settings: {}, gameFields: "" }] });
    dispatch({ kind: "show", tab: "Design" });
  };
  const close = (source: string): void => {
    const left = entries.filter(({ draft }) => draft.source !== source);
    const hasWork = source === "mine" || entries.some(({ draft, program }) => draft.source === source && program);
    if (
      hasWork &&
      !confirm(
        `Close ${sourceName(source)}? What you have not saved can come back with Undo, but only until you leave this page.`,
      )
    )
      return;
    dispatch({ kind: "edit", entries: left, current: Math.max(0, left.indexOf(entries[current])) });
  };

  return (
    <aside class="card library">
      <div class="row">
        <button onClick={addBlank}>New level</button>
        <FileButton label="Open file" multiple onFiles={(files) => void addFiles(files)} />
        <select
          aria-label="Open a pack"
          value=""
          onChange={({ currentTarget }) => {
            addPack(currentTarget.value);
          }}
        >
          <option value="" disabled>
            Open a pack…
          </option>
          {packs.map((pack) => (
            <option key={pack} value={pack} disabled={drafts.some(({ source }) => source === pack)}>
              {sourceName(pack)}
            </option>
          ))}
        </select>
      </div>
      <LevelList
        drafts={drafts}
        current={current}
        onClose={close}
        onChoose={(index) => {
          dispatch({ kind: "show", current: index, tab: tab === "Class" ? "Play" : tab });
        }}
      />
    </aside>
  );
}
