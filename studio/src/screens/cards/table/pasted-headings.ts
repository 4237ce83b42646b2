/** Telling whether a pasted block starts with a row of headings. */

export const isSameHeading = (one: string, other: string) => plain(one) === plain(other);

const plain = (heading: string) =>
  heading
    .trim()
    .toLowerCase()
    .replace(/[\s_]+/g, " ");

/**
 * `known` are the table's headings, and `first` is that of the column that it is pasted into.
 * One match elsewhere is not enough, since a card's type may well be Attack.
 */
export function areHeadings(row: string[], known: string[], first: string): boolean {
  const filled = row.filter((cell) => cell.trim());
  const isWords = filled.every((cell) => /\p{L}/u.test(cell));
  const isEachOnce = new Set(filled.map(plain)).size === filled.length;
  const matches = filled.filter((cell) => known.some((each) => isSameHeading(each, cell)));
  const isKnown = matches.length > 1 || isSameHeading(row[0] ?? "", first);
  return filled.length > 1 && isWords && isEachOnce && isKnown;
}
