import type { RuleOutcome } from "@/protocol";
import type { Tone } from "@/ui/types";

export const STATE_WORDS = {
  holds: "Holds",
  fails: "Does not hold",
  faulty: "Cannot be checked",
  unfinished: "Not finished",
};

export function toneOf({ state, doubts }: RuleOutcome, severity: string): Tone {
  if (state === "holds") return doubts.length ? "warning" : "good";
  if (state === "fails" && (severity === "warning" || severity === "note")) return severity;
  return state === "unfinished" ? "plain" : "error";
}
