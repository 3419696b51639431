import { html } from "./dom";

const TERMS = [
  [
    "The map",
    "A ring is a dark light and a star a lit one. Two chevrons mark an elevator. The arrow shows where the robot faces. From above, the numbers are heights; in 3D, a faint robot or light is behind a wall.",
  ],
  [
    "The blocks",
    "Forward (F) steps onto a tile of the same height. Jump (J) goes one up, or down. Left (L) and Right (R) turn. Light (X) switches the light underfoot, or moves an elevator. A move that cannot be made does nothing.",
  ],
  [
    "Procedures and repeats",
    "MAIN runs first. Do P1 (1) carries out the blocks of procedure P1, and so on. In text, slashes part MAIN from P1 and P2, as in 1/FX1. A repeat, as in 5(FX), does the blocks inside it that many times.",
  ],
  [
    "Period",
    "A procedure that calls itself goes round for ever. Each time round is a period. The run is won the moment that all lights are on.",
  ],
  [
    "Optimal",
    "No program with fewer blocks wins, and that has been proved by trying them all. Until it has, only bounds are given.",
  ],
];

export function help(...more: string[][]): HTMLElement {
  const terms = [...TERMS, ...more].flatMap(([term, meaning]) => [html("dt", {}, term), html("dd", {}, meaning)]);
  return html(
    "details",
    { class: "help" },
    html("summary", {}, "What the pictures and words mean"),
    html("dl", {}, ...terms),
  );
}
