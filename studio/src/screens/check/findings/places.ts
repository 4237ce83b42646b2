/** Where a finding can be mended. */
import type { FindingState, RuleState, SettingPlace } from "@/protocol";

const TEXT_FILE = /\.(ya?ml|jsonl?|[ct]sv|md|txt|j2|xml)$/i;
const SECTIONS: Record<string, string> = {
  title: "game",
  players: "game",
  params: "params",
  card: "sizes",
  glossary: "keywords",
  icons: "icons",
};

function holds(
  span: { line: number; lastLine: number },
  { place }: FindingState,
  file: string | null,
) {
  return (
    place?.file === file && span.line <= (place.line ?? 0) && (place.line ?? 0) <= span.lastLine
  );
}

/** A rule about each card points at the card, and is then known only by its name. */
export function ruleOf(finding: FindingState, rules: RuleState[], file: string | null) {
  const named =
    finding.code === "rule-failed"
      ? rules.filter(({ name }) => finding.message.startsWith(`${name}: `))
      : [];
  return (
    rules.find((rule) => holds(rule, finding, file)) ??
    named.find(({ outcome }) => outcome.state === "fails") ??
    named[0]
  );
}

/** The section of the settings that has a control for it. A slip in a key needs the lines. */
export function sectionOf(finding: FindingState, places: SettingPlace[], file: string | null) {
  if (finding.code.endsWith("-key") || finding.code === "swallowed-text") return undefined;
  return SECTIONS[places.find((place) => holds(place, finding, file))?.path.at(-1) ?? ""];
}

export const isText = (file: string) => TEXT_FILE.test(file);
