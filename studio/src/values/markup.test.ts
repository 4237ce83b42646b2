import { expect, test } from "vitest";
import { stretchesIn, emphasized } from "./markup";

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

test.each([
  ["Draw **two** and *rest*", ["bold two", "italic rest"]],
  ["***All*** of <b>it</b>", ["bold All", "italic All", "bold it"]],
  ["**a** or **b**: {coin:2}", ["bold a", "bold b", "braces {coin:2}"]],
  ["2 * 3 * 4, 2*3*4 and **open", []],
])("%s shows its markup's result", (text, looks) => {
  const shown = stretchesIn(text).filter(({ look }) => look !== "sign");
  expect(shown.map(({ from, to, look }) => `${look} ${text.slice(from, to)}`)).toEqual(looks);
});
