// The report: each level with its bounds, and its optimal programs to play.
import { drawRoutines, markRunning } from "../viewer/blocks";
import { html } from "../viewer/dom";
import { help } from "../viewer/help";
import { Player } from "../viewer/player";
import type { Bounds, Played, Scene } from "../viewer/types";
import { counted, verdictText } from "../viewer/words";
import "./report.css";

interface Level {
  name: string;
  rules: string;
  map: Scene;
  bounds: Bounds;
  proofs: [statement: string, method: string][];
  /** Of all optimal programs, if they were listed in time. */
  count: number | null;
  programs: Played[];
}

const Z3 = ["Z3", "A general logic solver. It proves the same bound a second time, by other means than the search."];

function choiceText({ bounds, count, programs }: Level): string {
  if (bounds.status !== "optimal") return "The best program found";
  if (count === null) return "One optimal program (the others were not listed in time)";
  return (
    counted(count, "optimal program") + (count > programs.length ? `, of which ${programs.length} are listed` : "")
  );
}

function summaryText(levels: Level[]): string {
  const having = (status: Bounds["status"]): Level[] => levels.filter(({ bounds }) => bounds.status === status);
  const total = having("optimal").reduce((sum, { bounds }) => sum + bounds.lowerBound, 0);
  const parts: [Level[], string][] = [
    [having("optimal"), `with a proved optimum (${counted(total, "block")} in all)`],
    [having("unsolvable"), "proved unsolvable"],
    [having("bounded"), "still open"],
  ];
  const told = parts.filter(([some]) => some.length > 0).map(([some, what]) => `${some.length} ${what}`);
  return `${counted(levels.length, "level")}: ${told.join(", ")}.`;
}

function section(level: Level, index: number): HTMLElement {
  const routines = html("div");
  const player = new Player((running) => {
    markRunning(routines, running);
  });
  const options = level.programs.map(({ text, periods }) =>
    html("option", {}, text + (periods > 0 ? `, ${counted(periods, "period")}` : "")),
  );
  // Otherwise the browser would put an old choice back, without a word, when the reader returns to the page.
  const chooser = html("select", { autocomplete: "off" }, ...options);
  const choose = (): void => {
    const played = level.programs.at(chooser.selectedIndex);
    drawRoutines(routines, played?.routines ?? []);
    player.load(level.map, played);
  };
  chooser.addEventListener("change", choose);
  choose();
  const proofs = level.proofs.flatMap(([statement, method]) => [html("dt", {}, statement), html("dd", {}, method)]);
  const choice = options.length > 0 ? [html("label", {}, choiceText(level), chooser)] : [];
  return html(
    "section",
    { class: "card", id: `level-${index}` },
    html("h2", {}, html("bdi", {}, level.name), `: ${verdictText(level.bounds)}`),
    html("p", { class: "soft" }, level.rules),
    html(
      "div",
      { class: "columns" },
      player.element,
      html("div", { class: "side" }, routines, ...choice, html("dl", {}, ...proofs)),
    ),
  );
}

function contents(levels: Level[]): HTMLElement {
  const seen = new Map<string, number>();
  const links = levels.map(({ name }, index) => {
    const copy = (seen.get(name) ?? 0) + 1;
    seen.set(name, copy);
    return html("a", { href: `#level-${index}` }, html("bdi", {}, name), copy > 1 ? ` (${copy})` : "");
  });
  return html("nav", { "aria-label": "Levels" }, ...links);
}

const { levels, leftOut } = JSON.parse(document.getElementById("data")?.textContent ?? "") as {
  levels: Level[];
  leftOut: string[];
};
const header = html(
  "header",
  {},
  html("h1", {}, "Shortest Lightbot programs"),
  html("p", { id: "summary" }, summaryText(levels)),
);
if (leftOut.length > 0) {
  header.append(
    html(
      "div",
      { class: "card left-out" },
      html("strong", {}, "This page is not complete. It leaves out:"),
      html("ul", {}, ...leftOut.map((reason) => html("li", {}, reason))),
    ),
  );
}
if (levels.length > 1) header.append(contents(levels));
header.append(help(Z3));
const footer = html(
  "footer",
  { class: "soft" },
  "Each bound holds under the rules shown with it. ",
  html("code", {}, "lightproof certify"),
  " writes a certificate for each, and ",
  html("code", {}, "lightproof-check"),
  " replays it.",
);
document.body.append(header, ...levels.map(section), footer);
