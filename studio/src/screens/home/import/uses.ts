import type { ImportColumn } from "@/protocol";
import type { Choice } from "@/ui/types";

type Use = ImportColumn["use"];

export const USES: Choice<Use>[] = [
  { value: "title", label: "Title" },
  { value: "type", label: "Type" },
  { value: "cost", label: "Cost" },
  { value: "text", label: "Text" },
  { value: "flavor", label: "Flavour text" },
  { value: "art", label: "Picture" },
  { value: "color", label: "Colour" },
  { value: "back", label: "Back" },
  { value: "copies", label: "Copies" },
  { value: "shown", label: "Other detail" },
  { value: "hidden", label: "Not printed" },
];
const SHARED: Use[] = ["text", "shown", "hidden"];

/** Only one column can be the title, so the one that was becomes another detail. */
export function withUse(chosen: Record<string, Use>, heading: string, use: Use) {
  const others = Object.entries(chosen).map(([name, old]): [string, Use] => [
    name,
    old === use && !SHARED.includes(use) ? "shown" : old,
  ]);
  return { ...Object.fromEntries(others), [heading]: use };
}
