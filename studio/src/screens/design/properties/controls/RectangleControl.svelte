<script lang="ts">
  import type { Property } from "../property.svelte";
  import MeasureControl from "./MeasureControl.svelte";
  import Optional from "./Optional.svelte";
  import { wordProperties, type WordSpec } from "./word-properties";

  const WORDS: WordSpec[] = [
    ["left", "number", "0"],
    ["top", "number", "0"],
    ["width", "number", "100"],
    ["height", "number", "100"],
  ];

  let { property }: { property: Property } = $props();
</script>

<Optional {property} first="0 0 100 100">
  {#snippet lead()}
    <div class="prop-pair">
      {#each wordProperties(property, WORDS) as part, index (index)}<MeasureControl
          property={part}
          prefix={"XYWH"[index]}
        />{/each}
    </div>
  {/snippet}
</Optional>
