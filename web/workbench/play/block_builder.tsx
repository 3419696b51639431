import { Fragment, type JSX } from "preact";
import { useState } from "preact/hooks";
import { faceOf } from "../../viewer/blocks";
import type { Routines } from "../../viewer/types";
import { routineName } from "../../viewer/words";
import type { Description } from "../engine/requests";
import { type Cursor, partnerOf, sizeOf, spliced, withoutLast } from "./program_edits";

interface Props {
  level: Description;
  routines: Routines;
  /** The block that was carried out last, counted through all routines. */
  running: number;
  onChange: (routines: Routines) => void;
}

function BlockButton({ block, ...attributes }: { block: string } & JSX.IntrinsicElements["button"]): JSX.Element {
  const { name, icon, kind } = faceOf(block);
  return (
    <button class={`block ${kind}`} {...attributes}>
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path d={icon} />
      </svg>
      {name}
    </button>
  );
}

export function BlockBuilder({ level, routines, running, onChange }: Props): JSX.Element {
  const [wanted, setCursor] = useState<Cursor>({ routine: 0, at: Infinity });
  const shown = [...routines.keys()].filter((routine) => level.rooms[routine] !== 0 || routines[routine].length > 0);
  const routine = shown.includes(wanted.routine) ? wanted.routine : 0;
  const blocks = routines[routine];
  const cursor = { routine, at: Math.min(wanted.at, blocks.length) };
  const full = sizeOf(blocks) >= (level.rooms[routine] ?? Infinity);
  const repeat = cursor.at > 0 ? Math.min(cursor.at - 1, partnerOf(blocks, cursor.at - 1)) : -1;

  const add = (...added: string[]): void => {
    onChange(spliced(routines, cursor, 0, ...added));
    setCursor({ routine, at: cursor.at + 1 });
  };
  const remove = (): void => {
    const [left, after] = withoutLast(routines, cursor);
    onChange(left);
    setCursor(after);
  };
  const numberOf = (one: number, at: number): number =>
    sizeOf([...routines.slice(0, one).flat(), ...routines[one].slice(0, at)]);

  return (
    <>
      <div class="blocks palette" role="group" aria-label="Add a block">
        {Array.from(level.blocks, (block) => (
          <BlockButton
            key={block}
            block={block}
            disabled={full}
            onClick={() => {
              add(block);
            }}
          />
        ))}
        {level.largestCount > 0 && (
          <BlockButton
            block="("
            disabled={full}
            onClick={() => {
              add("2(", ")");
            }}
          />
        )}
      </div>
      {shown.map((one) => (
        <div key={one} class={`shelf ${one === routine ? "chosen" : ""}`} role="group" aria-label={routineName(one)}>
          <button
            class="quiet"
            aria-pressed={one === routine}
            onClick={() => {
              setCursor({ routine: one, at: Infinity });
            }}
          >
            <b>{routineName(one)}</b>{" "}
            <span class="soft">
              {sizeOf(routines[one])}
              {level.rooms[one] !== null && ` of ${level.rooms[one]}`}
            </span>
          </button>
          <div class="blocks">
            {one === routine && cursor.at === 0 && <i class="caret" />}
            {routines[one].map((block, at) => (
              <Fragment key={at}>
                <BlockButton
                  block={block}
                  aria-current={block !== ")" && numberOf(one, at) === running ? "step" : undefined}
                  onClick={() => {
                    setCursor({ routine: one, at: one === routine && cursor.at === at + 1 ? at : at + 1 });
                  }}
                />
                {one === routine && cursor.at === at + 1 && <i class="caret" />}
              </Fragment>
            ))}
          </div>
        </div>
      ))}
      <div class="row">
        <button disabled={cursor.at === 0} onClick={remove}>
          Remove block
        </button>
        <button
          disabled={routines.flat().length === 0}
          onClick={() => {
            onChange(routines.map(() => []));
          }}
        >
          Clear
        </button>
        {blocks[repeat]?.endsWith("(") && (
          <select
            aria-label="Times"
            value={blocks[repeat]}
            onChange={({ currentTarget }) => {
              onChange(spliced(routines, { routine, at: repeat }, 1, currentTarget.value));
            }}
          >
            {Array.from({ length: level.largestCount - 1 }, (_, less) => (
              <option key={less} value={`${less + 2}(`}>
                {less + 2} times
              </option>
            ))}
          </select>
        )}
      </div>
    </>
  );
}
