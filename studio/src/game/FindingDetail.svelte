<!-- @component A finding's file, line, code and figures, folded away. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import type { FindingState } from "@/protocol";
  import Sentence from "@/ui/Sentence.svelte";
  import { capitalized } from "@/ui/words";

  let { finding, children }: { finding: FindingState; children?: Snippet } = $props();

  const { place, element, rule, code, detail = "" } = $derived(finding);
  const names = $derived(new Set([place?.shown, element?.shown, rule ?? code].filter(Boolean)));
</script>

<details class="small quiet">
  <summary>Details</summary>
  <p><Sentence text={capitalized(detail)} /></p>
  <p>{[...names].join(" · ")}</p>
  {@render children?.()}
</details>

<style>
  details[open] {
    flex-basis: 100%;
  }
  summary {
    width: fit-content;
    line-height: 24px;
    cursor: pointer;
  }
</style>
