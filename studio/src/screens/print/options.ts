/** How the declared options read in the form. One that is not named here still appears, under More. */
import type { FormOption } from "@/protocol";
import { capitalized, inWords } from "@/ui/words";

export type Values = Record<string, string>;

export interface Wording {
  label: string;
  help?: string;
  unit?: string;
  placeholder?: string;
  /** By value. With "", what leaving it out means. */
  choices?: Record<string, string>;
  /** Otherwise it is neither shown nor sent. */
  when?: (values: Values) => boolean;
}

const FITS_MOST = "Whichever fits more cards";

const SHARED: Record<string, Wording> = {
  orientation: { label: "Paper direction", help: "", choices: { "": FITS_MOST } },
  bleed: { label: "Bleed", unit: "mm", help: "How far backgrounds run past the cut." },
  back_bleed: { label: "Bleed on the backs", unit: "mm", help: "More hides a printer's drift." },
  gap: { label: "Gap between cards", unit: "mm", help: "With 0, one cut serves two cards." },
  margin: { label: "Page margin", unit: "mm", help: "The edge that your printer cannot reach." },
  blanks: { label: "Fill the last sheet with blanks", help: "" },
  cut_files: { label: "Outlines for a cutting machine", help: "SVG files, zipped with the PDF." },
  flip: {
    label: "The paper flips on its",
    help: "",
    choices: { "": "Usual edge", long: "Long edge", short: "Short edge" },
  },
  back_offset: { label: "Move the backs", unit: "mm", help: "Right and down, as in 0.5, -1." },
  fold: {
    label: "Direction of the fold",
    help: "",
    choices: { "": FITS_MOST },
    when: ({ sides }) => sides === "fold",
  },
  reverse: { label: "Last sheet first", help: "For turning the pile by hand." },
  raster: { label: "Print cards as pictures", help: "For a printer that stalls or drops text." },
  dpi: { label: "Sharpness", unit: "dpi", help: "" },
  art_dpi: { label: "Sharpest art", unit: "dpi", help: "Finer art is reduced to this." },
  jpeg: {
    label: "Quality of photographs",
    placeholder: "Full quality",
    help: "From 1 to 100, for a smaller file. 85 prints well.",
  },
  only: { label: "Only cards where", placeholder: "card.price > 3", help: "" },
  alone: { label: "Only what this adds to the base game", help: "" },
  cache: { label: "Reuse prepared pictures", help: "Turn it off to draw everything afresh." },
  transparent: { label: "Clear around round and hex pieces", help: "" },
  base_url: {
    label: "Web address of the images",
    placeholder: "https://example.com/my-game",
    help: "Where you will upload them, so that other players see the cards. Leave it empty to play on this computer only.",
  },
};

const OF_SHEETS: Record<string, Wording> = {
  dpi: {
    label: "Sharpness of those pictures",
    unit: "dpi",
    help: "",
    when: ({ raster }) => raster === "true",
  },
};

const OWN: Record<string, Record<string, Wording>> = {
  sheets: OF_SHEETS,
  archive: OF_SHEETS,
  images: {
    sides: { label: "Sides", help: "", choices: { both: "Fronts and backs" } },
    bleed: { label: "Bleed", unit: "mm", help: "Print shops usually want 3.175." },
    dpi: { label: "Sharpness", unit: "dpi", help: "300 is right for print." },
  },
};

export function wordingOf(product: string, option: FormOption): Wording {
  const own = OWN[product]?.[option.name] ?? SHARED[option.name];
  return { label: inWords(option.name), help: option.help, ...own };
}

export function choicesOf({ choices, usual }: FormOption, { choices: named }: Wording) {
  return [...(usual ? [] : [""]), ...choices].map((value) => ({
    value,
    label: named?.[value] ?? (inWords(value) || "Automatic"),
  }));
}

/** Its name in the address. The sheets, the rulebook and the box go on the same paper. */
export const paramOf = (product: string, name: string) =>
  product === "sheets" || name === "paper" ? name : `${product}.${name}`;

export const applying = (product: string, options: FormOption[], values: Values) =>
  options.filter((option) => wordingOf(product, option).when?.(values) ?? true);

export const paperName = (paper: string) =>
  /^[a-z]+$/i.test(paper)
    ? capitalized(paper)
    : /^[a-z]/i.test(paper)
      ? paper.toUpperCase()
      : paper;

/** Those of `known` that a list with commas names, even if a name has a comma of its own. */
export const namedIn = (list: string, known: string[]) =>
  known.filter((name) => `,${list},`.includes(`,${name},`));
