/** The order in which a table shows its fields. */

/** One that the order does not know, being new or renamed, follows the one before it in the file. */
export function inOrder<Field extends { key: string }>(fields: Field[], order: string[]): Field[] {
  let rank = -1;
  const ranked = fields.map((field) => {
    if (order.includes(field.key)) rank = order.indexOf(field.key);
    return { field, rank };
  });
  return ranked.sort((a, b) => a.rank - b.rank).map(({ field }) => field);
}

/** `keys` has each column's field, so a translated one stands there several times. */
export function movedTo(keys: string[], from: number, to: number): string[] {
  const order = [...new Set(keys)];
  const [moved, target] = [from, to].map((at) => order.indexOf(keys[at] ?? "")) as [number, number];
  if (moved >= 0 && target >= 0) order.splice(target, 0, ...order.splice(moved, 1));
  return order;
}
