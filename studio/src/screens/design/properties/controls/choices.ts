/** The words and pictures for attributes' choices. One that is not listed is spelled out. */
import AlignCenterHorizontal from "@lucide/svelte/icons/align-center-horizontal";
import AlignEndHorizontal from "@lucide/svelte/icons/align-end-horizontal";
import AlignStartHorizontal from "@lucide/svelte/icons/align-start-horizontal";
import TextAlignCenter from "@lucide/svelte/icons/text-align-center";
import TextAlignEnd from "@lucide/svelte/icons/text-align-end";
import TextAlignJustify from "@lucide/svelte/icons/text-align-justify";
import TextAlignStart from "@lucide/svelte/icons/text-align-start";
import type { Choice } from "@/ui/types";
import { inWords } from "@/ui/words";

const FITS = { cover: "Fill", contain: "Whole", stretch: "Stretch" };
const LINES = { all: "All", inner: "Inside only", header: "Under the heading" };

const WORDS: Record<string, Record<string, string>> = {
  fit: FITS,
  "mask-fit": FITS,
  lines: LINES,
  "table-lines": LINES,
  flip: { x: "Left to right", y: "Top to bottom", both: "Both ways" },
  case: { upper: "ABC", lower: "abc", none: "As typed" },
  overflow: { "": "It is an error", back: "Go on, on the back", cards: "Go on, on more cards" },
  shape: {
    box: "Its own box",
    card: "The card’s shape",
    parent: "The shape round it",
    round: "A circle",
    hex: "A hexagon",
  },
  bleed: { false: "No", true: "Enlarge", extend: "Extend" },
  direction: { "": "By the language", ltr: "Left to right", rtl: "Right to left" },
  role: { "": "Automatic" },
  facing: { up: "Upright", out: "Outward", in: "Inward" },
  type: { 1: "1, 2, 3", a: "a, b, c", A: "A, B, C", i: "i, ii, iii", I: "I, II, III" },
  correction: { quartile: "Fairly high" },
};

export const choiceOf = (name: string, value: string): Choice => ({
  value,
  label:
    WORDS[name]?.[value] ??
    inWords(value.replace("center", "centre").replace("color", "colour") || "none"),
});

/** Those that show as a row of pictures, where the attribute has all of them. */
export const PICTURED: Choice[][] = [
  [
    { value: "left", label: "Left", icon: TextAlignStart },
    { value: "center", label: "Centre", icon: TextAlignCenter },
    { value: "right", label: "Right", icon: TextAlignEnd },
    { value: "justify", label: "Justified", icon: TextAlignJustify },
  ],
  [
    { value: "top", label: "Top", icon: AlignStartHorizontal },
    { value: "middle", label: "Middle", icon: AlignCenterHorizontal },
    { value: "bottom", label: "Bottom", icon: AlignEndHorizontal },
  ],
];
