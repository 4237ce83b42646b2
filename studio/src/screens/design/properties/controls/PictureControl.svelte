<script lang="ts">
  import Image from "@lucide/svelte/icons/image";
  import PictureChooser from "@/pickers/PictureChooser.svelte";
  import { codeOf } from "../bindings/templates";
  import type { Property } from "../property.svelte";
  import Chooser from "./Chooser.svelte";
  import { thumbnailOf } from "@/pickers/game-pictures.svelte";
  import { nameShown } from "./shown";

  let { property }: { property: Property } = $props();

  let open = $state(false);
  const thumbnail = thumbnailOf(() => property.value);

  function onpick(name: string) {
    property.save(codeOf(name));
    open = false;
  }
</script>

<Chooser
  {property}
  text={nameShown(property.code).replace(/.*\//, "")}
  usual="Choose…"
  width={360}
  bind:open
>
  {#snippet before()}
    {#if thumbnail.address}<span class="prop-swatch" style:--paint="url({thumbnail.address})"
      ></span>{:else}<Image />{/if}
  {/snippet}
  <PictureChooser value={property.value} {onpick} />
</Chooser>
