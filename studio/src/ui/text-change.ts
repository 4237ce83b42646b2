/** The one splice that turns a text into another, so that a cursor outside it stays where it is. */
export function textChange(old: string, text: string) {
  let [from, tail] = [0, 0];
  const most = Math.min(old.length, text.length);
  while (from < most && old[from] === text[from]) from += 1;
  while (tail < most - from && old.at(-1 - tail) === text.at(-1 - tail)) tail += 1;
  return { from, to: old.length - tail, insert: text.slice(from, text.length - tail) };
}
