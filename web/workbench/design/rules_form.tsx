import type { JSX } from "preact";
import { faceOf } from "../../viewer/blocks";
import type { Choices, Draft } from "../engine/requests";

interface Props {
  draft: Draft;
  choices: Choices;
  onChange: (draft: Draft, gesture?: unknown) => void;
  onGame: (game: string) => void;
}

const COMMANDS = Array.from("FLRJX1234");
const GAMES: Partial<Record<string, string>> = {
  haan: "Haan: repeats",
  ed2k: "ed2k: two procedures",
  correa: "Correa: four procedures",
};

export function RulesForm({ draft, choices, onChange, onGame }: Props): JSX.Element {
  const { settings } = draft;
  const set = (key: string, value: string, gesture?: unknown): void => {
    onChange({ ...draft, settings: { ...settings, [key]: value } }, gesture);
  };

  const typed = (label: string, key: string, placeholder: string): JSX.Element => (
    <label class="field">
      {label}
      <input
        type="text"
        value={settings[key] ?? ""}
        placeholder={placeholder}
        spellcheck={false}
        autocomplete="off"
        onInput={({ currentTarget }) => {
          set(key, currentTarget.value, currentTarget);
        }}
      />
    </label>
  );
  /** The first option is what a level has without that line. */
  const chosen = (label: string, key: string, options: [value: string, text: string][]): JSX.Element => (
    <label class="field">
      {label}
      <select
        value={settings[key] ?? options[0][0]}
        onChange={({ currentTarget }) => {
          set(key, currentTarget.value);
        }}
      >
        {options.map(([value, text]) => (
          <option key={value} value={value}>
            {text}
          </option>
        ))}
      </select>
    </label>
  );
  const ticked = (
    label: string,
    key: string,
    all: string[],
    absent: string[],
    nameOf: (value: string) => string,
  ): JSX.Element => {
    const listed = settings[key] ? settings[key].split(" ") : absent;
    return (
      <fieldset class="ticks">
        <legend>{label}</legend>
        {all.map((value) => (
          <label key={value} class="inline">
            {/* An empty line would stand for all that is there without one. */}
            <input
              type="checkbox"
              checked={listed.includes(value)}
              disabled={absent.length > 0 && listed.join() === value}
              onChange={() => {
                set(key, all.filter((one) => listed.includes(one) !== (one === value)).join(" "));
              }}
            />
            {nameOf(value)}
          </label>
        ))}
      </fieldset>
    );
  };

  return (
    <div class="form">
      <label class="field">
        Name
        <input
          type="text"
          dir="auto"
          value={draft.name}
          onInput={({ currentTarget }) => {
            onChange({ ...draft, name: currentTarget.value }, currentTarget);
          }}
        />
      </label>
      <label class="field">
        A game's rules, for all of this file
        <select
          value=""
          onChange={({ currentTarget }) => {
            onGame(currentTarget.value);
          }}
        >
          <option value="" disabled>
            Choose…
          </option>
          {choices.games.map((game) => (
            <option key={game} value={game}>
              {GAMES[game] ?? game}
            </option>
          ))}
        </select>
      </label>
      {typed("Slots in MAIN, P1, P2…", "slots", "no limit")}
      {chosen("Procedures", "procedures", [
        ["", "As the slots say, or 2"],
        ...Array.from("01234", (count): [string, string] => [count, count]),
      ])}
      {chosen("Recursion", "recursion", [
        ["", "Allowed"],
        ["no", "Not allowed"],
      ])}
      {typed("Repeats, up to this count", "repeat", "no repeats")}
      {chosen("Jumps down", "jump-down", [
        ["", "Any height"],
        ["one", "One step only"],
      ])}
      {chosen("Lights", "lights", [
        ["toggle", "Toggle"],
        ["sticky", "Stay on"],
      ])}
      {ticked("Blocks on offer", "commands", COMMANDS, COMMANDS, (block) => faceOf(block).name)}
      {typed("Your solution", "solution", "none")}
      {typed("Par", "par", "none")}
      {typed("Medals: gold, silver, bronze", "medals", "none")}
      {ticked("Must not be won without", "requires", choices.requirements, [], (one) => one.replace("-", " "))}
    </div>
  );
}
