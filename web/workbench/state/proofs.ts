// Keeps a search going for the levels that are open: a quick one for each, a long one for the level in view, and
// then a few seconds more for each of the rest.
import { useReducer } from "preact/hooks";
import { Engine, messageOf } from "../engine/engine";
import type { Draft, Proof } from "../engine/requests";

export interface Knowledge {
  proof?: Proof;
  /** Why it is not a level. */
  error?: string;
  /** Of the longest search that has ended. */
  seconds: number;
  /** Of the one that is wanted. */
  wanted: number;
}

const QUICK_SECONDS = 0.25;
const BACKGROUND_SECONDS = 5;
const FIRST_LONG_SECONDS = 60;

const solver = new Engine();
// Drafts are never changed, so what is known of one stays true, and is there again after an undo.
const known = new WeakMap<Draft, Knowledge>();
let running: { draft: Draft; seconds: number } | undefined;

export function knowledgeOf(draft: Draft): Knowledge {
  const knowledge = known.get(draft) ?? { seconds: 0, wanted: FIRST_LONG_SECONDS };
  known.set(draft, knowledge);
  return knowledge;
}

export function isSettled({ proof, error }: Knowledge): boolean {
  return error !== undefined || (proof?.status !== "bounded" && proof?.audit?.undecided.length === 0);
}

/** A second search starts from the smallest size again, but the bounds only ever tighten. */
function stronger(old: Proof | undefined, news: Proof): Proof {
  if (!old || (news.status !== "bounded" && (news.audit ?? !old.audit))) return news;
  const lower = news.lowerBound > old.lowerBound ? news : old;
  const upper = (news.size ?? Infinity) < (old.size ?? Infinity) ? news : old;
  const status = old.status === "bounded" && upper.size === lower.lowerBound ? "optimal" : old.status;
  return { ...lower, status, program: upper.program, size: upper.size, audit: news.audit ?? old.audit };
}

function nextSearch(drafts: Draft[], current: Draft | undefined): typeof running {
  const unseen = drafts.filter((draft) => knowledgeOf(draft).seconds === 0);
  if (unseen.some((draft) => draft !== current))
    return { draft: current && unseen.includes(current) ? current : unseen[0], seconds: QUICK_SECONDS };
  const needs = (draft: Draft, seconds: number): boolean =>
    !isSettled(knowledgeOf(draft)) && knowledgeOf(draft).seconds < seconds;
  if (current && needs(current, knowledgeOf(current).wanted))
    return { draft: current, seconds: knowledgeOf(current).wanted };
  const open = drafts.find((draft) => needs(draft, BACKGROUND_SECONDS));
  return open && { draft: open, seconds: BACKGROUND_SECONDS };
}

async function search(draft: Draft, seconds: number, changed: () => void): Promise<void> {
  const knowledge = knowledgeOf(draft);
  const learn = (news: Proof): void => {
    knowledge.proof = stronger(knowledge.proof, news);
    changed();
  };
  try {
    learn(await solver.ask("examine", { level: draft, seconds }, { onNews: learn }));
  } catch (error) {
    if (!knowledge.proof) knowledge.error = messageOf(error);
  }
  knowledge.seconds = seconds;
  running = undefined;
  changed();
}

/** Draws the caller again as bounds move. Returns a function that gives the level in view ten times as long. */
export function useProofs(drafts: Draft[], current: Draft | undefined): () => void {
  const [, redraw] = useReducer<number, undefined>((count) => count + 1, 0);
  const changed = (): void => {
    redraw(undefined);
  };
  // Queued at once, where an effect would wait for the next frame before each level.
  queueMicrotask(() => {
    const next = nextSearch(drafts, current);
    if (next?.draft === running?.draft && next?.seconds === running?.seconds) return;
    solver.cancel();
    running = next;
    if (next) void search(next.draft, next.seconds, changed);
  });
  return () => {
    if (current) knowledgeOf(current).wanted *= 10;
    changed();
  };
}
