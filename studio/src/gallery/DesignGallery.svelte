<!-- @component The ready-made designs to choose one of, each drawn in `theme` or else in its own. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import Spinner from "@/ui/Spinner.svelte";
  import { sizeInMm } from "@/ui/words";
  import { designCatalogue } from "./catalogue";
  import DesignSample from "./DesignSample.svelte";

  interface Props {
    value: string;
    theme?: string | null;
    onchange?: (design: string) => void;
    /** On a double click. */
    onconfirm?: () => void;
    /** Draws a design, given its name, in place of its sample. It has 180 by 160 pixels. */
    picture?: Snippet<[string]>;
    /** The size that the cards get in a design, if that may not be its own. */
    sizeOf?: (design: string) => { width: number; height: number } | undefined;
  }
  let { value = $bindable(), theme = null, onchange, onconfirm, picture, sizeOf }: Props = $props();
  const name = $props.id();

  function choose(design: string) {
    value = design;
    onchange?.(design);
  }
</script>

{#await designCatalogue()}
  <Spinner label="Loading the designs…" />
{:then { designs }}
  <div class="gallery" role="radiogroup" aria-label="Designs">
    {#each designs as design (design.name)}
      <label title={design.description} ondblclick={onconfirm}>
        <input
          class="covering"
          type="radio"
          {name}
          aria-label={design.title}
          checked={design.name === value}
          onchange={() => choose(design.name)}
        />
        {#if picture}{@render picture(design.name)}{:else}<DesignSample
            design={design.name}
            {theme}
            width={180}
            height={160}
          />{/if}
        <b class="clipped">{design.title}</b>
        <span class="quiet small">{sizeInMm(sizeOf?.(design.name) ?? design)}</span>
      </label>
    {/each}
  </div>
{/await}

<style>
  .gallery {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(204px, 1fr));
    gap: 12px;
  }
  label {
    position: relative;
    display: flex;
    flex-direction: column;
    padding: 14px 10px 10px;
    border: 1px solid var(--line);
    border-radius: var(--radius-large);
    background: var(--panel);
    text-align: center;
    transition: border-color var(--quick);
    &:hover {
      border-color: var(--line-strong);
    }
    &:has(:checked) {
      border-color: var(--accent);
      background: var(--accent-soft);
      box-shadow: 0 0 0 1px var(--accent);
    }
    &:has(:focus-visible) {
      outline: 2px solid var(--accent);
      outline-offset: 3px;
    }
  }
  input {
    z-index: 1;
    opacity: 0;
  }
  b {
    margin-top: 12px;
  }
</style>
