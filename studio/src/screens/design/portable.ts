/** An element as code that works in any layout of the deck. */
import type { Box } from "./tree";

const EVERYWHERE = new Set(
  "card deck game params theme number stamp if else elif endif and or not in is true false none filled".split(
    " ",
  ),
);

export const escaped = (text: string) =>
  text
    .replace(/&/g, "&amp;")
    .replace(/</g, "&lt;")
    .replace(/"/g, "&quot;")
    .replace(/\{/g, "&#123;");

/** Whether it uses no name that its own layout has set. */
export function isPortable(code: string): boolean {
  const jinja = (code.match(/\{\{.*?\}\}|\{%.*?%\}/gs) ?? []).join(" ");
  const bare = jinja.replace(/"[^"]*"|'[^']*'|[.|]\s*\w+|\w+\s*=(?!=)/g, " ");
  return (bare.match(/[\p{L}_][\p{L}\w]*/gu) ?? []).every((name) => EVERYWHERE.has(name));
}

/** Whatever is not portable is written as it comes out on the shown card. */
export function portable(
  box: Box,
  source: (box: Box, span?: [number, number] | null) => string,
): string {
  const whole = source(box, box.tag?.extent);
  if (whole && isPortable(whole)) return whole;
  const attributes = Object.entries(box.values).map(([name, value]) => {
    const code = box.tag?.attributes[name]?.code;
    return ` ${name}="${code && isPortable(code) ? code : escaped(value)}"`;
  });
  const words = source(box, box.tag?.content);
  const children = box.children.filter((child) => child.state !== "absent");
  const lines = children.flatMap((child) => portable(child, source).split("\n"));
  const inside = lines.length ? `${lines.map((line) => `\n  ${line}`).join("")}\n` : "";
  const content =
    box.holds !== "text" ? inside : words && isPortable(words) ? words : escaped(box.words);
  return `<${box.name}${attributes.join("")}${content ? `>${content}</${box.name}>` : "/>"}`;
}
