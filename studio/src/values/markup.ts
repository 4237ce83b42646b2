/** A card's markup: what the buttons do to a selection, and how it is shown while it is typed. */

export interface Selected {
  text: string;
  start: number;
  end: number;
}

/** `text` takes the place of `from` to `to`, and then `start` to `end` is selected. */
export interface Splice extends Selected {
  from: number;
  to: number;
}

export function inserted({ start, end }: Selected, text: string): Splice {
  return { from: start, to: end, text, start: start + text.length, end: start + text.length };
}

const starsAtStart = (text: string) => /^\**/.exec(text)?.[0].length ?? 0;
const starsAtEnd = (text: string) => /\**$/.exec(text)?.[0].length ?? 0;

/** Turns bold (2 stars) or italic (1) on or off, for the selection or the word at the caret. */
export function emphasized({ text, start, end }: Selected, stars: 1 | 2): Splice {
  const isLetter = (at: number) => /[\p{L}\p{N}'’]/u.test(text.charAt(at));
  if (start === end) {
    while (isLetter(start - 1)) start--;
    while (isLetter(end)) end++;
  }
  // Stars count only next to a word, and a double click often takes a space along.
  while (start < end && /[\s*]/.test(text.charAt(start))) start++;
  while (start < end && /[\s*]/.test(text.charAt(end - 1))) end--;
  const had = Math.min(starsAtEnd(text.slice(0, start)), starsAtStart(text.slice(end)), 3);
  const mark = "*".repeat(had ^ stars);
  const from = start - had;
  const inner = text.slice(start, end);
  return {
    from,
    to: end + had,
    text: mark + inner + mark,
    start: from + mark.length,
    end: from + mark.length + inner.length,
  };
}

export interface Stretch {
  from: number;
  to: number;
  /** A sign is part of the markup itself, and does not print. */
  look: "sign" | "bold" | "italic" | "braces";
}

const EMPHASES: [RegExp, Stretch["look"][]][] = [
  [/(?<![*\\])(\*{3})([^\s*](?:[^\n]*?[^\s*])??)\*{3}/g, ["bold", "italic"]],
  [/(?<![*\\])(\*{2})([^\s*](?:[^\n]*?\S)??)\*{2}(?!\*)/g, ["bold"]],
  [/(?<![*\\\d])(\*)([^\s*](?:[^\n]*?[^\s*])??)\*(?!\*)/g, ["italic"]],
  [/(<b>)(.+?)<\/b>/gs, ["bold"]],
  [/(<i>)(.+?)<\/i>/gs, ["italic"]],
];
const BRACES = /\{([^{}:\n]+)[^{}\n]*\}/g;

/** How a text is shown while it is typed. It is only a likeness: the card has the last word. */
export function stretchesIn(text: string): Stretch[] {
  const found: Stretch[] = [];
  const add = (from: number, to: number, look: Stretch["look"]) => found.push({ from, to, look });
  for (const [pattern, looks] of EMPHASES)
    for (const { 0: whole, 1: sign = "", 2: words = "", index } of text.matchAll(pattern)) {
      const [from, to] = [index + sign.length, index + sign.length + words.length];
      add(index, from, "sign");
      for (const look of looks) add(from, to, look);
      add(to, index + whole.length, "sign");
    }
  for (const { from, to } of bracesIn(text)) add(from, to, "braces");
  return found;
}

/** Each `{name}` or `{name:2}`, which is an icon or a value. */
export const bracesIn = (text: string) =>
  [...text.matchAll(BRACES)].map(({ 0: whole, 1: name = "", index }) => ({
    from: index,
    to: index + whole.length,
    name: name.trim().toLowerCase(),
  }));
