/** A value that is a part of the theme. */
import { fieldCode, matched, STEP, stepCode, stepIn, subjectIn } from "./expressions";
import { expressionIn, printed } from "./templates";

export const SHADES = ["pale", "light", "deep", "dark", "text"];

export interface ThemePart {
  group: "fonts" | "weights" | "colors" | "palette" | "types" | "emblems";
  /** For types and emblems, the field whose value decides. */
  name: string;
  shade?: string;
  opacity?: number;
}

const FORM = new RegExp(
  String.raw`theme\.(fonts|weights|colors|palette|types|emblems)(${STEP})` +
    String.raw`(?:\.(${SHADES.join("|")}))?(?:\s*\|\s*alpha\((§*)\))?`,
  "u",
);

const isByField = (group: string) => group === "types" || group === "emblems";

export function readThemePart(code: string): ThemePart | null {
  const [group, step, shade = "", alpha] = matched(expressionIn(code) ?? "", FORM) ?? [];
  if (!group || !step) return null;
  const name = isByField(group) ? subjectIn(step.slice(1, -1)) : stepIn(step);
  const opacity = Number(alpha || 1);
  return name && opacity >= 0 ? { group: group as ThemePart["group"], name, shade, opacity } : null;
}

export function writeThemePart({ group, name, shade, opacity = 1 }: ThemePart): string {
  const key = isByField(group) ? fieldCode(name) : group === "palette" ? name : null;
  const steps = (key ? `[${key}]` : stepCode(name)) + (shade ? `.${shade}` : "");
  return printed(`theme.${group}${steps}${opacity < 1 ? ` | alpha(${opacity})` : ""}`);
}
