// A map with the buttons that turn and zoom it.
import { button, html } from "./dom";
import { type Moment, Picture } from "./picture";
import { type Angle, Projection, TILE } from "./projection";
import type { Scene } from "./types";
import { counted, FACINGS } from "./words";

const SMALLEST_TILE = 26; // pixels, at which the robot is still easy to see
const LARGEST_SCALE = 1.9;

export function firstMoment(scene: Scene): Moment {
  return { pose: scene.start, lit: new Set(), heights: scene.heights };
}

export class MapView {
  readonly frame = html("div", { class: "map", tabindex: 0, role: "img" });
  readonly element: HTMLElement;
  private readonly angleButton = button("", () => {
    this.look({ ...this.angle, above: !this.angle.above });
  });
  private readonly turnButton = button("Turn", () => {
    this.look({ ...this.angle, quarters: (this.angle.quarters + 1) % 4 });
  });
  private angle: Angle = { above: false, quarters: 0 };
  /** Undefined until the reader zooms. */
  private scale?: number;
  private picture?: Picture;
  private moment?: Moment;

  constructor() {
    const tools = html(
      "div",
      { class: "map-tools" },
      this.angleButton,
      this.turnButton,
      button(
        "−",
        () => {
          this.zoom(Math.max(this.fittingScale(), this.shownScale() / 1.4));
        },
        { "aria-label": "Zoom out" },
      ),
      button(
        "+",
        () => {
          this.zoom(Math.min(4, this.shownScale() * 1.4));
        },
        { "aria-label": "Zoom in" },
      ),
      button(
        "Fit",
        () => {
          this.zoom(this.fittingScale());
        },
        { "aria-label": "Fit the whole map" },
      ),
    );
    this.element = html("figure", { class: "map-view" }, this.frame, tools);
    new ResizeObserver(() => {
      this.zoom(this.scale);
    }).observe(this.frame);
  }

  /** From above if that is asked for, or if a wall would hide a light. */
  open(scene: Scene, above = false): void {
    const corner = new Projection(scene, { above: false, quarters: 0 });
    const hidesOne = [...scene.marks.matchAll(/\*/g)].some(({ index }) => corner.hides(index, scene.heights));
    this.angle = { above: above || hidesOne, quarters: 0 };
    this.scale = undefined;
    this.redraw(scene, firstMoment(scene));
    this.reveal(this.picture?.robot);
  }

  /** Keeps the angle and the zoom. */
  redraw(scene: Scene, moment: Moment): void {
    const { scrollLeft, scrollTop } = this.frame;
    const view = new Projection(scene, this.angle);
    if (!this.picture?.adopt(view)) {
      this.picture = new Picture(view);
      this.frame.replaceChildren(this.picture.element);
    }
    this.angleButton.textContent = this.angle.above ? "In 3D" : "From above";
    this.turnButton.disabled = this.angle.above;
    this.resize();
    this.frame.scrollTo(scrollLeft, scrollTop);
    this.draw(moment, 0);
  }

  show(moment: Moment, milliseconds = 0): void {
    this.draw(moment, milliseconds);
    this.reveal(this.picture?.tile(moment.pose >> 2));
  }

  tile(tile: number): SVGElement | undefined {
    return this.picture?.tile(tile);
  }

  outline(tile: number): void {
    this.frame.querySelector(".outlined")?.classList.remove("outlined");
    this.tile(tile)?.classList.add("outlined");
  }

  /** Scrolls the map, and never the page. */
  reveal(part: Element | undefined): void {
    if (!part) return;
    const frame = this.frame.getBoundingClientRect();
    const { left, right, top, width } = part.getBoundingClientRect();
    const outside =
      left < frame.left + width ||
      right > frame.right - width ||
      top < frame.top + width ||
      top > frame.bottom - 2 * width;
    if (outside) this.frame.scrollBy(left - frame.left - frame.width / 2, top - frame.top - frame.height / 2);
  }

  private draw(moment: Moment, milliseconds: number): void {
    if (!this.picture) return;
    const { width, marks } = this.picture.view.scene;
    const tile = moment.pose >> 2;
    this.moment = moment;
    this.picture.show(moment, milliseconds);
    this.frame.setAttribute(
      "aria-label",
      `The map. The robot is at column ${tile % width}, row ${Math.floor(tile / width)}, facing ${FACINGS[moment.pose & 3]}. ` +
        `${moment.lit.size} of ${counted(marks.split("*").length - 1, "light")} lit.`,
    );
  }

  private look(angle: Angle): void {
    this.angle = angle;
    if (this.picture && this.moment) this.redraw(this.picture.view.scene, this.moment);
    this.reveal(this.picture?.robot);
  }

  private fittingScale(): number {
    const [, , width, height] = this.picture?.view.box() ?? [0, 0, 1, 1];
    return Math.min(LARGEST_SCALE, (this.frame.offsetWidth - 16) / width, (this.frame.offsetHeight - 16) / height);
  }

  private shownScale(): number {
    return this.scale ?? Math.max(this.fittingScale(), SMALLEST_TILE / TILE);
  }

  private resize(): void {
    if (!this.picture) return;
    const [, , width, height] = this.picture.view.box();
    Object.assign(this.picture.element.style, {
      width: `${width * this.shownScale()}px`,
      height: `${height * this.shownScale()}px`,
    });
  }

  private zoom(scale: number | undefined): void {
    this.scale = scale;
    this.resize();
    this.reveal(this.picture?.robot);
  }
}
