/** What elements are called on the screen. */
import Circle from "@lucide/svelte/icons/circle";
import Columns from "@lucide/svelte/icons/columns-3";
import Pattern from "@lucide/svelte/icons/grid-3x3";
import Group from "@lucide/svelte/icons/group";
import Hexagon from "@lucide/svelte/icons/hexagon";
import Image from "@lucide/svelte/icons/image";
import Pentagon from "@lucide/svelte/icons/pentagon";
import Qr from "@lucide/svelte/icons/qr-code";
import Card from "@lucide/svelte/icons/rectangle-vertical";
import Turned from "@lucide/svelte/icons/rotate-ccw-square";
import Rows from "@lucide/svelte/icons/rows-3";
import Line from "@lucide/svelte/icons/slash";
import Spline from "@lucide/svelte/icons/spline";
import Square from "@lucide/svelte/icons/square";
import Star from "@lucide/svelte/icons/star";
import Swords from "@lucide/svelte/icons/swords";
import Table from "@lucide/svelte/icons/table";
import Type from "@lucide/svelte/icons/type";
import type { Icon } from "@/ui/types";
import { capitalized, counted } from "@/ui/words";
import { design } from "./design.svelte";
import type { Box } from "./tree";

const KINDS: Record<string, [string, Icon]> = {
  card: ["Card", Card],
  box: ["Rectangle", Square],
  group: ["Group", Group],
  row: ["Row", Columns],
  column: ["Column", Rows],
  text: ["Text", Type],
  table: ["Table", Table],
  tr: ["Table row", Columns],
  td: ["Cell", Type],
  th: ["Heading", Type],
  image: ["Picture", Image],
  icon: ["Icon", Swords],
  ellipse: ["Ellipse", Circle],
  polygon: ["Polygon", Pentagon],
  star: ["Star", Star],
  sideways: ["Sideways", Turned],
  edges: ["Edges", Hexagon],
  line: ["Line", Line],
  path: ["Curve", Spline],
  pattern: ["Pattern", Pattern],
  face: ["Other card", Card],
  qr: ["QR code", Qr],
};

export function kindOf(name: string) {
  const [label, icon] = KINDS[name] ?? [capitalized(name), Square];
  return { label, icon };
}

export const isBare = ({ values }: Box) => !("fill" in values || "stroke" in values);

export function kindOfBox(box: Box) {
  if (box.name === "box" && isBare(box) && box.children.length) return kindOf("group");
  const isStar = box.name === "polygon" && !/^(1|100%)?$/.test(box.values.star ?? "");
  return kindOf(isStar ? "star" : box.name);
}

/** The heading of the column that fills it, which unlike its words is the same on every card. */
function columnOf(box: Box): string | undefined {
  const { src, name } = box.tag?.attributes ?? {};
  const code = box.holds === "text" ? design.source(box, box.tag?.content) : (src ?? name)?.code;
  const key = /^\s*\{\{\s*card\.([\p{L}\w]+)[^{]*$/u.exec(code ?? "")?.[1];
  const field = design.deck?.fields.find((each) => each.key === key);
  return field && capitalized(field.label);
}

export function nameOf(box: Box): string {
  const { id, src, name } = box.values;
  return id || columnOf(box) || box.words || src?.split("/").at(-1) || name || kindOfBox(box).label;
}

/** As in "moving …". */
export function namesOf(boxes: Box[]): string {
  const name = boxes[0] ? nameOf(boxes[0]) : "";
  if (boxes.length !== 1) return counted(boxes.length, "element");
  return name.length > 30 ? `${name.slice(0, 30)}…` : name;
}
