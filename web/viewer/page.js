// Draws each level and replays the simulator's traces. It knows no rule of the game.
"use strict";

/**
 * @typedef {[routine: number, position: number, period: number, x: number, y: number, facing: number, lit: number]} Step
 * @typedef {{text: string, periods: number, steps: Step[] | null}} Program
 * @typedef {{name: string, rules: string, width: number, tiles: [number, number][], start: [number, number, number],
 *   status: string, bounds: string, proofs: [string, string][], count: number | null, programs: Program[]}} Level
 * @typedef {(x: number, y: number, facing: number, lit: Set<number>) => void} ShowState
 */

const FACINGS = ["north", "east", "south", "west"];
const BLOCKS = new Map([["F", "forward"], ["J", "jump"], ["L", "left"], ["R", "right"], ["X", "light"],
  ["1", "call P1"], ["2", "call P2"]]);

/** @type {(parent: ParentNode, selector: string) => HTMLElement} */
const pick = (parent, selector) => /** @type {HTMLElement} */ (parent.querySelector(selector));

/** @type {(count: number, noun: string) => string} */
const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** @type {(parent: Element, tag: string, text?: string, className?: string) => HTMLElement} */
function add(parent, tag, text = "", className = "") {
  return parent.appendChild(Object.assign(document.createElement(tag), {textContent: text, className}));
}

/** @type {(parent: Element, tag: string, attributes: Record<string, string | number>) => Element} */
function addShape(parent, tag, attributes) {
  const shape = document.createElementNS(parent.namespaceURI, tag);
  for (const [name, value] of Object.entries(attributes)) shape.setAttribute(name, String(value));
  return parent.appendChild(shape);
}

/** @type {(svg: Element, level: Level, quarters: number) => ShowState} */
function drawLevel(svg, level, quarters) {
  const heights = level.tiles.map(tile => tile[0]).filter(height => height >= 0);
  const floor = Math.min(...heights);
  const rise = Math.min(14, 140 / (Math.max(...heights) - floor));
  /** @type {(x: number, y: number) => number[]} */
  const viewed = (x, y) => [[x, y], [-y, x], [-x, -y], [y, -x]][quarters];
  /** @type {(u: number, v: number) => number[]} */
  const project = (u, v) => [(u - v) * 32, (u + v) * 16];
  const tiles = level.tiles.map(([height, light], index) => {
    const [u, v] = viewed(index % level.width, Math.floor(index / level.width));
    const [across, down] = project(u, v);
    const depth = (height - floor) * rise + 8;
    return {index, height, light, depth, order: u + v, across, top: down - depth};
  });
  const solid = tiles.filter(tile => tile.height >= 0).sort((a, b) => a.order - b.order);

  svg.replaceChildren();
  /** @type {Map<number, Element>} */
  const lights = new Map();
  for (const {index, light, depth, across, top} of solid) {
    const group = addShape(svg, "g", {transform: `translate(${across} ${top})`, class: light ? "light" : ""});
    addShape(group, "path", {class: "left", d: `M-32 0L0 16v${depth}l-32-16z`});
    addShape(group, "path", {class: "right", d: `M32 0L0 16v${depth}l32-16z`});
    addShape(group, "path", {class: "top", d: "M0-16L32 0 0 16-32 0z"});
    if (!light) continue;
    addShape(group, "ellipse", {class: "ring", rx: 12, ry: 6});
    addShape(group, "path", {class: "star", d: "M0-10L4-3 19 0 4 3 0 10-4 3-19 0-4-3z"});
    lights.set(index, group);
  }
  const left = Math.min(...solid.map(tile => tile.across)) - 36;
  const top = Math.min(...solid.map(tile => tile.top)) - 44;
  const right = Math.max(...solid.map(tile => tile.across)) + 36;
  const bottom = Math.max(...solid.map(tile => tile.top + tile.depth)) + 20;
  svg.setAttribute("viewBox", `${left} ${top} ${right - left} ${bottom - top}`);

  // In front of all tiles, so that a wall never hides it.
  const robot = addShape(svg, "g", {class: "robot"});
  const arrow = addShape(robot, "polygon", {class: "arrow"});
  addShape(robot, "rect", {x: -6, y: -20, width: 12, height: 18, rx: 4});
  addShape(robot, "circle", {cy: -27, r: 8});
  return (x, y, facing, lit) => {
    const tile = tiles[y * level.width + x];
    const [u, v] = viewed([0, 1, 0, -1][facing], [-1, 0, 1, 0][facing]);
    const corners = [[0, 0.07], [0.45, 0.07], [0.45, 0.22], [0.85, 0], [0.45, -0.22], [0.45, -0.07], [0, -0.07]];
    arrow.setAttribute("points", corners.map(([on, side]) => project(u * on - v * side, v * on + u * side)).join(" "));
    robot.setAttribute("transform", `translate(${tile.across} ${tile.top})`);
    lights.forEach((group, index) => group.classList.toggle("lit", lit.has(index)));
    svg.setAttribute("aria-label", `The map. The robot is at column ${x}, row ${y}, facing ${FACINGS[facing]}. ` +
      `${lit.size} of ${counted(lights.size, "light")} lit.`);
  };
}

/** @type {(parent: Element, program: Program) => HTMLElement[][]} */
function drawProgram(parent, program) {
  parent.replaceChildren();
  return program.text.split("/").map((blocks, routine) => {
    const row = add(parent, "div", "", "routine");
    if (blocks) add(row, "b", routine === 0 ? "MAIN" : `P${routine}`);
    return [...blocks].map(block => Object.assign(add(row, "span", block, "block"), {title: BLOCKS.get(block)}));
  });
}

