<script lang="ts">
  import { type Kind, KINDS } from "./sentences";

  let { onpick }: { onpick: (kind: Kind | "text") => void } = $props();
  const TEXT = {
    value: "text",
    label: "Something else",
    example: "Any rule, written as text",
  } as const;
</script>

<div role="group" aria-label="Kinds of rule">
  {#each [...KINDS, TEXT] as { value, label, example } (value)}
    <button onclick={() => onpick(value)}>
      <b>{label}</b><span class="small quiet">{example}</span>
    </button>
  {/each}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(230px, 1fr));
    gap: 8px;
  }
  button {
    display: grid;
    align-content: start;
    padding: 9px 12px;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--panel);
    text-align: start;
  }
  button:hover {
    border-color: var(--accent);
    background: var(--accent-soft);
  }
  b {
    font-weight: 550;
  }
</style>
