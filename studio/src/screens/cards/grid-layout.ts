/** Where each deck and tile lies. Only the tiles near the screen exist, so the browser cannot tell us. */

export const GAP = 10;
export const HEADING = 52;
/** Round a tile's pictures, between them, and under them for the name. */
export const [PADDING, BETWEEN, CAPTION] = [8, 6, 24];

export interface Block {
  /** Of its heading. */
  top: number;
  height: number;
  count: number;
  columns: number;
  /** A tile's size. */
  width: number;
  rowHeight: number;
}

export function layOut(
  decks: { count: number; width: number; height: number }[],
  room: number,
): Block[] {
  let top = 0;
  return decks.map(({ count, width, height }) => {
    const columns = Math.max(1, Math.floor((room + GAP) / (width + GAP)));
    const block = {
      top,
      count,
      columns,
      width,
      rowHeight: height + GAP,
      height: HEADING + Math.max(1, Math.ceil(count / columns)) * (height + GAP),
    };
    top += block.height;
    return block;
  });
}

/** From the corner under the block's heading. */
export const placeOf = ({ columns, width, rowHeight }: Block, index: number) => ({
  x: (index % columns) * (width + GAP),
  y: Math.floor(index / columns) * rowHeight,
});

/** The tiles that show between two heights. */
export function indexesBetween(block: Block, from: number, to: number): number[] {
  const row = (y: number) => (y - block.top - HEADING) / block.rowHeight;
  const first = Math.max(0, Math.floor(row(from))) * block.columns;
  const end = Math.min(block.count, Math.ceil(row(to)) * block.columns);
  return Array.from({ length: Math.max(0, end - first) }, (_, step) => first + step);
}

export interface Spot {
  block: number;
  index: number;
}

/** Where a key leads, from deck to deck too. Null for a key that is not for moving. */
export function moved(blocks: Block[], from: Spot, key: string): Spot | null {
  const { count = 0, columns = 1 } = blocks[from.block] ?? {};
  if (key === "Home" || key === "End") return { ...from, index: key === "Home" ? 0 : count - 1 };
  const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns }[key];
  if (!step) return null;
  const index = from.index + step;
  if (index >= 0 && index < count) return { ...from, index };
  const isAboveShortRow =
    key === "ArrowDown" && Math.floor(from.index / columns) < Math.floor((count - 1) / columns);
  if (isAboveShortRow) return { ...from, index: count - 1 };
  const block =
    step > 0
      ? blocks.findIndex((each, at) => at > from.block && each.count)
      : blocks.findLastIndex((each, at) => at < from.block && each.count);
  const next = blocks[block];
  return next ? { block, index: step > 0 ? 0 : next.count - 1 } : from;
}
