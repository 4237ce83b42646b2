<script lang="ts">
  import Dialog from "@/ui/Dialog.svelte";
  import { keysLabel } from "@/ui/keys";

  /** Each screen lists its own keys in screens/NAME/keys.json, as { what it does: its keys }. */
  const OWN = import.meta.glob<Record<string, string>>("@/screens/*/keys.json", {
    eager: true,
    import: "default",
  });
  const EVERYWHERE = {
    Undo: "Mod+Z",
    Redo: "Mod+Shift+Z",
    "Close a panel or menu": "Esc",
    "Show these keys": "?",
  };
  const groups = [
    ["everywhere", EVERYWHERE] as const,
    ...Object.entries(OWN).map(([path, keys]) => [path.split("/").at(-2), keys] as const),
  ];

  let { open = $bindable() }: { open: boolean } = $props();
</script>

<Dialog bind:open title="Keyboard shortcuts" width={720}>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls) -->
  <div class="groups" tabindex="0">
    {#each groups as [name, keys] (name)}
      <section>
        <h3>{name}</h3>
        {#each Object.entries(keys) as [what, key] (what)}
          <p class="row"><span class="spacer">{what}</span><kbd>{keysLabel(key)}</kbd></p>
        {/each}
      </section>
    {/each}
  </div>
</Dialog>

<style>
  .groups {
    columns: 2;
    column-gap: 36px;
    outline: none;
  }
  section {
    padding-bottom: 14px;
    break-inside: avoid;
  }
  h3 {
    text-transform: capitalize;
  }
  p {
    min-height: 28px;
    color: var(--quiet);
  }
  kbd {
    padding: 1px 6px;
    border: 1px solid var(--line);
    border-radius: var(--radius-small);
    background: var(--sunken);
    color: var(--ink);
    white-space: nowrap;
  }
</style>
