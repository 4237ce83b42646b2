/** How the canvas is looked at. None of this is in the game's files. */
import { game } from "@/state/game.svelte";
import { preference } from "@/state/preference.svelte";
import { design } from "./design.svelte";
import { each, type Axis, type Point } from "./geometry";
import { lineage, type Box } from "./tree";

/** The pixels to a millimetre at 100%. */
export const ACTUAL = 96 / 25.4;
const [LEAST, MOST] = [0.1 * ACTUAL, 16 * ACTUAL];
const MARGINS: Point = [56, 104];

export interface Guide {
  axis: Axis;
  at: number;
}

const allGuides = preference<Record<string, Guide[]>>("design.guides", {});
const allLocks = preference<Record<string, string[]>>("design.locks", {});

/** A locked element does not change, so how it is written tells it from the others. */
const lockName = (box: Box) =>
  `${box.tag?.file} ${box.tag?.attributes.id?.code ?? design.source(box, box.tag?.extent ?? box.tag?.startTag)}`;

class View {
  /** The size of the room that the card lies in, in pixels. */
  room = $state.raw<Point>([0, 0]);
  /** How far the card's centre is from the room's. */
  pan = $state.raw<Point>([0, 0]);
  /** Null fits the card into the room. */
  zoom = $state<number | null>(null);
  /** The key of the text whose words are being changed. */
  typing = $state<string | null>(null);
  /** The key of the layer that is being named. */
  naming = $state<string | null>(null);
  showsDesigns = $state(false);
  panel = $state<"layers" | "add">("layers");

  readonly showsBleed = preference("design.bleed", true);
  readonly showsRulers = preference("design.rulers", true);
  readonly snaps = preference("design.snaps", true);

  readonly card: Point = $derived([design.deck?.width ?? 1, design.deck?.height ?? 1]);
  readonly #fitting = $derived.by(() => {
    const bleed = 2 * (design.deck?.bleed ?? 0);
    const fits = each((axis) => (this.room[axis] - MARGINS[axis]) / (this.card[axis] + bleed));
    return Math.max(LEAST, Math.min(MOST, ...fits));
  });
  /** Pixels to the millimetre. Those to the inch are whole, as a picture's are. */
  readonly scale = $derived(Math.round((this.zoom ?? this.#fitting) * 25.4) / 25.4);
  /** Where the trimmed card's corner is in the room. */
  readonly corner = $derived(
    each((axis) =>
      Math.round((this.room[axis] - this.card[axis] * this.scale) / 2 + this.pan[axis]),
    ),
  );

  readonly #game = $derived(game.summary?.path ?? "");
  readonly #deck = $derived(`${this.#game} ${design.deck?.name}`);
  readonly #locks = $derived(new Set(allLocks.value[this.#game]));

  toCard = (pixel: Point) => each((axis) => (pixel[axis] - this.corner[axis]) / this.scale);

  fit = () => void ([this.zoom, this.pan] = [null, [0, 0]]);

  /** What is at that pixel stays there. */
  zoomTo(wanted: number, pixel = each((axis) => this.room[axis] / 2)) {
    const scale = Math.max(LEAST, Math.min(MOST, wanted));
    const from = each((axis) => pixel[axis] - this.room[axis] / 2);
    const pan = each((axis) => from[axis] + ((this.pan[axis] - from[axis]) * scale) / this.scale);
    this.zoom = scale;
    this.panTo(pan);
  }

  zoomIn = () => this.zoomTo(this.scale * 1.25);
  zoomOut = () => this.zoomTo(this.scale / 1.25);

  /** Some of the card always stays in sight. */
  panTo(pan: Point) {
    const most = each((axis) => (this.room[axis] + this.card[axis] * this.scale) / 2 - 60);
    this.pan = each((axis) => Math.max(-most[axis], Math.min(most[axis], pan[axis])));
  }

  get guides() {
    return allGuides.value[this.#deck] ?? [];
  }

  set guides(guides) {
    allGuides.value = { ...allGuides.value, [this.#deck]: guides };
  }

  hasLock = (box: Box) => this.#locks.size > 0 && this.#locks.has(lockName(box));
  isLocked = (box: Box) => lineage(box).some(this.hasLock);

  lock(boxes: Box[], isLocked: boolean) {
    const names = boxes.map(lockName);
    const others = [...this.#locks].filter((name) => !names.includes(name));
    allLocks.value = { ...allLocks.value, [this.#game]: isLocked ? [...others, ...names] : others };
  }
}

export const view = new View();
