import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { Player } from "../../viewer/player";
import type { Routines } from "../../viewer/types";
import { verdictText } from "../../viewer/words";
import { desk } from "../engine/engine";
import type { Draft } from "../engine/requests";
import { Held } from "../parts/held";
import { RunView } from "../parts/run_view";
import { knowledgeOf } from "../state/proofs";
import { useAnswer } from "../state/use_answer";
import { BlockBuilder } from "./block_builder";
import { Feedback } from "./feedback";
import { textOf } from "./program_edits";

interface Props {
  draft: Draft;
  program: string;
  onProgram: (program: string, gesture?: unknown) => void;
}

export function PlayTab({ draft, program, onProgram }: Props): JSX.Element {
  const level = useAnswer(() => desk.ask("describe", { level: draft }), [draft]);
  const run = useAnswer(() => desk.ask("play", { level: draft, program }), [draft, program]);
  const { proof } = knowledgeOf(draft);
  const [running, setRunning] = useState(-1);
  const [revealed, setRevealed] = useState(false);
  // Quick clicks build on each other, and do not wait for the C++ to read the program back.
  const [built, setBuilt] = useState<Routines>();
  const routines = built && textOf(built) === program ? built : run.value?.routines;
  const player = useMemo(() => new Player(setRunning), []);
  useEffect(() => {
    player.load(draft.map, run.fresh ? run.value?.played : undefined);
    return (): void => {
      player.play(false);
    };
  }, [draft, run.value, run.fresh]);

  return (
    <div class="columns">
      <section class="card">
        <h2>
          <bdi>{draft.name}</bdi>
        </h2>
        <Held element={player.element} />
        <p class="soft">{level.value?.rules}</p>
      </section>
      <div class="stack">
        <section class="card">
          <h2>Your program</h2>
          {level.value && routines && (
            <BlockBuilder
              level={level.value}
              routines={routines}
              running={running}
              onChange={(changed) => {
                setBuilt(changed);
                onProgram(textOf(changed));
              }}
            />
          )}
          <label class="field">
            Or type it
            <input
              type="text"
              class="code"
              value={program}
              spellcheck={false}
              autocapitalize="off"
              autocomplete="off"
              placeholder="forward forward light"
              onInput={({ currentTarget }) => {
                onProgram(currentTarget.value, currentTarget);
              }}
            />
          </label>
          <Feedback played={run.value?.played} problem={run.error ?? run.value?.refusal} bounds={proof} />
        </section>
        {proof && (
          <section class="card">
            <p>
              <b>The shortest:</b> {verdictText(proof)}.
            </p>
            {proof.program && (
              <button
                aria-expanded={revealed}
                onClick={() => {
                  setRevealed(!revealed);
                }}
              >
                {revealed ? "Hide the answer" : "Show the answer"}
              </button>
            )}
            {revealed && proof.program && (
              <>
                <RunView draft={draft} program={proof.program} watch={false} />
                <button
                  onClick={() => {
                    onProgram(proof.program ?? "");
                  }}
                >
                  Use it as my program
                </button>
              </>
            )}
          </section>
        )}
      </div>
    </div>
  );
}
