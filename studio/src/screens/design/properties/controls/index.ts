/** The control for each kind of attribute, and the code that it can show. */
import type { Component } from "svelte";
import { readTable } from "../bindings/bindings";
import { expressionIn, hasJinja, partsOf, wordsOf } from "../bindings/templates";
import { readThemePart } from "../bindings/theme-parts";
import { CONTENT, type Property } from "../property.svelte";
import WordsControl from "../content/WordsControl.svelte";
import ArcControl from "./ArcControl.svelte";
import CardControl from "./CardControl.svelte";
import ChoiceControl from "./ChoiceControl.svelte";
import DashControl from "./DashControl.svelte";
import FeaturesControl from "./FeaturesControl.svelte";
import FlagControl from "./FlagControl.svelte";
import FontControl from "./FontControl.svelte";
import FourControl from "./FourControl.svelte";
import IconControl from "./IconControl.svelte";
import MaskControl from "./MaskControl.svelte";
import MeasureControl from "./MeasureControl.svelte";
import NumberControl from "./NumberControl.svelte";
import OutlineControl from "./OutlineControl.svelte";
import PaintControl from "./PaintControl.svelte";
import { readGradient, readPictureFill } from "./paints";
import PathControl from "./PathControl.svelte";
import PictureControl from "./PictureControl.svelte";
import PointControl from "./PointControl.svelte";
import RectangleControl from "./RectangleControl.svelte";
import ShadowControl from "./ShadowControl.svelte";
import TextControl from "./TextControl.svelte";
import WeightControl from "./WeightControl.svelte";

type Control = Component<{ property: Property }>;

const MEASURES =
  "length fixed-length position type-size fixed-type-size line-height letter-spacing angle whole";

export const CONTROLS: Record<string, Control> = {
  ...Object.fromEntries(MEASURES.split(" ").map((kind) => [kind, MeasureControl])),
  arc: ArcControl,
  card: CardControl,
  choice: ChoiceControl,
  color: PaintControl,
  corners: FourControl,
  dash: DashControl,
  features: FeaturesControl,
  flag: FlagControl,
  font: FontControl,
  icon: IconControl,
  mask: MaskControl,
  number: NumberControl,
  outline: OutlineControl,
  paint: PaintControl,
  path: PathControl,
  picture: PictureControl,
  point: PointControl,
  points: PathControl,
  rectangle: RectangleControl,
  shadow: ShadowControl,
  sides: FourControl,
  text: TextControl,
  weight: WeightControl,
};

/** These remember nothing about their property, so they can go on to show another element's. */
export const KEEP_NOTHING = new Set<Control>([
  ChoiceControl,
  FlagControl,
  FontControl,
  MeasureControl,
  NumberControl,
  WeightControl,
]);

/** Text that prints may mix words and fields. */
export const mixesFields = ({ name, kind }: Property) =>
  kind.kind === "text" && [CONTENT, "value", "label"].includes(name);

export const controlOf = (property: Property): Control =>
  mixesFields(property) ? WordsControl : (CONTROLS[property.kind.kind] ?? TextControl);

export const THEME_GROUPS: Record<string, string[]> = {
  color: ["colors", "types", "palette"],
  paint: ["colors", "types", "palette"],
  font: ["fonts"],
  weight: ["weights"],
  icon: ["emblems"],
};

export function canShow(property: Property): boolean {
  const { code, kind } = property;
  if (!hasJinja(code)) return true;
  if (partsOf(code).some((part) => part.kind === "other")) return false;
  if (mixesFields(property)) return !readTable(code);
  if (expressionIn(code))
    return !!THEME_GROUPS[kind.kind]?.includes(readThemePart(code)?.group ?? "");
  if (kind.kind === "paint" || kind.kind === "mask")
    return !!(readGradient(code) ?? readPictureFill(code));
  const lengths = wordsOf(code).slice(0, -1).join(" ");
  return ["shadow", "outline"].includes(kind.kind) && !!lengths && !hasJinja(lengths);
}
