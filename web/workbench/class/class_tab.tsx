import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { counted } from "../../viewer/words";
import { Engine, messageOf } from "../engine/engine";
import type { Draft, Mark, Marks } from "../engine/requests";
import { FileButton } from "../parts/file_button";
import { RunView } from "../parts/run_view";
import { fileOf, given, save, sheetOf } from "../state/files";
import type { Sheet } from "../state/workspace";
import { ByLevel, ByPupil, EveryRow } from "./mark_tables";

interface Props {
  drafts: Draft[];
  sheet?: Sheet;
  onSheet: (sheet: Sheet | undefined) => void;
  onProblem: (message: string) => void;
}

interface Marked {
  sheet: Sheet;
  drafts: Draft[];
  marks: Marks;
}

const VIEWS = { "By pupil": ByPupil, "By level": ByLevel, "Every row": EveryRow };
const marker = new Engine();

function PlayedRow({ mark, drafts }: { mark: Mark; drafts: Draft[] }): JSX.Element {
  const card = useRef<HTMLElement>(null);
  useEffect(() => card.current?.focus(), [mark]);
  return (
    <section class="card" ref={card} tabindex={-1} aria-label="The chosen program">
      <h2>
        <bdi>{[mark.level === null ? "" : drafts[mark.level].name, ...mark.others].filter(Boolean).join(" · ")}</bdi>
      </h2>
      {mark.reason && (
        <p class="feedback">
          {mark.result === "ends" || mark.result === "loops" ? `The run ${mark.reason}.` : mark.reason}
        </p>
      )}
      {mark.level !== null && mark.result !== "error" && (
        <RunView draft={drafts[mark.level]} program={mark.program} watch />
      )}
      <p class="soft">
        {mark.place}: <code>{mark.program}</code>
      </p>
    </section>
  );
}

export function ClassTab({ drafts, sheet, onSheet, onProblem }: Props): JSX.Element {
  const [marked, setMarked] = useState<Marked>();
  const [news, setNews] = useState("");
  const [view, setView] = useState<keyof typeof VIEWS>("By pupil");
  const [chosen, setChosen] = useState<Mark>();

  // A sheet that cannot be read leaves the one that was open.
  const grade = async (one: Sheet): Promise<void> => {
    marker.cancel();
    setNews("Marking…");
    try {
      const onNews = (level: string): void => {
        setNews(`Finding the optimum of ${level}…`);
      };
      setMarked({
        sheet: one,
        drafts,
        marks: await marker.ask("grade", { levels: drafts, sheet: one.name }, { file: fileOf(one), onNews }),
      });
      setChosen(undefined);
      if (one !== sheet) onSheet(one);
    } catch (error) {
      onProblem(messageOf(error));
    }
    setNews("");
  };
  useEffect(() => {
    if (sheet && (marked?.sheet !== sheet || marked.drafts !== drafts)) void grade(sheet);
  }, [sheet, drafts]);
  useEffect(
    () => (): void => {
      marker.cancel();
    },
    [],
  );

  const shown = sheet && marked;
  const View = VIEWS[view];
  return (
    <div class={chosen && shown ? "columns" : "stack"}>
      <section class="card">
        <h2>
          <bdi>{sheet?.name ?? "Mark a class"}</bdi>
        </h2>
        {!sheet && (
          <p>
            Open the levels first, and then a CSV file of programs. It can have a row for each program, under the
            headings <b>level</b> and <b>program</b>, or a row for each pupil and a column for each level. It stays on
            this computer.
          </p>
        )}
        <div class="row">
          <FileButton
            label="Open a class's CSV"
            primary={!sheet}
            onFiles={([file]) => void given(file).then(sheetOf).then(grade)}
          />
          {shown && (
            <button
              onClick={() => {
                save("marks.csv", shown.marks.marksCsv);
              }}
            >
              Save the marks
            </button>
          )}
          {shown && (
            <button
              onClick={() => {
                save("levels.csv", shown.marks.summaryCsv);
              }}
            >
              Save the summary
            </button>
          )}
          {sheet && (
            <button
              onClick={() => {
                onSheet(undefined);
              }}
            >
              Forget this class
            </button>
          )}
        </div>
        <p class="soft" role="status">
          {news ||
            (shown &&
              `${counted(shown.marks.marks.length, "program")}, of which ${shown.marks.marks.filter(({ result }) => result === "error").length} could not be played. ★ is optimal, and ✓ wins, with its blocks to spare. Choose a mark to play it.`)}
        </p>
        {shown && (
          <>
            <div class="row tools" role="group" aria-label="View">
              {(Object.keys(VIEWS) as (keyof typeof VIEWS)[]).map((one) => (
                <button
                  key={one}
                  aria-pressed={one === view}
                  onClick={() => {
                    setView(one);
                  }}
                >
                  {one}
                </button>
              ))}
            </div>
            <View key={shown.marks} marks={shown.marks} drafts={shown.drafts} onPlay={setChosen} />
          </>
        )}
      </section>
      {chosen && shown && <PlayedRow mark={chosen} drafts={shown.drafts} />}
    </div>
  );
}
