import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { shortVerdict, verdictText } from "../../viewer/words";
import type { Draft, Mark, Marks } from "../engine/requests";

interface Props {
  marks: Marks;
  drafts: Draft[];
  onPlay: (mark: Mark) => void;
}

const ROWS_AT_ONCE = 100;

/** Long tables come a part at a time, so that the page stays quick. */
function Table<Row>({
  headings,
  rows,
  cells,
}: {
  headings: string[];
  rows: Row[];
  cells: (row: Row) => JSX.Element;
}): JSX.Element {
  const [shown, setShown] = useState(ROWS_AT_ONCE);
  return (
    <>
      <div class="table" tabindex={0}>
        <table>
          <thead>
            <tr>
              {headings.map((heading, at) => (
                <th key={at} scope="col">
                  <bdi>{heading}</bdi>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.slice(0, shown).map((row, at) => (
              <tr key={at}>{cells(row)}</tr>
            ))}
          </tbody>
        </table>
      </div>
      {rows.length > shown && (
        <button
          onClick={() => {
            setShown(shown * 3);
          }}
        >
          Show more of the {rows.length} rows
        </button>
      )}
    </>
  );
}

function MarkButton({ mark, onPlay }: { mark: Mark; onPlay: (mark: Mark) => void }): JSX.Element {
  const { result, size, spare } = mark;
  const won = spare === 0 ? `★ ${size}` : `✓ ${size}${spare === null ? "" : ` (${spare > 0 ? "+" : ""}${spare})`}`;
  return (
    <button
      class={`mark ${result === "wins" ? "good" : "bad"}`}
      title={mark.reason}
      onClick={() => {
        onPlay(mark);
      }}
    >
      {result === "wins" ? won : `✗ ${result}`}
    </button>
  );
}

function likelyPupilColumn(columns: string[]): number {
  const named = columns.findIndex((heading) => /name|pupil|student/i.test(heading));
  return named >= 0 ? named : columns.findIndex((heading) => !/time|date/i.test(heading));
}

export function ByPupil({ marks, drafts, onPlay }: Props): JSX.Element {
  const [column, setColumn] = useState(likelyPupilColumn(marks.columns));
  const pupils = useMemo(() => {
    const groups = new Map<string, Mark[]>();
    for (const mark of marks.marks) {
      const pupil = (mark.others[column] ?? "").trim() || mark.place;
      if (!groups.get(pupil)?.push(mark)) groups.set(pupil, [mark]);
    }
    return [...groups];
  }, [marks, column]);
  const levels = [
    ...marks.levels.map(({ level }) => level),
    ...(marks.marks.some(({ level }) => level === null) ? [null] : []),
  ];
  const levelsWith = (own: Mark[], test: (mark: Mark) => boolean): number =>
    new Set(own.filter(test).map(({ level }) => level)).size;
  return (
    <>
      {marks.columns.length > 1 && (
        <label class="inline">
          Pupils are in
          <select
            value={column}
            onChange={({ currentTarget }) => {
              setColumn(Number(currentTarget.value));
            }}
          >
            {marks.columns.map((heading, at) => (
              <option key={at} value={at}>
                {heading}
              </option>
            ))}
          </select>
        </label>
      )}
      <Table
        rows={pupils}
        headings={[
          "Pupil",
          "Won",
          "Optimal",
          ...levels.map((level) => (level === null ? "Level unknown" : drafts[level].name)),
        ]}
        cells={([pupil, own]) => (
          <>
            <th scope="row">
              <bdi>{pupil}</bdi>
            </th>
            <td>{levelsWith(own, ({ result }) => result === "wins")}</td>
            <td>{levelsWith(own, ({ spare }) => spare === 0)}</td>
            {levels.map((level) => (
              <td key={level}>
                {own
                  .filter((mark) => mark.level === level)
                  .map((mark, at) => (
                    <MarkButton key={at} mark={mark} onPlay={onPlay} />
                  ))}
              </td>
            ))}
          </>
        )}
      />
    </>
  );
}

export function ByLevel({ marks, drafts }: Props): JSX.Element {
  return (
    <Table
      rows={marks.levels}
      headings={["Level", "Optimum", "Programs", "Win", "Optimal", "Shortest", "Median"]}
      cells={({ level, bounds, programs, winners, optimal, shortest, median }) => (
        <>
          <th scope="row">
            <bdi>{drafts[level].name}</bdi>
          </th>
          <td title={verdictText(bounds)}>{shortVerdict(bounds)}</td>
          {[programs, winners, bounds.status === "optimal" ? optimal : null, shortest, median].map((number, at) => (
            <td key={at}>{number}</td>
          ))}
        </>
      )}
    />
  );
}

export function EveryRow({ marks, drafts, onPlay }: Props): JSX.Element {
  return (
    <Table
      rows={marks.marks}
      headings={["Mark", "Level", "Program", ...marks.columns, "Reason"]}
      cells={(mark) => (
        <>
          <td>
            <MarkButton mark={mark} onPlay={onPlay} />
          </td>
          <td>
            <bdi>{mark.level === null ? "?" : drafts[mark.level].name}</bdi>
          </td>
          <td>
            <code>{mark.program}</code>
          </td>
          {mark.others.map((cell, at) => (
            <td key={at}>
              <bdi>{cell}</bdi>
            </td>
          ))}
          <td class="reason">{mark.reason}</td>
        </>
      )}
    />
  );
}
