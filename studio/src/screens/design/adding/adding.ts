/** Putting new things on the card. */
import { FONT_FILE, uploadFont } from "@/pickers/fonts";
import { pictureList, uploadPicture } from "@/pickers/pictures";
import type { Sample } from "@/protocol";
import { edits, type Change } from "@/state/edits.svelte";
import { game } from "@/state/game.svelte";
import { call } from "@/state/server";
import { chosen } from "../actions";
import { design } from "../design.svelte";
import { around, each, surface, type Area, type Point } from "../geometry";
import { namesOf } from "../names";
import { add, set, type Relation } from "../operations";
import { escaped } from "../portable";
import { sure } from "../sure";
import type { Box } from "../tree";
import { view } from "../view.svelte";
import { betterInk, type Ink } from "./contrast";

const MM_APART = 3;

/** Where something goes to lie over all else, in the side's own layout if that builds on another. */
export function topmost(): [Relation, Box] {
  const [root, file] = [sure(design.root), design.state?.file];
  const isOwn = ({ tag }: Box) =>
    tag?.file === file && tag?.blocks.every(({ kind, isOwn }) => isOwn || kind === "block");
  const last = root.tag?.file === file ? undefined : root.children.findLast(isOwn);
  return last ? ["after", last] : ["inside", root];
}

export function addCode(what: string, code: string, changes: Change[] = []) {
  return design.edit(what, [add(code, ...topmost())], { selects: true, changes });
}

/** Round the point, or else in the middle and clear of the last one. It stays in the safe zone. */
function areaFor(wanted: Point, point?: Point): Area {
  const safe = design.deck?.safe ?? 0;
  const shrink = Math.min(1, ...each((axis) => (view.card[axis] - 2 * safe) / wanted[axis]));
  const size = each((axis) => Math.floor(wanted[axis] * shrink * 2) / 2);
  const area = around(point ?? each((axis) => view.card[axis] / 2), size);
  const isTaken = ({ area: [x, y] }: Box) => Math.hypot(x - area[0], y - area[1]) < 1;
  while (!point && sure(design.root).children.some(isTaken)) area[1] += MM_APART;
  const within = (axis: 0 | 1) =>
    Math.max(
      Math.ceil(safe * 2),
      Math.min(Math.floor((view.card[axis] - safe - size[axis]) * 2), Math.round(area[axis] * 2)),
    ) / 2;
  return [...each(within), ...size];
}

function inkFor([x, y, w, h]: Area, own?: Ink): string | null {
  const [picture, bleed] = [
    document.querySelector<HTMLCanvasElement>("[data-card] canvas"),
    sure(design.deck).bleed,
  ];
  const [width, height] = each((axis) => view.card[axis] + 2 * bleed);
  const part: Area = [(x + bleed) / width, (y + bleed) / height, w / width, h / height];
  return (
    picture && betterInk(own ?? sure(design.root).values.color ?? "black", picture, part, !!own)
  );
}

