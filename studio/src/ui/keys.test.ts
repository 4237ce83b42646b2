import { afterEach, expect, test, vi } from "vitest";
import { isMainButton, keysLabel, pressed } from "./keys";

afterEach(() => vi.unstubAllGlobals());
const on = (userAgent: string) => vi.stubGlobal("navigator", { userAgent });
const held = (names: string) =>
  Object.fromEntries(
    ["ctrl", "meta", "alt", "shift"].map((name) => [`${name}Key`, names.includes(name)]),
  );

test.each([
  ["Windows", "ctrl", "z", "KeyZ", "Mod+Z", true],
  ["Windows", "ctrl", "я", "KeyZ", "Mod+Z", true],
  ["Windows", "ctrl shift", "Я", "KeyZ", "Mod+Shift+Z", true],
  ["Windows", "ctrl", "y", "KeyZ", "Mod+Z", false],
  ["Windows", "meta", "d", "KeyD", "Mod+D", false],
  ["Windows", "ctrl alt", "[", "Digit8", "[", true],
  ["Windows", "ctrl alt", "[", "Digit8", "Mod+[", false],
  ["Windows", "ctrl alt", "ż", "KeyZ", "Mod+Z", false],
  ["Windows", "shift", "/", "Digit7", "/", true],
  ["Mac", "meta", "z", "KeyZ", "Mod+Z", true],
  ["Mac", "ctrl", "f", "KeyF", "Mod+F", false],
  ["Mac", "alt", "[", "Digit5", "[", true],
  ["Mac", "meta alt", "[", "Digit5", "Mod+[", true],
])("on %s, %s with %s (%s) is %s: %s", (system, names, key, code, keys, isMeant) => {
  on(system);
  expect(pressed({ ...held(names), key, code } as KeyboardEvent, keys)).toBe(isMeant);
});

test("a Mac has its own signs, and opens a menu with Ctrl and a click", () => {
  const click = { button: 0, ctrlKey: true } as MouseEvent;
  const seen = () => [...["Mod+Shift+Z", "Mod+Delete"].map(keysLabel), isMainButton(click)];
  on("Mac");
  expect(seen()).toEqual(["⇧⌘Z", "⌘⌫", false]);
  on("Windows");
  expect(seen()).toEqual(["Ctrl+Shift+Z", "Ctrl+Delete", true]);
});
