/** Without accents, case, or the difference between typed and typeset marks. */
export const folded = (text: string) =>
  text
    .replace(/[‘’ʼ´`]/g, "'")
    .normalize("NFKD")
    .replace(/[\p{M}\u00ad\u200b]/gu, "")
    .replace(/[“”„«»]/g, '"')
    .replace(/[‐‑–—−]/g, "-")
    .replace(/\s+/g, " ")
    .toLowerCase();

/** What a text must hold to match: each word, and each quoted phrase whole. */
export const wanted = (query: string): string[] =>
  [...folded(query).matchAll(/"([^"]*)"?|[^ "]+/g)]
    .map(([word, phrase]) => (phrase ?? word).trim())
    .filter(Boolean);

/**
 * The items that have every word of the query. If some have the words in a row, as typed, only
 * those are meant. `textOf` gives folded text.
 */
export function searched<T>(items: T[], query: string, textOf: (item: T) => string): T[] {
  const parts = wanted(query);
  if (!parts.length) return items;
  const found = items.filter((item) => parts.every((part) => textOf(item).includes(part)));
  const phrase = parts.join(" ");
  const inARow = query.includes('"') ? [] : found.filter((item) => textOf(item).includes(phrase));
  return inARow.length ? inARow : found;
}
