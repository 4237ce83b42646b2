import { expect, test } from "vitest";
import { withUse } from "./uses";

test("a title is taken from the column that had it, and a text is shared", () => {
  expect(withUse({ A: "title" }, "B", "title")).toEqual({ A: "shown", B: "title" });
  expect(withUse({ A: "text" }, "B", "text")).toEqual({ A: "text", B: "text" });
});
