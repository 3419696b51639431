import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { desk, Engine, messageOf } from "../engine/engine";
import type { Draft } from "../engine/requests";
import { linkTo, save } from "../state/files";
import { knowledgeOf } from "../state/proofs";
import { useAnswer } from "../state/use_answer";

interface Props {
  draft: Draft;
  /** The levels of its file or pack. */
  siblings: Draft[];
  onProblem: (message: string) => void;
}

// New medals take up to a second's search a level, which must not hold up the rest.
const converter = new Engine();

export function Saving({ draft, siblings, onProblem }: Props): JSX.Element {
  const { value, fresh } = useAnswer(() => desk.ask("describe", { level: draft }), [draft]);
  const level = fresh ? value : undefined;
  const { proof } = knowledgeOf(draft);
  const [linked, setLinked] = useState<Draft>();
  const saveAnswer = (name: string, text: Promise<string>): void => {
    text.then(
      (done) => {
        save(name, done);
      },
      (error: unknown) => {
        onProblem(messageOf(error));
      },
    );
  };
  const name = level?.fileName ?? "";
  return (
    <fieldset class="stack" disabled={!level}>
      <div class="row">
        <button
          onClick={() => {
            save(`${name}.level`, level?.text ?? "");
          }}
        >
          Level file
        </button>
        <button
          onClick={() => {
            saveAnswer(`${name}.json`, converter.ask("gameMaps", { levels: [draft] }));
          }}
        >
          JSON map
        </button>
        {siblings.length > 1 && (
          <button
            onClick={() => {
              saveAnswer(`${draft.source.replace(/\.\w+$/, "")}.json`, converter.ask("gameMaps", { levels: siblings }));
            }}
          >
            All {siblings.length} as JSON
          </button>
        )}
        <button
          disabled={!proof}
          onClick={() => {
            if (proof) saveAnswer(`${name}.cert`, converter.ask("certificate", { level: draft, proof }));
          }}
        >
          {proof?.status === "bounded" ? "Certificate of the bound" : "Certificate"}
        </button>
        <button
          onClick={() => {
            setLinked(draft);
          }}
        >
          Link
        </button>
      </div>
      {level && linked === draft && (
        <label class="field">
          Copy this link. It holds the whole level, and works wherever this page's address does.
          <input
            type="text"
            readonly
            value={linkTo(level.text)}
            onFocus={({ currentTarget }) => {
              currentTarget.select();
            }}
          />
        </label>
      )}
    </fieldset>
  );
}
