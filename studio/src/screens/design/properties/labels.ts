/** How the panel words and orders the attributes. One that is not listed here comes under More. */
import { inWords } from "@/ui/words";
import { kindOf } from "../names";

/** Its label, what it comes to when left out, and a sentence of help. */
type Wording = [label: string, usual?: string, help?: string];

const LISTED: Record<string, Record<string, Wording>> = {
  Content: {
    src: ["Picture"],
    name: ["Icon"],
    value: ["Address", "", "The web address or the text that the code holds."],
    card: ["Card"],
    side: ["Side", "front"],
    fit: ["Fit", "cover"],
    focus: ["Focal point", "", "The point that stays in view when the picture is cropped."],
    zoom: ["Zoom", "1"],
    tint: ["Tint", "", "Prints the picture in shades of one colour."],
    smooth: ["Smooth", "true", "Turn it off to keep pixel art sharp."],
    label: ["Label", "", "A number or a letter on the icon."],
    "label-font": ["Label font"],
    "label-weight": ["Label weight"],
    "label-color": ["Label colour"],
    sides: ["Sides", "6"],
    star: ["Star", "1", "How far out the inner corners lie."],
    flat: ["Flat top"],
    points: ["Points"],
    d: ["Path"],
    inset: ["Inset", "2"],
    facing: ["Facing", "up"],
    x1: ["Start X"],
    y1: ["Start Y"],
    x2: ["End X"],
    y2: ["End Y"],
    "tile-width": ["Tile width"],
    "tile-height": ["Tile height"],
    stagger: ["Stagger", "", "Shifts every other row by half a tile."],
    angle: ["Angle", "0"],
    correction: ["Sturdiness", "medium", "A sturdier code survives more damage."],
    "quiet-zone": ["Margin", "4", "The blank rim that scanners need, in squares."],
    start: ["First number", "1"],
    type: ["Numbers", "1"],
    marker: ["Bullet"],
  },
  "Position and size": {
    x: ["X", "0", "From the left"],
    right: ["Right", "", "From the right"],
    y: ["Y", "0", "From the top"],
    bottom: ["Bottom", "", "From the bottom"],
    width: ["Width"],
    height: ["Height"],
    rotate: ["Rotation", "0"],
    grow: ["Grow", "0", "Its share of the room that is left in its row or column."],
    "min-width": ["Min width"],
    "max-width": ["Max width"],
    "min-height": ["Min height"],
    "max-height": ["Max height"],
    flip: ["Flip"],
    bleed: ["Bleed", "false", "Runs on past the edges of the card that it touches."],
  },
  Text: {
    font: ["Font", "Source Sans 3"],
    weight: ["Weight", "normal"],
    size: ["Size", "9"],
    "min-size": ["Shrink to", "", "Text that is too long shrinks, as far as this size."],
    color: ["Colour", "black"],
    align: ["Align", "start"],
    valign: ["Vertical", "top"],
    style: ["Style", "normal"],
    case: ["Capitals", "none"],
    underline: ["Underline"],
    strike: ["Strike out"],
    "line-height": ["Line height", "1.2"],
    "letter-spacing": ["Spacing", "0", "Between the letters."],
    outline: ["Outline"],
    "max-lines": ["Max lines"],
    "paragraph-gap": ["Paragraphs", "0", "Extra room between paragraphs."],
    hyphenate: ["Hyphenate"],
    balance: ["Even lines"],
    "same-size": ["Size group", "", "Texts of one group take one size on every card."],
    overflow: ["If too long"],
    shape: ["Keep inside", "box"],
    columns: ["Columns", "1"],
    "column-gap": ["Column gap"],
    indent: ["Indent", "0"],
    "first-indent": ["First indent", "0"],
    "hanging-indent": ["Hanging", "0", "Moves in every line but the first."],
    features: ["Features"],
  },
  Fill: { fill: ["Fill"] },
  Border: {
    stroke: ["Border"],
    "stroke-width": ["Thickness", "0.25"],
    radius: ["Corners", "0"],
    dash: ["Dashes"],
  },
  Effects: {
    opacity: ["Opacity", "1"],
    shadow: ["Shadow"],
    blend: ["Blend", "normal"],
    mask: ["Mask", "", "Shows it only within an icon, a picture or a fade."],
    "mask-fit": ["Mask fit"],
    "mask-invert": ["Invert mask"],
    clip: ["Clip", "", "Cuts off what reaches beyond its edge."],
  },
  Layout: {
    gap: ["Gap", "0"],
    justify: ["Distribute", "start"],
    wrap: ["Wrap", "", "Starts a new line when one is full."],
    padding: ["Padding", "0"],
    avoid: ["Repel text", "", "Text flows round it, at this distance."],
    colspan: ["Spans", "1", "How many columns it takes."],
  },
  Curve: {
    arc: ["Arc"],
    path: ["Along a path"],
    "view-box": ["Path’s frame", "", "The path is stretched from this frame to the element."],
    band: ["Banner", "", "The thickness of a band that follows the curve."],
    ends: ["Banner ends", "square"],
  },
  Table: Object.fromEntries(
    Object.entries<Wording>({
      border: ["Grid"],
      lines: ["Grid lines", "all"],
      "cell-padding": ["Cell padding"],
      "header-fill": ["Heading fill"],
      stripe: ["Stripes"],
      direction: ["Direction"],
    }).flatMap(([name, wording]) => [
      [name, wording],
      [`table-${name}`, wording],
    ]),
  ),
  More: {
    id: ["Layer name"],
    role: ["Counts as", "", "Decoration is not checked for legibility."],
    dpi: ["Pixels an inch", "300", "What a length in px counts."],
  },
};

export const SECTIONS = Object.keys(LISTED);
export const ORDER = Object.values(LISTED).flatMap(Object.keys);

export function wordingOf(name: string) {
  const section = SECTIONS.find((each) => Object.hasOwn(LISTED[each] ?? {}, name));
  const [label, usual = "", help] = LISTED[section ?? ""]?.[name] ?? [inWords(name)];
  return { section: section ?? "More", label, usual, help };
}

const ELEMENTS: Record<string, string> = {
  span: "Words",
  b: "Bold words",
  i: "Italic words",
  u: "Underlined words",
  s: "Struck words",
  sup: "Raised words",
  sub: "Lowered words",
  p: "Paragraph",
  ul: "List",
  ol: "Numbered list",
  li: "List item",
  hr: "Divider",
  br: "Line break",
};

export const elementLabel = (name: string) => ELEMENTS[name] ?? kindOf(name).label;