/** @type {(section: HTMLElement, level: Level) => void} */
function animate(section, level) {
  const slider = /** @type {HTMLInputElement} */ (pick(section, "input"));
  const chooser = /** @type {HTMLSelectElement} */ (pick(section, "select"));
  const status = pick(section, ".status");
  const lightCount = level.tiles.filter(tile => tile[1]).length;
  let view = 0;
  let showState = drawLevel(pick(section, "svg"), level, view);
  /** @type {Step[]} */
  let steps = [];
  /** @type {HTMLElement[][]} */
  let blocks = [];
  let periods = 0;
  let done = 0;
  let timer = 0;

  /** @type {(count: number) => void} */
  function goTo(count) {
    done = Math.max(0, Math.min(count, steps.length));
    /** @type {Set<number>} */
    const lit = new Set();
    for (const [, , , x, y, , on] of steps.slice(0, done)) lit[on ? "add" : "delete"](y * level.width + x);
    const [routine, position, period, x, y, facing] = done > 0 ? steps[done - 1] : [-1, -1, 0, ...level.start];
    showState(x, y, facing, lit);
    blocks.flat().forEach(block => block.removeAttribute("aria-current"));
    if (done > 0) blocks[routine][position].setAttribute("aria-current", "step");
    slider.value = String(periods > 0 ? period : done);
    const when = period > 0 ? `Period ${period} of ${periods}, step` : "Step";
    status.textContent = steps.length === 0 ? "This run is not stored in the page; lightproof run --trace shows it." :
      `${when} ${done} of ${steps.length}. ${lit.size} of ${counted(lightCount, "light")} lit.` +
      (done === steps.length ? " Won." : "");
  }

  /** @type {(playing: boolean) => void} */
  function setPlaying(playing) {
    window.clearInterval(timer);
    timer = !playing ? 0 : window.setInterval(() => {
      goTo(done + 1);
      if (done === steps.length) setPlaying(false);
    }, Math.max(50, Math.min(400, 30000 / steps.length)));
    pick(section, ".play").textContent = playing ? "Pause" : "Play";
    status.setAttribute("aria-live", playing ? "off" : "polite");
  }

  function choose() {
    const program = level.programs[chooser.selectedIndex];
    steps = program.steps || [];
    periods = program.periods;
    blocks = drawProgram(pick(section, ".routines"), program);
    slider.max = String(periods || steps.length);
    pick(section, ".scale").textContent = periods > 0 ? "End of period" : "Step";
    goTo(0);
  }

  /** @type {(selector: string, event: string, action: () => void) => void} */
  const pauseAnd = (selector, event, action) => pick(section, selector).addEventListener(event, () => {
    setPlaying(false);
    action();
  });
  pauseAnd(".step", "click", () => goTo(done + 1));
  pauseAnd(".back", "click", () => goTo(done - 1));
  pauseAnd(".reset", "click", () => goTo(0));
  pauseAnd("select", "change", choose);
  pauseAnd("input", "input", () => {
    const value = Number(slider.value);
    goTo(periods > 0 ? steps.filter(step => step[2] <= value).length : value);
  });
  pick(section, ".play").addEventListener("click", () => {
    if (done === steps.length) goTo(0);
    setPlaying(timer === 0);
  });
  pick(section, ".turn").addEventListener("click", () => {
    view = (view + 1) % 4;
    showState = drawLevel(pick(section, "svg"), level, view);
    goTo(done);
  });

  for (const program of level.programs) {
    add(chooser, "option", program.text + (program.periods > 0 ? `, ${counted(program.periods, "period")}` : ""));
  }
  pick(section, ".player").hidden = level.programs.length === 0;
  if (level.programs.length > 0) choose();
  else goTo(0);
}

/** @type {(level: Level) => string} */
function describeChoice(level) {
  if (level.status !== "optimal") return "The best program found";
  if (level.count === null) return "One optimal program (the others were not listed in time)";
  const shown = level.count > level.programs.length ? `, of which ${level.programs.length} are listed` : "";
  return counted(level.count, "optimal program") + shown;
}

/** @type {(level: Level, index: number) => void} */
function addLevel(level, index) {
  const template = /** @type {HTMLTemplateElement} */ (pick(document, "#level"));
  const section = pick(document.importNode(template.content, true), "section");
  section.id = `level-${index}`;
  const bounds = level.bounds.replace("..", " to ").replace(">=", "at least ");
  const verdict = level.status === "optimal" ? `${counted(Number(bounds), "block")}, proved optimal` :
    level.status === "unsolvable" ? "unsolvable" : `${bounds} blocks, optimum not proved`;
  pick(section, "h2").textContent = `${level.name}: ${verdict}`;
  pick(section, ".rules").textContent = `Rules: ${level.rules}`;
  pick(section, ".count").textContent = describeChoice(level);
  for (const [statement, method] of level.proofs) {
    add(pick(section, "dl"), "dt", statement);
    add(pick(section, "dl"), "dd", method);
  }
  pick(document, "#levels").append(section);
  add(pick(document, "#contents"), "a", level.name).setAttribute("href", `#${section.id}`);
  animate(section, level);
}

/** @type {{levels: Level[], leftOut: string[]}} */
const {levels, leftOut} = JSON.parse(pick(document, "#data").textContent || "");
const optimal = levels.filter(level => level.status === "optimal");
const total = optimal.reduce((sum, level) => sum + Number(level.bounds), 0);
pick(document, "#summary").textContent =
  `${optimal.length} of ${counted(levels.length, "level")} proved optimal, with ${counted(total, "block")} in all.`;
pick(document, "#contents").style.display = levels.length > 1 ? "" : "none";
pick(document, "#left-out").hidden = leftOut.length === 0;
leftOut.forEach(reason => add(pick(document, "#left-out ul"), "li", reason));
levels.forEach(addLevel);
