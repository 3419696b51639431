// Replays the simulator's steps on a map. It knows no rule of the game.
import { button, html } from "./dom";
import { firstMoment, MapView } from "./map_view";
import type { Moment } from "./picture";
import type { Played, Scene } from "./types";
import { counted } from "./words";

const SPEEDS: [name: string, stepsASecond: number][] = [
  ["Slow", 1],
  ["Normal", 3],
  ["Fast", 12],
  ["Very fast", 200],
];
const ENDINGS = { wins: "Won!", ends: "The program has ended.", loops: "From here it only repeats itself." };

function momentAfter(scene: Scene, { poses, presses }: Played["steps"], done: number): Moment {
  const moment = {
    pose: done > 0 ? poses[done - 1] : scene.start,
    lit: new Set<number>(),
    heights: [...scene.heights],
  };
  for (const [step, lit, height] of presses) {
    if (step >= done) break;
    moment.lit[lit ? "add" : "delete"](poses[step] >> 2);
    moment.heights[poses[step] >> 2] = height;
  }
  return moment;
}

export class Player {
  private readonly map = new MapView();
  private readonly playButton = button(
    "Play",
    () => {
      this.play(this.timer === 0);
    },
    { class: "primary" },
  );
  private readonly slider = html("input", { type: "range", min: 0, "aria-label": "Step", autocomplete: "off" });
  private readonly speed = html(
    "select",
    { "aria-label": "Speed", autocomplete: "off" },
    ...SPEEDS.map(([name]) => html("option", {}, name)),
  );
  private readonly status = html("p", { class: "status", role: "status" });
  private readonly controls = html(
    "fieldset",
    { class: "controls" },
    this.playButton,
    button("Back", () => {
      this.stopAt(this.done - 1);
    }),
    button("Step", () => {
      this.stopAt(this.done + 1);
    }),
    button("Reset", () => {
      this.stopAt(0);
    }),
    this.speed,
    this.slider,
  );
  readonly element = html("div", { class: "player" }, this.map.element, this.controls, this.status);
  private scene?: Scene;
  private played?: Played;
  private done = 0;
  private timer = 0;

  /** `onBlock` learns which block was carried out last, or -1. */
  constructor(private readonly onBlock: (block: number) => void) {
    this.speed.selectedIndex = 1;
    this.speed.addEventListener("change", () => {
      this.play(this.timer !== 0);
    });
    this.slider.addEventListener("input", () => {
      this.stopAt(this.slider.valueAsNumber);
    });
  }

  load(scene: Scene, played: Played | undefined): void {
    if (scene !== this.scene) this.map.open(scene);
    this.scene = scene;
    this.played = played;
    this.controls.disabled = this.length() === 0;
    this.slider.max = String(this.length());
    this.stopAt(0);
  }

  play(playing: boolean): void {
    const stepsASecond = SPEEDS[this.speed.selectedIndex][1];
    const interval = Math.max(40, 1000 / stepsASecond);
    if (playing && this.done === this.length()) this.goTo(0);
    clearInterval(this.timer);
    this.timer = !playing
      ? 0
      : window.setInterval(() => {
          this.goTo(this.done + Math.round((stepsASecond * interval) / 1000), interval > 40 ? interval * 0.6 : 0);
          if (this.done === this.length()) this.play(false);
        }, interval);
    this.playButton.textContent = playing ? "Pause" : "Play";
    this.status.setAttribute("aria-live", playing ? "off" : "polite");
  }

  private length(): number {
    return this.played?.steps.poses.length ?? 0;
  }

  private stopAt(step: number): void {
    this.play(false);
    this.goTo(step);
  }

  private goTo(step: number, milliseconds = 0): void {
    const { scene, played } = this;
    if (!scene) return;
    this.done = Math.max(0, Math.min(step, this.length()));
    const moment = played ? momentAfter(scene, played.steps, this.done) : firstMoment(scene);
    this.map.show(moment, milliseconds);
    this.slider.value = String(this.done);
    const lights = `${moment.lit.size} of ${counted(scene.marks.split("*").length - 1, "light")} lit.`;
    this.status.textContent = played ? [this.when(played), lights, this.remark(played)].join(" ").trim() : lights;
    this.onBlock(played && this.done > 0 ? played.steps.blocks[this.done - 1] : -1);
  }

  private when({ steps, periods }: Played): string {
    const period = steps.periodStarts.filter((start) => start < this.done).length;
    return `Step ${this.done} of ${this.length()}${period > 0 ? `, in period ${period} of ${periods}` : ""}.`;
  }

  private remark({ steps, whole, outcome }: Played): string {
    if (this.done === this.length()) return whole ? ENDINGS[outcome] : "The run goes on, but no more of it is shown.";
    return steps.blocked.includes(this.done - 1) ? "The robot could not go that way." : "";
  }
}
