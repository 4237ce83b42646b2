/** What the buttons of a rich text do to its selection. */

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
