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
