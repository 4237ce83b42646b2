<!-- @component A colour, and where the attribute takes them a gradient or a picture. -->
<script lang="ts">
  import Segmented from "@/ui/Segmented.svelte";
  import type { Property } from "../property.svelte";
  import Chooser from "./Chooser.svelte";
  import ColorPanel from "./ColorPanel.svelte";
  import { hexOf, mixed } from "./colors";
  import GradientPanel from "./GradientPanel.svelte";
  import { readGradient, readPictureFill, type PictureFill } from "./paints";
  import PictureFillPanel from "./PictureFillPanel.svelte";
  import { thumbnailOf } from "@/pickers/game-pictures.svelte";
  import { paintLabel, paintShown } from "./shown";

  const SORTS = [
    { value: "color", label: "Colour" },
    { value: "gradient", label: "Gradient" },
    { value: "picture", label: "Picture" },
  ];
  const NO_PICTURE: PictureFill = { name: "", fit: "cover", isCrisp: false, focus: "" };

  let { property }: { property: Property } = $props();

  const { code, value, usual } = $derived(property);
  const gradient = $derived(readGradient(code));
  const fill = $derived(readPictureFill(code));
  const thumbnail = thumbnailOf(() => readPictureFill(value)?.name ?? "");
  const paint = $derived(
    thumbnail.address ? `url(${thumbnail.address})` : paintShown(code || usual, value),
  );
  let sort = $derived(gradient ? "gradient" : fill ? "picture" : "color");
  /** So that a look at another sort loses nothing. */
  const tried: Record<string, string> = {};

  function change(wanted: string) {
    tried[gradient ? "gradient" : fill ? "picture" : "color"] = code;
    const hex = hexOf(value || usual) ?? "#8899aa";
    const fresh = {
      color: gradient?.stops[0]?.color ?? (fill ? hex : code),
      gradient: `linear-gradient(${(!fill && code) || hex}, ${mixed(hex, hex < "#4" ? "#ffffff" : "#000000", 0.5)})`,
    }[wanted];
    const next = tried[wanted] || fresh;
    if (next && next !== code) property.save(next);
  }
</script>

<Chooser
  {property}
  text={paintLabel(code, value)}
  usual={paintLabel(usual) || "None"}
  canRemove={!!property.name}
>
  {#snippet before()}<span class="prop-swatch" style:--paint={paint}></span>{/snippet}
  {#if property.kind.kind === "paint"}
    <Segmented label="Kind of fill" choices={SORTS} bind:value={sort} onchange={change} />
  {/if}
  {#if sort === "picture"}
    <PictureFillPanel {property} fill={fill ?? NO_PICTURE} />
  {:else if gradient}
    <GradientPanel {property} {gradient} />
  {:else}
    <ColorPanel {property} />
  {/if}
</Chooser>
