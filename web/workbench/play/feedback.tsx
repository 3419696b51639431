import type { JSX } from "preact";
import type { Bounds, Played } from "../../viewer/types";
import { counted } from "../../viewer/words";

/** How far a winner is from the optimum, and no more than has been proved. */
function distanceText(size: number, bounds: Bounds | undefined): string {
  if (!bounds) return "";
  if (bounds.status === "unsolvable" || size < bounds.lowerBound)
    return "With more procedures, it beats every program that keeps to this level's own.";
  if (size === bounds.lowerBound) return "That is optimal: no shorter program wins.";
  if (bounds.status === "optimal")
    return `The optimum is ${bounds.lowerBound}: can you save ${counted(size - bounds.lowerBound, "block")}?`;
  const shorter = bounds.size !== null && bounds.size < size ? `A program of ${bounds.size} wins too. ` : "";
  return `${shorter}The optimum is not proved yet, but it is at least ${bounds.lowerBound}.`;
}

export function Feedback({
  played,
  problem,
  bounds,
}: {
  played?: Played;
  problem?: string;
  bounds?: Bounds;
}): JSX.Element {
  if (problem)
    return (
      <p class="feedback bad" role="status">
        <b>That cannot run.</b> {problem}
      </p>
    );
  if (!played || played.size === 0)
    return (
      <p class="feedback" role="status">
        Add blocks until the robot lights every light.
      </p>
    );
  if (played.outcome !== "wins")
    return (
      <p class="feedback" role="status">
        <b>Not yet.</b> The run {played.account}.
      </p>
    );
  return (
    <p class="feedback good" role="status">
      <b>✓ It wins with {counted(played.size, "block")}.</b> {distanceText(played.size, bounds)}
    </p>
  );
}
