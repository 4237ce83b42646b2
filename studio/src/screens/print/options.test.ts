import { expect, test } from "vitest";
import { applying, choicesOf, namedIn, wordingOf } from "./options";

const option = (name: string, choices: string[] = []) => ({
  name,
  kind: "text",
  help: "As declared.",
  choices,
  usual: "",
});

test("an option that the page has never heard of is worded from its declaration", () => {
  const newer = option("paper_grain", ["cross-wise"]);
  const wording = wordingOf("sheets", newer);
  expect(wording).toEqual({ label: "Paper grain", help: "As declared." });
  expect(choicesOf(newer, wording).map(({ label }) => label)).toEqual(["Automatic", "Cross wise"]);
  expect(applying("sheets", [newer], {})).toEqual([newer]);
});

test("an option that depends on another applies only with it", () => {
  const options = [option("fold"), option("dpi")];
  expect(applying("sheets", options, { sides: "duplex" })).toEqual([]);
  expect(applying("sheets", options, { sides: "fold", raster: "true" })).toEqual(options);
  expect(applying("images", [option("dpi")], {})).toHaveLength(1);
});

test("a list names whole names only", () => {
  expect(namedIn("items,a, b,gone", ["item", "items", "a, b"])).toEqual(["items", "a, b"]);
});
