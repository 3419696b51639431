import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { drawRoutines, markRunning } from "../../viewer/blocks";
import { html } from "../../viewer/dom";
import { Player } from "../../viewer/player";
import { desk } from "../engine/engine";
import type { Draft } from "../engine/requests";
import { useAnswer } from "../state/use_answer";
import { Held } from "./held";

/** A finished program: its blocks, and with `watch` its run. */
export function RunView({ draft, program, watch }: { draft: Draft; program: string; watch: boolean }): JSX.Element {
  const { value, error } = useAnswer(() => desk.ask("play", { level: draft, program }), [draft, program]);
  const routines = useMemo(() => html("div"), []);
  const player = useMemo(
    () =>
      new Player((block) => {
        markRunning(routines, block);
      }),
    [],
  );
  useEffect(() => {
    drawRoutines(routines, value?.routines ?? []);
    if (watch) player.load(draft.map, value?.played);
    return (): void => {
      player.play(false);
    };
  }, [value, watch]);
  return (
    <>
      {watch && <Held element={player.element} />}
      <Held element={routines} />
      {(error ?? value?.refusal) && <p class="bad">{error ?? value?.refusal}</p>}
    </>
  );
}
