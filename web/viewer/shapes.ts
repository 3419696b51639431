// Tiles and the robot. Each kind differs in shape, and not only in colour.
import { svg } from "./dom";
import { type Projection, TILE } from "./projection";

const STAR = "M0-17 4.6-6.3 16.2-5.3 7.4 2.4 10 13.8 0 7.8-10 13.8-7.4 2.4-16.2-5.3-4.6-6.3z";

/** Lies flat on the tile. */
export function markShape(view: Projection, mark: string, lit: boolean): SVGElement {
  const flat = svg("g", { class: "mark", transform: view.angle.above ? "" : "scale(1 .55)" });
  if (mark === "*")
    flat.append(lit ? svg("path", { class: "star", d: STAR }) : svg("circle", { class: "ring", r: 12 }));
  if (mark === "^") flat.append(svg("path", { class: "chevrons", d: "M-10-4 0-14 10-4M-10 4 0 14 10 4" }));
  return flat;
}

/** Around the middle of its top. */
export function tileShapes(view: Projection, height: number, mark: string, lit: boolean): SVGElement[] {
  const half = TILE / 2 - 1.5;
  const face = view.angle.above ? `M${-half} ${-half}H${half}V${half}H${-half}z` : "M0-16 32 0 0 16-32 0z";
  if (height < 0) return [svg("path", { class: "hole", d: face })];
  const tall = view.tall(height);
  const top = svg("path", { class: `top shade-${Math.min(height, 5)}`, d: face });
  if (view.angle.above)
    return [top, markShape(view, mark, lit), svg("text", { x: -half + 3, y: -half + 13 }, String(height))];
  const left = svg("path", { class: "side-left", d: `M-32 0 0 16v${tall}l-32-16z` });
  const right = svg("path", { class: "side-right", d: `M32 0 0 16v${tall}l32-16z` });
  return [left, right, top, markShape(view, mark, lit)];
}

export function robotShapes(view: Projection, facing: number): SVGElement[] {
  const [right, down] = [
    [0, -1],
    [1, 0],
    [0, 1],
    [-1, 0],
  ][facing];
  const corners = view.angle.above
    ? [
        [0.18, 0.24],
        [0.54, 0],
        [0.18, -0.24],
      ]
    : [
        [0.24, 0.27],
        [0.72, 0],
        [0.24, -0.27],
      ];
  const points = corners.map(([on, side]) => view.offset(right * on - down * side, down * on + right * side));
  const arrow = svg("polygon", { class: "arrow", points: points.join(" ") });
  const [x, y] = view.offset(right, down);
  if (view.angle.above) {
    const eyes = [-5, 5].map((side) =>
      svg("circle", { class: "eye", cx: right * 4 - down * side, cy: down * 4 + right * side, r: 2.6 }),
    );
    return [arrow, svg("rect", { x: -12, y: -12, width: 24, height: 24, rx: 8 }), ...eyes];
  }
  const eyes = (y > 0 ? [-4, 4] : []).map((side) =>
    svg("circle", { class: "eye", cx: Math.sign(x) * 3 + side, cy: -30, r: 2.3 }),
  );
  return [
    arrow,
    svg("path", { d: "M-4 0v-8M4 0v-8M0-38v-6" }),
    svg("circle", { class: "arrow", cy: -46, r: 3 }),
    svg("rect", { x: -8, y: -22, width: 16, height: 16, rx: 5 }),
    svg("rect", { x: -11, y: -38, width: 22, height: 16, rx: 6 }),
    ...eyes,
  ];
}
