<script lang="ts">
  import type { Property } from "../property.svelte";
  import MeasureControl from "./MeasureControl.svelte";
  import Optional from "./Optional.svelte";
  import PaintControl from "./PaintControl.svelte";
  import { wordProperties } from "./word-properties";

  const WORDS = [
    ["right", "length", "0"],
    ["down", "length", "0"],
    ["blur", "fixed-length", "0"],
    ["colour", "color", "#00000066"],
  ] as const;

  let { property }: { property: Property } = $props();

  const spread = (words: string[]) =>
    words.length === 3 && !/^[-+.\d]/.test(words[2] ?? "") ? words.toSpliced(2, 0, "") : words;
  const [right, down, blur, color] = $derived(wordProperties(property, WORDS, spread));
</script>

<Optional {property} first="0.5 0.5 1 #00000066">
  {#snippet lead()}<PaintControl property={color} />{/snippet}
  <div class="prop-pair">
    <MeasureControl property={right} prefix="X" />
    <MeasureControl property={down} prefix="Y" />
  </div>
  <MeasureControl property={blur} prefix="Blur" />
</Optional>
