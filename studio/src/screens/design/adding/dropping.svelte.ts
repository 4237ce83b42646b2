/** Things dragged onto the card, from the palette or from the desktop. */
import type { Sample } from "@/protocol";
import type { Pointer } from "../canvas/pointer.svelte";
import { design } from "../design.svelte";
import type { Point } from "../geometry";
import type { Box } from "../tree";
import { addFile, addIcon, placePicture, addSample, fieldIn, replaces, useFont } from "./adding";

export type Offer =
  { kind: "sample"; sample: Sample } | { kind: "image" | "icon" | "font"; name: string };

/** It goes on to the whole game. */
const SPREADSHEET = /spreadsheet|excel|^text\/|json|yaml/;

/** A browser tells what is being dragged only once it is dropped. */
let dragged: Offer | null = null;

export function startDrag(event: DragEvent, offer: Offer) {
  dragged = offer;
  event.dataTransfer?.setData("application/x-cardgen", offer.kind);
  addEventListener("dragend", () => (dragged = null), { once: true });
}

export function take(offer: Offer, point?: Point, hit?: Box) {
  if (offer.kind === "sample") return addSample(offer.sample, point);
  if (offer.kind === "font") return useFont(offer.name, hit ?? (point && design.root));
  return (offer.kind === "icon" ? addIcon : placePicture)(offer.name, point, hit);
}

export class Dropping {
  /** What a drop would do. */
  label = $state("");

  constructor(private readonly pointer: Pointer) {}

  over = (event: DragEvent) => {
    const file = [...(event.dataTransfer?.items ?? [])].find((item) => item.kind === "file");
    const kind = dragged?.kind ?? (file && (file.type.startsWith("image/") ? "image" : "font"));
    if (!kind || !design.root || SPREADSHEET.test(file?.type ?? "")) return;
    event.preventDefault();
    const hit = this.#hit(event);
    const target =
      kind === "font" ? (hit?.holds === "text" ? hit : undefined) : replaces(hit, kind);
    const field = target && kind !== "font" && fieldIn(target, kind === "icon" ? "name" : "src");
    design.hovered = target?.key ?? null;
    if (kind === "font")
      this.label = `Use this font for ${target ? "this text" : "the whole side"}`;
    else if (!target) this.label = "Drop to add it to every card of the deck";
    else
      this.label = `${field ? `Make it this card’s ${field.label}` : "Replace this one"}, or hold Alt to add it`;
  };

  leave = () => void ([this.label, design.hovered] = ["", null]);

  drop = async (event: DragEvent) => {
    if (!this.label) return;
    event.preventDefault();
    this.leave();
    const [[x, y], hit] = [this.pointer.pointOf(event), this.#hit(event)];
    (event.currentTarget as HTMLElement).focus();
    if (dragged) return void (await take(dragged, [x, y], hit));
    for (const [index, file] of [...(event.dataTransfer?.files ?? [])].entries())
      await addFile(file, [x + 3 * index, y + 3 * index], index ? undefined : (hit ?? design.root));
  };

  #hit = (event: DragEvent) => (event.altKey ? undefined : this.pointer.hit(event));
}
