import { expect, test } from "vitest";
import { emphasized } from "./markup";

test.each<[string, 1 | 2, string]>([
  ["Draw [two ]cards", 2, "Draw **[two]** cards"],
  ["Draw t[]wo cards", 1, "Draw *[two]* cards"],
  ["Draw **[two]** cards", 2, "Draw [two] cards"],
  ["Draw [**two**] cards", 1, "Draw ***[two]*** cards"],
  ["***[two]***", 2, "*[two]*"],
  ["Draw []", 2, "Draw **[]**"],
])("%s with %i stars", (before, stars, after) => {
  const text = before.replace(/[[\]]/g, "");
  const made = emphasized(
    { text, start: before.indexOf("["), end: before.indexOf("]") - 1 },
    stars,
  );
  const whole = text.slice(0, made.from) + made.text + text.slice(made.to);
  expect(
    `${whole.slice(0, made.start)}[${whole.slice(made.start, made.end)}]${whole.slice(made.end)}`,
  ).toBe(after);
});
