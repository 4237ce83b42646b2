/** Values of several words, such as a shadow's three lengths and its colour. */
import { wordsOf } from "../bindings/templates";
import { kindOf, partOf, type Property } from "../property.svelte";

export type WordSpec = readonly [label: string, kind: string, usual: string];

/** A property for each word. `spread` puts the written words in their places. */
export function wordProperties<const Specs extends readonly WordSpec[]>(
  property: Property,
  specs: Specs,
  spread: (words: string[]) => string[] = (words) => words,
  join = (words: string[]) => words.join(" "),
) {
  const [codes, values] = [property.code, property.value].map((text) => spread(wordsOf(text))) as [
    string[],
    string[],
  ];
  const whole = (index: number, code: string) =>
    join(specs.map(([, , usual], at) => (at === index ? code : codes[at]) || usual));
  return specs.map(([label, kind, usual], index) => {
    const code = codes[index] ?? "";
    const part = { label: `${property.label}, ${label}`, kind: kindOf(kind), code, usual };
    const drawn = code.includes("{") ? { value: values[index] ?? "" } : {};
    return partOf(property, { ...part, ...drawn }, (code) => whole(index, code));
  }) as { [Index in keyof Specs]: Property };
}
