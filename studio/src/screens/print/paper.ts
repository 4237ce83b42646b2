/** The paper that a game starts on, until one is chosen for it. */
import { preference } from "@/state/preference.svelte";
import type { Values } from "./options";

/** Those where Letter is the usual paper, as Unicode's CLDR lists them. */
const LETTER_REGIONS = "BZ CA CL CO CR GT MX NI PA PH PR SV US VE".split(" ");
export const USUAL_PAPERS = ["a4", "letter"];

export function paperOfRegion(language: string) {
  const region = /^[a-z]+(?:-[a-z]{4})?-([a-z]{2})\b/i.exec(language)?.[1] ?? "";
  return LETTER_REGIONS.includes(region.toUpperCase()) ? "letter" : "a4";
}

/** The options of each game that was last put on A4 or Letter. Another size is for one game alone. */
const onUsualPaper = () =>
  Object.keys(localStorage)
    .flatMap((key) => /^preference:(print:.*)/.exec(key)?.[1] ?? [])
    .map((name) => preference<Values>(name, {}))
    .filter(({ value }) => USUAL_PAPERS.includes(value.paper ?? ""));

export const lastPaper = () => onUsualPaper()[0]?.value.paper;

/** A designer has one of the two in the printer, whatever the game. */
export function carryPaper(paper: string | undefined) {
  if (!paper || !USUAL_PAPERS.includes(paper)) return;
  for (const options of onUsualPaper()) options.value = { ...options.value, paper };
}