/** `ink` is its colour, if it does not take the card's. */
export function addSample(
  sample: Omit<Sample, "kind"> & { ink?: Ink },
  point?: Point,
  changes: Change[] = [],
) {
  if (!design.root) return;
  const area = areaFor([sample.width, sample.height], point);
  const [x, y] = each((axis) => Number((area[axis] - sure(design.root).inner[axis]).toFixed(2)));
  const ink = sample.usesInk && inkFor(area, sample.ink);
  const place = ` x="${x}" y="${y}" width="${area[2]}" height="${area[3]}"${ink ? ` color="${ink}"` : ""}`;
  const code = sample.code.replace(/^<\w+( id="[^"]*")?/, (start) => start + place);
  return addCode(`adding ${sample.label}`, code, changes);
}

export function addText(words: string) {
  const code = `<text min-size="6">${escaped(words).replace(/\r?\n/g, "<br/>")}</text>`;
  return addSample({
    label: "text",
    code,
    width: 45,
    height: Math.min(40, 6 + words.length / 7),
    usesInk: true,
  });
}

/** The picture or the icon that a new one takes the place of, if dropped there. A backdrop stays. */
export const replaces = (hit: Box | undefined, name: string) =>
  hit?.name === name && hit.tag && surface(hit.area) < 0.8 * surface(sure(design.root).area)
    ? hit
    : undefined;

/** The field that fills an attribute, if one does. */
export function fieldIn(box: Box, name: string) {
  const code = box.tag?.attributes[name]?.code ?? "";
  const isNamed = (key: string) => code.includes(`card.${key}`) || code.includes(`card['${key}']`);
  const fields = design.deck?.fields ?? [];
  return (
    fields.find(({ key }) => isNamed(key)) ??
    (code.includes("{") && name === "src" ? fields.find(({ role }) => role === "art") : undefined)
  );
}

function replace(box: Box, name: string, value: string, changes: Change[]) {
  const field = fieldIn(box, name);
  const what = `the change to ${field ? `the ${field.label} of ${sure(design.card).title}` : namesOf([box])}`;
  if (!field) return design.edit(what, [set(box, name, value)], { changes });
  return edits.save(what, [...changes, edits.valueChange(sure(design.card), [field.key], value)]);
}

export async function addIcon(name: string, point?: Point, hit?: Box) {
  const old = replaces(hit, "icon");
  if (old) return replace(old, "name", name, []);
  const { own } = await call("icons.search", { game: game.id, query: name.slice(0, 100) });
  const icon = own.find((each) => each.name === name);
  const ink = icon?.color ?? (await pictureAt(icon?.thumbnail));
  const code = `<icon name="${escaped(name)}"/>`;
  return addSample(
    { label: name, code, width: 12, height: 12, usesInk: !icon?.ground, ink },
    point,
  );
}

async function pictureAt(address: string | null | undefined) {
  const image = Object.assign(new Image(), { src: address ?? "data:," });
  return image.decode().then(
    () => image,
    () => undefined,
  );
}

async function shapeOf(address: string | undefined): Promise<number> {
  const image = await pictureAt(address);
  return (image && image.naturalWidth / image.naturalHeight) || 1;
}

export async function placePicture(
  name: string,
  point?: Point,
  hit?: Box,
  file?: { address: string; change: Change },
) {
  const address =
    file?.address ?? (await pictureList()).pictures.find((each) => each.name === name)?.thumbnail;
  const [shape, changes] = [await shapeOf(address), file ? [file.change] : []];
  const old = replaces(hit && design.box(hit.key), "image");
  if (old) return replace(old, "src", name, changes);
  const [width, height] = [30 * Math.sqrt(shape), 30 / Math.sqrt(shape)];
  const code = `<image src="${escaped(name)}"/>`;
  return addSample(
    { label: sure(name.split("/").at(-1)), code, width, height, usesInk: false },
    point,
    changes,
  );
}

/** For the text that it is dropped on, or else for the selection, or else for the whole side. */
export function useFont(name: string, hit?: Box, changes: Change[] = []) {
  const boxes =
    hit?.holds === "text" ? [hit] : !hit && chosen().length ? chosen() : [sure(design.root)];
  const operations = boxes.map((box) => set(box, "font", name));
  return design.edit(`the change of font to ${name}`, operations, { changes });
}

/** A picture or a font from the user's computer is copied into the game in the same step. */
export async function addFile(file: File, point?: Point, hit?: Box) {
  if (FONT_FILE.test(file.name)) {
    const { family, change } = await uploadFont(file);
    return useFont(family, hit && design.box(hit.key), [change]);
  }
  const { endings } = await pictureList();
  if (!endings.some((ending) => file.name.toLowerCase().endsWith(ending)))
    throw new Error(
      `${file.name} cannot go on a card. Use a PNG, JPEG or SVG picture, or a TTF or OTF font.`,
    );
  const { name, change } = await uploadPicture(file);
  const address = URL.createObjectURL(file);
  return placePicture(name, point, hit, { address, change }).finally(() =>
    URL.revokeObjectURL(address),
  );
}
