/** Places in a table, and the ways to get from one to the next. Rows and columns count from 0. */

export interface Spot {
  row: number;
  column: number;
}

/** Both ends are inside it. */
export interface Area {
  top: number;
  left: number;
  bottom: number;
  right: number;
}

export const areaBetween = (one: Spot, other: Spot): Area => ({
  top: Math.min(one.row, other.row),
  left: Math.min(one.column, other.column),
  bottom: Math.max(one.row, other.row),
  right: Math.max(one.column, other.column),
});

export const holds = (area: Area, { row, column }: Spot) =>
  row >= area.top && row <= area.bottom && column >= area.left && column <= area.right;

export const span = (first: number, last: number) =>
  Array.from({ length: Math.max(0, last - first + 1) }, (_, at) => first + at);

export const spotsIn = (area: Area): Spot[][] =>
  span(area.top, area.bottom).map((row) =>
    span(area.left, area.right).map((column) => ({ row, column })),
  );

export const moved = (spot: Spot, by: Spot): Spot => ({
  row: spot.row + by.row,
  column: spot.column + by.column,
});

/** To the end of the filled cells, or over the empty ones to the next, as Ctrl with an arrow goes. */
export function jumped(from: Spot, by: Spot, whole: Area, isFilled: (spot: Spot) => boolean): Spot {
  const isInRun = isFilled(from) && isFilled(moved(from, by));
  let spot = from;
  for (let next = moved(from, by); holds(whole, next); next = moved(next, by)) {
    if (isInRun && !isFilled(next)) break;
    spot = next;
    if (!isInRun && isFilled(next)) break;
  }
  return spot;
}

/** Where a pasted block goes. It is repeated over a selection that it fits several times. */
export function pasteArea(selected: Area, height: number, width: number): Area {
  const [rows, columns] = [selected.bottom - selected.top + 1, selected.right - selected.left + 1];
  return {
    ...selected,
    bottom: selected.top + (rows % height ? height : rows) - 1,
    right: selected.left + (columns % width ? width : columns) - 1,
  };
}

/** With the cells that its fill handle is dragged over. It grows one way only. */
export function grownTo(area: Area, { row, column }: Spot): Area {
  const down = Math.max(area.top - row, row - area.bottom, 0);
  const across = Math.max(area.left - column, column - area.right, 0);
  return down >= across
    ? { ...area, top: Math.min(area.top, row), bottom: Math.max(area.bottom, row) }
    : { ...area, left: Math.min(area.left, column), right: Math.max(area.right, column) };
}
