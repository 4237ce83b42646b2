<script lang="ts">
  import type { IconChoice } from "@/protocol";

  let { icon }: { icon: IconChoice } = $props();
  // A colour that was chosen for a card needs a light ground in the dark theme too.
  const ground = $derived(icon.ground ?? (icon.color || icon.thumbnail ? "white" : null));
</script>

<span class={{ ground }} style:background={ground} style:color={icon.color ?? (ground && "black")}>
  {#if icon.thumbnail}
    <img src={icon.thumbnail} alt="" loading="lazy" />
  {:else if icon.path}
    <svg viewBox="0 0 512 512" aria-hidden="true"><path d={icon.path} fill="currentColor" /></svg>
  {:else}
    <b aria-hidden="true">{(icon.label || icon.name).slice(0, 2)}</b>
  {/if}
</span>

<style>
  span {
    display: grid;
    grid-template: 100% / 100%;
    place-items: center;
    aspect-ratio: 1;
  }
  .ground {
    margin: -3px;
    padding: 4px;
    border-radius: 50%;
  }
  img,
  svg {
    width: 100%;
    height: 100%;
    object-fit: contain;
  }
</style>
