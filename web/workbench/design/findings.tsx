import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { verdictText } from "../../viewer/words";
import type { Draft, Proof } from "../engine/requests";
import { RunView } from "../parts/run_view";
import { isSettled, knowledgeOf } from "../state/proofs";

function AuditList({ audit }: { audit: NonNullable<Proof["audit"]> }): JSX.Element {
  const lines = (kind: string, sign: string, texts: string[]): JSX.Element[] =>
    texts.map((text) => (
      <li key={text} class={kind}>
        <b>{sign}</b> {text}
      </li>
    ));
  return (
    <ul class="audit" aria-label="Audit">
      {lines("bad", "✗ Fault:", audit.faults)}
      {lines("", "! Note:", [
        ...audit.remarks,
        ...(audit.needsGame
          ? ["its medals count the blocks of some game; choose that game's rules to check them"]
          : []),
      ])}
      {lines("", "? Open:", audit.undecided)}
      {lines("good", "✓", audit.confirmed)}
    </ul>
  );
}

/** The optimum and the audit, as far as the search has come. */
export function Findings({ draft, onLonger }: { draft: Draft; onLonger: () => void }): JSX.Element {
  const knowledge = knowledgeOf(draft);
  const { proof, error } = knowledge;
  const [watch, setWatch] = useState(false);
  if (error)
    return (
      <p class="verdict bad" role="status">
        Not a level yet: {error}.
      </p>
    );
  const searching = !isSettled(knowledge) && knowledge.seconds < knowledge.wanted;
  return (
    <>
      <p class={`verdict ${proof?.status ?? ""}`} role="status">
        {proof ? verdictText(proof) : "Searching…"}
      </p>
      {proof && (
        <p class="soft">
          {proof.method} {searching && "Still searching…"}
        </p>
      )}
      {!isSettled(knowledge) && !searching && <button onClick={onLonger}>Search ten times as long</button>}
      {proof?.program && (
        <>
          <RunView draft={draft} program={proof.program} watch={watch} />
          <div class="row">
            <code class="answer">{proof.program}</code>
            <button
              aria-expanded={watch}
              onClick={() => {
                setWatch(!watch);
              }}
            >
              {watch ? "Hide its run" : "Watch it run"}
            </button>
          </div>
        </>
      )}
      {proof?.audit && <AuditList audit={proof.audit} />}
    </>
  );
}
