import { expect, test } from "vitest";
import { placeFor } from "./picture-names";

test.each([
  ["owl.png", [], "art/owl.png"],
  ["Owl.png", ["logo.png", "img/owl.png", "img/owl-2.png"], "img/Owl-3.png"],
  ["a:b#.jpg", ["/shared/x.png"], "art/a-b-.jpg"],
])("%s among %j becomes %s", (name, others, place) => expect(placeFor(name, others)).toBe(place));
