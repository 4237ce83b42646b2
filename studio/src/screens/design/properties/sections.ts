/** Which attributes the selected elements share, in which section, and which show unasked. */
import type { AttributeKind, ElementKind } from "@/protocol";
import type { Box } from "../tree";
import { ORDER, SECTIONS, wordingOf } from "./labels";

export interface Entry {
  name: string;
  kind: AttributeKind;
  isUsual: boolean;
}

const ALWAYS =
  "src name value card side fit focus zoom d sides star tile-width tile-height fill gap justify";
const OF_TEXT = "font weight size min-size color align valign";
const OF_CARD = ["Fill", "Text", "Layout", "Border", "Effects"];
const NEEDS: Record<string, string> = {
  "stroke-width": "stroke",
  "mask-fit": "mask",
  "mask-invert": "mask",
  ends: "band",
  band: "arc",
};

const has = (box: Box, name: string) => !!box.tag?.attributes[name];

function isUsual(name: string, box: Box): boolean {
  const isAmong = (names: string) => names.split(" ").includes(name);
  if (name === "id") return false;
  if (has(box, name) || has(box, NEEDS[name] ?? "")) return true;
  if (box.name === "card") return isAmong("fill padding font color");
  if (box.state === "inline") return isAmong("name color weight style size");
  if (name === "x") return !box.flow && !has(box, "right");
  if (name === "y") return !box.flow && !has(box, "bottom");
  if (name === "grow") return !!box.flow;
  if (name === "fill" && box.holds === "nothing") return box.name === "qr";
  if (isAmong("color")) return box.holds === "text" || ["icon", "qr"].includes(box.name);
  if (isAmong("align padding") && box.linesUp) return true;
  if (isAmong("stroke")) return box.holds !== "text" && box.name !== "icon";
  if (isAmong("radius")) return box.name === "box" || box.name === "image";
  return (
    isAmong(`${ALWAYS} width height rotate opacity`) || (box.holds === "text" && isAmong(OF_TEXT))
  );
}

function sectionOf(name: string, box: Box): string {
  if (name === "align" && box.linesUp) return "Layout";
  if (["color", "outline"].includes(name) && box.holds === "nothing") return "Content";
  if (name === "view-box" && box.holds !== "text") return "Content";
  return wordingOf(name).section;
}

const PLAINER: Record<string, string> = { paint: "color", position: "length" };

/** What all of these kinds accept, if anything. */
function shared([first, ...others]: (AttributeKind | undefined)[]): AttributeKind | undefined {
  return others.reduce((one, other) => {
    if (!one || !other) return undefined;
    const choices = one.choices.filter((choice) => other.choices.includes(choice));
    const kind = [one.kind, PLAINER[one.kind]].find(
      (each) => each === other.kind || (each && each === PLAINER[other.kind]),
    );
    return kind ? { ...one, kind, choices } : undefined;
  }, first);
}

export function sectionsOf(boxes: Box[], table: Record<string, ElementKind>) {
  const [first] = boxes;
  if (!first) return [];
  const place = (name: string) => ORDER.indexOf(name) >>> 0;
  const names = Object.keys(table[first.name]?.attributes ?? {});
  const entries = names
    .sort((one, other) => place(one) - place(other))
    .flatMap((name): Entry[] => {
      const kind = shared(boxes.map((box) => table[box.name]?.attributes[name]));
      if (!kind || (!kind.countsInText && boxes.some((box) => box.state === "inline"))) return [];
      return [{ name, kind, isUsual: boxes.some((box) => isUsual(name, box)) }];
    });
  const grouped = Map.groupBy(entries, ({ name }) => sectionOf(name, first));
  const sections = SECTIONS.map((title) => ({ title, entries: grouped.get(title) ?? [] }));
  const rank = ({ title }: { title: string }) => OF_CARD.indexOf(title) >>> 0;
  return first.name === "card" ? sections.sort((one, other) => rank(one) - rank(other)) : sections;
}
