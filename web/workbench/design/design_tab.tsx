import type { JSX } from "preact";
import type { Choices, Draft } from "../engine/requests";
import { Findings } from "./findings";
import { MapEditor } from "./map_editor";
import { RulesForm } from "./rules_form";
import { Saving } from "./saving";

interface Props {
  draft: Draft;
  siblings: Draft[];
  choices: Choices;
  onChange: (draft: Draft, gesture?: unknown) => void;
  onGame: (game: string) => void;
  onLonger: () => void;
  onProblem: (message: string) => void;
}

export function DesignTab({ draft, siblings, choices, onChange, onGame, onLonger, onProblem }: Props): JSX.Element {
  return (
    <div class="columns design">
      <section class="card">
        <h2>
          <bdi>{draft.name}</bdi>
        </h2>
        <MapEditor
          map={draft.map}
          largestSide={choices.largestSide}
          onChange={(map, gesture) => {
            onChange({ ...draft, map }, gesture);
          }}
        />
      </section>
      <div class="stack">
        <section class="card" aria-label="Findings">
          <h2>The shortest program</h2>
          <Findings draft={draft} onLonger={onLonger} />
        </section>
        <section class="card">
          <h2>Save and share</h2>
          <Saving draft={draft} siblings={siblings} onProblem={onProblem} />
        </section>
      </div>
      <section class="card wide">
        <h2>Rules</h2>
        <RulesForm draft={draft} choices={choices} onChange={onChange} onGame={onGame} />
      </section>
    </div>
  );
}
