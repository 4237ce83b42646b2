/** Where the side's elements and findings are in a layout's text. */
import type { Diagnostic } from "@codemirror/lint";
import type { Text } from "@codemirror/state";
import type { FilePlace, FindingState } from "@/protocol";
import { game } from "@/state/game.svelte";
import { design } from "../design.svelte";
import type { Box } from "../tree";

/** A bundled layout is known by the name that its copy will have, and a finding has its whole path. */
const isIn = (place: FilePlace | null, file: string): place is FilePlace =>
  !!place?.line && (place.file === file || place.file.endsWith(`/${file}`));

const NOWHERE = { line: null, column: null };

export const placeIn = ({ place, element }: FindingState, file: string) =>
  [place, element].find((each) => isIn(each, file)) ?? NOWHERE;

/** This card's, and once the whole deck has been checked those of the others too. */
export function findingsIn(file: string): FindingState[] {
  const own = design.findings.map(({ finding }) => finding);
  const isOthers = ({ cards }: FindingState) => !cards.includes(design.card?.key ?? "");
  const others =
    game.isChecking || design.state?.kind === "broken" ? [] : game.findings.filter(isOthers);
  const all = [...own, ...others].filter((finding) => placeIn(finding, file).line);
  return [
    ...new Map(all.map((each) => [`${placeIn(each, file).line} ${each.message}`, each])).values(),
  ];
}

export function offsetOf(doc: Text, { line, column }: Pick<FilePlace, "line" | "column">): number {
  const { from, text } = doc.line(Math.max(1, Math.min(doc.lines, line ?? 1)));
  return from + (column ? [...text].slice(0, column - 1).join("").length : text.search(/\S|$/));
}

export function diagnosticOf(finding: FindingState, file: string, doc: Text): Diagnostic {
  const place = placeIn(finding, file);
  const from = offsetOf(doc, place);
  const rest = doc.sliceString(from, doc.lineAt(from).to);
  const card = finding.cards.includes(design.card?.key ?? "")
    ? null
    : game.card(finding.cards[0] ?? "");
  return {
    from,
    to: from + (place.column ? (/^\S+/.exec(rest)?.[0] ?? "") : rest).length,
    severity: finding.severity === "note" ? "info" : finding.severity,
    message: [card && `On ${card.title}:`, finding.detail].filter(Boolean).join(" "),
  };
}

/** The innermost element that is written at that offset. */
export function boxAt(file: string, offset: number): Box | undefined {
  const holding = design.boxes.filter(({ tag }) => {
    const [from, to] = tag?.extent ?? tag?.startTag ?? [0, 0];
    return tag?.file === file && from <= offset && offset <= to;
  });
  const last = Math.max(...holding.map(({ tag }) => tag?.startTag[0] ?? 0));
  return holding.find(({ tag }) => tag?.startTag[0] === last);
}
