<!-- @component One colour: mixed, from the theme, or one that the layout has already. -->
<script lang="ts">
  import { design } from "../../design.svelte";
  import { readThemePart, writeThemePart } from "../bindings/theme-parts";
  import { kindOf, partOf, type Property } from "../property.svelte";
  import { theme } from "../theme/theme.svelte";
  import ColorMixer from "./ColorMixer.svelte";
  import { alphaOf, hexOf, withAlpha } from "./colors";
  import MeasureControl from "./MeasureControl.svelte";
  import Range from "./Range.svelte";
  import Swatches from "./Swatches.svelte";
  import ThemeColors from "./ThemeColors.svelte";

  const MOST_USED = 18;

  let { property }: { property: Property } = $props();

  const shown = $derived(
    property.code ? (theme.valueOf(property.code) ?? property.value) : property.usual,
  );
  const hex = $derived(hexOf(shown) ?? "#cccccc");
  const solid = $derived(hex.slice(0, 7));
  const percent = $derived(Math.round(alphaOf(hex) * 100));

  // As they were when it opened, so that they keep their places.
  const painted = design.boxes.flatMap(({ values }) => [values.fill, values.color, values.stroke]);
  const used = [...new Set(painted.flatMap((color) => hexOf(color ?? "") ?? []))].slice(
    0,
    MOST_USED,
  );

  const palette = [...new Set(theme.state?.palette.flatMap((shades) => shades[""] ?? []))];

  function withOpacity(percent: number): string {
    const [part, opacity] = [
      readThemePart(property.code),
      Number.isNaN(percent) ? 1 : percent / 100,
    ];
    return part ? writeThemePart({ ...part, opacity }) : withAlpha(hex, opacity);
  }

  const opacity = $derived(
    partOf(
      property,
      {
        label: "Colour’s opacity",
        kind: kindOf("number", { min: 0, max: 1 }),
        code: `${percent}%`,
      },
      (code) => withOpacity(parseFloat(code)),
    ),
  );
</script>

<div class="prop-stack">
  <ColorMixer {property} {hex} />
  <div class="row">
    <Range
      {property}
      label="Colour’s opacity, by slider"
      value={percent}
      max={100}
      track="linear-gradient(to right, {solid}00, {solid})"
      codeOf={withOpacity}
    />
    <div style:width="76px"><MeasureControl property={opacity} /></div>
  </div>
</div>
{#if !property.isOfTheme}
  <ThemeColors {property} {hex} />
{:else}
  <div class="prop-stack">
    <h3 class="small">Palette</h3>
    <Swatches
      label="Palette"
      swatches={palette.map((code) => ({ code, color: code, label: code }))}
      chosen={hex}
      onpick={(code) => property.save(code)}
    />
  </div>
{/if}
{#if !theme.exists && used.length}
  <div class="prop-stack">
    <h3 class="small">On this card</h3>
    <Swatches
      label="On this card"
      swatches={used.map((code) => ({ code, color: code, label: code }))}
      chosen={hex}
      onpick={(code) => property.save(code)}
    />
  </div>
{/if}
