export const counted = (count: number, noun: string, plural = `${noun}s`) =>
  `${count.toLocaleString("en")} ${count === 1 ? noun : plural}`;

export const listed = (parts: string[]) => new Intl.ListFormat("en-GB").format(parts);

export const capitalized = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

export const messageOf = (error: unknown) =>
  error instanceof Error ? error.message : String(error);

export function languageName(code: string): string {
  try {
    return new Intl.DisplayNames("en", { type: "language" }).of(code.replace("_", "-")) ?? code;
  } catch {
    return code; // A game may name a language as it likes.
  }
}

/** A name such as small-text or art_dpi. */
export const inWords = (name: string) => capitalized(name.replaceAll(/[-_]/g, " "));

/** For sorting, with 2 before 10. */
export const naturally = new Intl.Collator(undefined, { numeric: true }).compare;

export const sizeInMm = ({ width, height }: { width: number; height: number }) =>
  `${Number(width.toFixed(2))} × ${Number(height.toFixed(2))} mm`;

/** A standard size, such as mini-us. */
export const sizeLabel = (name: string) => inWords(name).replace(/\bus\b/i, "US");
