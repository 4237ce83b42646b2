<!-- @component Sides, cutting guides and ink, where there are such options. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import type { PrintPreview } from "@/protocol";
  import { capitalized } from "@/ui/words";
  import Diagram from "./Diagram.svelte";
  import type { Order } from "./order.svelte";
  import Tiles from "./Tiles.svelte";

  const SIDES = { fronts: "One side", duplex: "Both sides", fold: "Fold", backs: "Backs only" };
  const MARKS = { corners: "Corners", edges: "Edges", lines: "Lines", outline: "Outline" };
  const INKS = { color: "Colour", grey: "Grey", low: "Low ink", "low-grey": "Low, grey" };

  interface Props {
    order: Order;
    preview: PrintPreview | undefined;
    /** Shown after the sides. */
    children: Snippet;
  }
  let { order, preview, children }: Props = $props();

  const declared = (name: string) => order.options.find((option) => option.name === name);
  /** Every declared choice, with those that have words here first. */
  const choicesOf = (name: string, words: Record<string, string>) => ({
    ...words,
    ...Object.fromEntries(
      (declared(name)?.choices ?? []).map((each) => [each, words[each] ?? capitalized(each)]),
    ),
  });
  const marks = $derived(declared("marks"));
  const ink = $derived(
    [order.get("low_ink") && "low", order.get("greyscale") && "grey"].filter(Boolean).join("-"),
  );
</script>

{#snippet picture(name: string)}<Diagram {name} />{/snippet}

{#if marks}
  <Tiles
    label="Sides"
    value={order.get("sides") || preview?.settled.sides}
    choices={choicesOf("sides", SIDES)}
    error={preview?.problems.sides}
    onchange={(sides) => order.set({ sides })}
    {picture}
  />
{/if}
{@render children()}
{#if marks}
  <Tiles
    label="Cutting guides"
    value={order.get("marks") || marks.usual}
    choices={choicesOf("marks", MARKS)}
    error={preview?.problems.marks}
    onchange={(to) => order.set({ marks: to === marks.usual ? "" : to })}
    {picture}
  />
{/if}
{#if declared("low_ink")}
  <Tiles
    label="Ink"
    value={ink || "color"}
    choices={INKS}
    onchange={(to) =>
      order.set({
        low_ink: to.includes("low") ? "true" : "",
        greyscale: to.includes("grey") ? "true" : "",
      })}
    {picture}
  />
{/if}
