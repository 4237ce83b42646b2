import { expect, test } from "vitest";
import { ago, shortPath } from "./wording";

test("a time is told in its largest unit", () => {
  const told = [5, 150, 90_000, 3e6].map((seconds) => ago(0, seconds));
  expect(told).toEqual(["just now", "2 minutes ago", "yesterday", "last month"]);
});

test("a long path keeps its last folders", () => {
  expect(shortPath("C:\\Users\\Kim\\Documents\\cardgen\\Owls", 20)).toBe("…\\cardgen\\Owls");
  expect(shortPath("/games/Owls", 20)).toBe("/games/Owls");
});
