import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { shortVerdict, verdictText } from "../../viewer/words";
import type { Draft } from "../engine/requests";
import { knowledgeOf } from "../state/proofs";

interface Props {
  drafts: Draft[];
  current: number;
  onChoose: (index: number) => void;
  onClose: (source: string) => void;
}

const SOURCE_NAMES: Partial<Record<string, string>> = {
  codehour: "Code Hour",
  flash2008: "The 2008 game",
  designs: "Long loops",
  link: "From links",
  mine: "My levels",
};

export function sourceName(source: string): string {
  return (Object.hasOwn(SOURCE_NAMES, source) ? SOURCE_NAMES[source] : undefined) ?? source;
}

function Badge({ draft }: { draft: Draft }): JSX.Element {
  const { proof, error } = knowledgeOf(draft);
  if (!proof) return <span class="badge">{error ? "!" : "…"}</span>;
  return (
    <span class={`badge ${proof.status}`} title={verdictText(proof)}>
      {shortVerdict(proof)}
    </span>
  );
}

export function LevelList({ drafts, current, onChoose, onClose }: Props): JSX.Element {
  // Thousands of buttons would slow every key press.
  const [shown, setShown] = useState(300);
  const groups = new Map<string, number[]>();
  drafts.forEach(({ source }, index) => groups.get(source)?.push(index) ?? groups.set(source, [index]));
  return (
    <nav aria-label="Levels">
      {[...groups].map(([source, members]) => (
        <section key={source}>
          <header>
            <h2>
              <bdi>{sourceName(source)}</bdi>
            </h2>
            <button
              class="quiet"
              aria-label={`Close ${sourceName(source)}`}
              onClick={() => {
                onClose(source);
              }}
            >
              ×
            </button>
          </header>
          <div class="levels">
            {members
              .filter((index, at) => at < shown || index === current)
              .map((index) => (
                <button
                  key={index}
                  aria-current={index === current}
                  onClick={() => {
                    onChoose(index);
                  }}
                >
                  <bdi>{drafts[index].name || "level"}</bdi> <Badge draft={drafts[index]} />
                </button>
              ))}
          </div>
          {members.length > shown && (
            <button
              onClick={() => {
                setShown(shown * 3);
              }}
            >
              Show more of the {members.length}
            </button>
          )}
        </section>
      ))}
      {drafts.length > 0 && (
        <p class="soft">Each number is the fewest blocks that win. A ? marks bounds that are not yet proved optimal.</p>
      )}
    </nav>
  );
}
