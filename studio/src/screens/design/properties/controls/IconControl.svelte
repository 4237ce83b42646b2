<script lang="ts">
  import Shapes from "@lucide/svelte/icons/shapes";
  import IconImage from "@/pickers/IconImage.svelte";
  import IconPicker from "@/pickers/IconPicker.svelte";
  import { iconCalled } from "@/pickers/icons.svelte";
  import { codeOf } from "../bindings/templates";
  import type { Property } from "../property.svelte";
  import Chooser from "./Chooser.svelte";
  import { nameShown } from "./shown";

  let { property }: { property: Property } = $props();

  let open = $state(false);
  const name = $derived(property.value || property.usual);
  const called = iconCalled(() => name);
  const icon = $derived(called.icon);

  function onpick(name: string) {
    property.save(codeOf(name));
    open = false;
  }
</script>

<Chooser
  {property}
  text={nameShown(property.code)}
  usual={property.usual || "Choose…"}
  width={330}
  bind:open
>
  {#snippet before()}{#if icon}<span class="icon"><IconImage {icon} /></span>{:else}<Shapes
      />{/if}{/snippet}
  <IconPicker value={name} {onpick} />
</Chooser>

<style>
  .icon,
  .icon :global(*) {
    flex: none;
    width: 18px;
    height: 18px;
    padding: 0;
  }
</style>
