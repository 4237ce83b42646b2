/** How the fill handle goes on from some cells. */

const NUMBERED = /^(\D*?)((?:^-)?\d{1,12})(\D*)$/;

/** The text at that place, if they count in even steps, as "Wolf 2" and "Wolf 4" do. */
export function countedOn(texts: string[], at: number): string | null {
  const parts = texts.map((text) => NUMBERED.exec(text) ?? []);
  const [, before, figures = "", after] = parts[0] ?? [];
  const [first, step] = [Number(figures), Number(parts[1]?.[2]) - Number(figures)];
  const isEven = parts.every(
    (each, place) =>
      each[1] === before && each[3] === after && Number(each[2]) === first + place * step,
  );
  if (!step || !isEven) return null;
  const next = first + at * step;
  const width = figures.startsWith("0") && next >= 0 ? figures.length : 0;
  return `${before}${String(next).padStart(width, "0")}${after}`;
}
