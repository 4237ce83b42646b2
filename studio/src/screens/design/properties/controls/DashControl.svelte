<script lang="ts">
  import { wordsOf } from "../bindings/templates";
  import type { Property } from "../property.svelte";
  import MeasureControl from "./MeasureControl.svelte";
  import Optional from "./Optional.svelte";
  import { wordProperties, type WordSpec } from "./word-properties";

  let { property }: { property: Property } = $props();

  const names = $derived(
    Array.from({ length: Math.max(2, wordsOf(property.code).length) }, (_, at) =>
      at % 2 ? "Gap" : "Dash",
    ),
  );
  const parts = $derived(
    wordProperties(
      property,
      names.map((name): WordSpec => [name.toLowerCase(), "fixed-length", "1"]),
    ),
  );
</script>

<Optional {property} first="1 0.5">
  {#snippet lead()}
    {#each parts as part, index (index)}<MeasureControl
        property={part}
        prefix={names[index]}
      />{/each}
  {/snippet}
</Optional>
