import { expect, test } from "vitest";
import { hashOf, parseAddress, type Address } from "./address";

test("any text survives the address", () => {
  const address: Address = { game: "abc", screen: "print", params: { q: "a&b=c? #50% /é+" } };
  expect(parseAddress(hashOf(address))).toEqual(address);
});

test.each([
  ["", null, "home"],
  ["#/home", null, "home"],
  ["#/abc", "abc", "cards"],
  ["#/abc/nonsense?%", "abc", "cards"],
  ["#/abc/home", "abc", "home"],
])("%j leads somewhere", (hash, game, screen) =>
  expect(parseAddress(hash)).toMatchObject({ game, screen }),
);
