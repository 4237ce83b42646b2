import { expect, test } from "vitest";
import { writtenSize } from "./sizes";
import { plainName, withParts, withSetting } from "./values";

test("a setting is long only while it has more than its main part", () => {
  expect(withParts("poker", "size", { safe: "4" })).toEqual({ size: "poker", safe: "4" });
  expect(withParts({ size: "poker", safe: "4" }, "size", { safe: null })).toBe("poker");
  expect(withParts({ size: "poker" }, "size", { size: "mini" })).toEqual({ size: "mini" });
  expect(withParts({ text: "A", also: ["B"] }, "text", { also: [] })).toBe("A");
});

test("settings are set and removed by their path", () => {
  expect(withSetting({ a: { b: "1", c: "2" } }, ["a", "b"], null)).toEqual({ a: { c: "2" } });
  expect(withSetting({}, ["a", "constructor"], "1")).toEqual({ a: { constructor: "1" } });
});

test("names and sizes are read as game.yaml has them", () => {
  expect(plainName(" größe der Hand! ")).toBe("größe_der_Hand");
  expect(writtenSize("1x2in")).toEqual({ width: 25.4, height: 50.8 });
  expect(writtenSize({ size: "60x90", orientation: "landscape" })).toBeNull();
});
