<script lang="ts">
  import type { FontChoice } from "@/protocol";

  let {
    family,
    fonts,
    size = 18,
  }: { family: string; fonts: FontChoice[]; size?: number } = $props();
  const sample = $derived(fonts.find((font) => font.family === family)?.sample);
</script>

{#if sample}
  <svg height={size * 1.3} aria-hidden="true">
    <path d={sample} transform="scale({size / 100}) translate(2 98)" fill="currentColor" />
  </svg>
{:else}
  <span class="clipped spacer">{family}</span>
{/if}

<style>
  svg {
    flex: 1;
    width: 100%;
    min-width: 0;
    color: inherit !important;
  }
</style>
