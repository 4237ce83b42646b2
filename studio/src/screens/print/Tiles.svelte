<!-- @component One of a few choices, each with a picture. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  interface Props {
    label: string;
    value: string | undefined;
    /** Each one's words, by its value. */
    choices: Record<string, string>;
    error?: string;
    onchange: (value: string) => void;
    picture: Snippet<[string]>;
  }
  let { label, value, choices, error, onchange, picture }: Props = $props();
  const name = $props.id();
</script>

<fieldset>
  <legend class="small">{label}</legend>
  <div>
    {#each Object.entries(choices) as [each, words] (each)}
      <label class="small">
        <input
          class="covering"
          type="radio"
          {name}
          checked={each === value}
          onchange={() => onchange(each)}
        />
        {@render picture(each)}{words}
      </label>
    {/each}
  </div>
  {#if error}<p class="small" role="alert">{error}</p>{/if}
</fieldset>

<style>
  fieldset {
    min-width: 0;
    margin: 0;
    padding: 0;
    border: 0;
  }
  legend {
    padding: 0 0 4px;
    color: var(--quiet);
    font-weight: 500;
  }
  div {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    gap: 5px;
  }
  label {
    position: relative;
    display: grid;
    place-items: center;
    gap: 2px;
    padding: 6px 0 4px;
    border-radius: var(--radius);
    box-shadow: inset 0 0 0 1px var(--line);
    white-space: nowrap;
    &:hover {
      background: var(--hover);
    }
    &:has(:checked) {
      background: var(--accent-soft);
      color: var(--accent-ink);
      box-shadow: inset 0 0 0 1.5px var(--accent);
    }
  }
  p {
    padding-top: 4px;
    color: var(--error);
  }
</style>
