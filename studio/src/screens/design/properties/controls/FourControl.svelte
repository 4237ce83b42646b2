<!-- @component The four sides or corners, as one length or each by itself. -->
<script lang="ts">
  import Scan from "@lucide/svelte/icons/scan";
  import Button from "@/ui/Button.svelte";
  import { wordsOf } from "../bindings/templates";
  import { kindOf, type Property } from "../property.svelte";
  import MeasureControl from "./MeasureControl.svelte";
  import { fewestOf, fourOf } from "./measures";
  import { wordProperties } from "./word-properties";

  const SIDES = { names: ["top", "right", "bottom", "left"], signs: "←→↑↓", order: [3, 1, 0, 2] };
  const CORNERS = {
    names: ["top left", "top right", "bottom right", "bottom left"],
    signs: "↖↗↙↘",
    order: [0, 1, 3, 2],
  };

  let { property }: { property: Property } = $props();

  let isOpened = $state(false);
  const { names, signs, order } = $derived(property.kind.kind === "corners" ? CORNERS : SIDES);
  const isUneven = $derived(wordsOf(property.code).length > 1);
  const kind = kindOf("length", { min: 0 });
  const parts = $derived(
    wordProperties(
      property,
      names.map((name) => [name, "fixed-length", "0"] as const),
      fourOf,
      fewestOf,
    ),
  );

  function toggle() {
    isOpened = !isOpened && !isUneven;
    if (isUneven) property.save(parts[0]?.code ?? "");
  }
</script>

<div class="prop-stack">
  <div class="prop-tight">
    <MeasureControl
      property={{ ...property, kind, ...(isUneven && { value: "", isMixed: true }) }}
    />
    <Button
      size="small"
      icon={Scan}
      label="{property.label}: each by itself"
      aria-pressed={isOpened || isUneven}
      onclick={toggle}
    />
  </div>
  {#if isOpened || isUneven}
    <div class="prop-pair">
      {#each order.flatMap((at) => parts[at] ?? []) as part, at (at)}<MeasureControl
          property={part}
          narrow
          prefix="{signs[at]}&#xfe0e;"
        />{/each}
    </div>
  {/if}
</div>
