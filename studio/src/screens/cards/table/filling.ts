/** Clearing and filling the selected cells. */
import { isSame } from "@/game/values";
import { counted } from "@/ui/words";
import { holds, span, spotsIn, type Area, type Spot } from "./areas";
import { countedOn } from "./series";
import type { Sheet } from "./sheet.svelte";
import { entryAt, write, writeAt } from "./writing";

export function clear(sheet: Sheet) {
  const spots = spotsIn(sheet.area).flat();
  const writes = spots.flatMap((spot) => writeAt(sheet, spot, ""));
  return write(sheet, `clearing ${counted(spots.length, "cell")}`, writes);
}

/** From the selection's first row or column. If it has only one, from the one before. */
export function fill(sheet: Sheet, way: "down" | "right") {
  const { top, bottom, left, right } = sheet.area;
  const from = (spot: Spot) =>
    way === "down"
      ? { ...spot, row: top - Number(top === bottom) }
      : { ...spot, column: left - Number(left === right) };
  const spots = spotsIn(sheet.area)
    .flat()
    .filter((spot) => !isSame(spot, from(spot)) && from(spot).row >= 0 && from(spot).column >= 0);
  const writes = spots.flatMap((spot) => writeAt(sheet, spot, entryAt(sheet, from(spot))));
  return write(sheet, `filling ${way}`, writes);
}

/** Numbers that count go on counting. Anything else is repeated. */
export function fillOver(sheet: Sheet, source: Area, whole: Area) {
  const isDown = whole.left === source.left && whole.right === source.right;
  const spots = spotsIn(whole)
    .flat()
    .filter((spot) => !holds(source, spot));
  const writes = spots.flatMap((spot) => {
    const line = isDown
      ? span(source.top, source.bottom).map((row) => ({ ...spot, row }))
      : span(source.left, source.right).map((column) => ({ ...spot, column }));
    const at = isDown ? spot.row - source.top : spot.column - source.left;
    const next = countedOn(
      line.map((each) => sheet.textAt(each)),
      at,
    );
    return writeAt(sheet, spot, next ?? entryAt(sheet, line.at(at % line.length) ?? spot));
  });
  return write(sheet, `filling ${counted(writes.length, "cell")}`, writes);
}
