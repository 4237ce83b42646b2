/** An address may name an element by where it is written, as a finding's link does. */
import { untrack } from "svelte";
import { game } from "@/state/game.svelte";
import { route } from "@/state/route.svelte";
import { call } from "@/state/server";
import { toast } from "@/ui/toasts.svelte";
import { addSample } from "./adding/adding";
import { design } from "./design.svelte";
import { sure } from "./sure";

/** A bundled layout is named in full there, and here by the name that its copy would have. */
function elementAt(file: string, line: number, column: number) {
  const inFile = design.boxes.filter(
    ({ tag }) => tag && (file === tag.file || file.endsWith(`/${tag.file}`)),
  );
  const onLine = inFile.filter(({ tag }) => sure(tag).line === line);
  const above = inFile
    .filter(({ tag }) => sure(tag).line < line)
    .toSorted((a, b) => sure(b.tag).at - sure(a.tag).at);
  const found = onLine.find(({ tag }) => sure(tag).column === column) ?? onLine[0] ?? above[0];
  return found?.state === "inline" ? sure(found.parent) : found;
}

async function follow(file: string, line: number, column: number) {
  const first = design.side;
  for (const side of [first, first === "front" ? "back" : "front", first] as const) {
    if (!design.card || route.screen !== "design") return;
    design.show(design.card.key, side);
    await design.redraw();
    const found = elementAt(file, line, column);
    if (found) design.select([found]);
    if (found || design.state?.kind === "broken") break;
  }
  route.set({ file: null, line: null, column: null });
}

/** `add` names a column to put on the card, as a click on it under Add does. */
async function addColumn(card: string, label: string) {
  route.set({ add: null });
  const { columns } = await call("design.palette", { game: game.id, card });
  design.show(card, "front");
  await design.redraw();
  const sample = columns.find((each) => each.label === label);
  if (!sample || route.screen !== "design" || design.card?.key !== card) return;
  await addSample(sample);
  toast(`“${label}” is on the card. Drag it to its place.`);
}

export function followLeads() {
  $effect(() => {
    const [card, label] = [design.card?.key, route.get("add")];
    if (card && label) untrack(() => void addColumn(card, label));
  });
  const lead = $derived(
    route.get("file") && ["file", "line", "column"].map((name) => route.get(name)).join("\n"),
  );
  $effect(() => {
    const [file, line, column] = lead.split("\n");
    if (file) untrack(() => void follow(file, Number(line), Number(column)));
  });
}
