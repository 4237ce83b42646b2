<script lang="ts">
  import Palette from "@lucide/svelte/icons/palette";
  import Type from "@lucide/svelte/icons/type";
  import { readThemePart } from "../bindings/theme-parts";
  import type { Property } from "../property.svelte";
  import { theme } from "../theme/theme.svelte";
  import Chooser from "./Chooser.svelte";
  import FontList from "./FontList.svelte";

  let { property }: { property: Property } = $props();

  let open = $state(false);
  const part = $derived(readThemePart(property.code));
  const family = $derived(theme.valueOf(property.code) ?? property.value);
</script>

<Chooser
  {property}
  text={part ? `${theme.labelOf(part)}: ${family}` : family}
  usual={property.usual || "As the text"}
  width={300}
  bind:open
>
  {#snippet before()}{#if part}<Palette />{:else}<Type />{/if}{/snippet}
  <FontList {property} ondone={() => (open = false)} />
</Chooser>
