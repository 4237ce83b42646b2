<script lang="ts">
  import CodeIcon from "@lucide/svelte/icons/code-xml";
  import { route } from "@/state/route.svelte";
  import Button from "@/ui/Button.svelte";
  import { design } from "./design.svelte";
  import Properties from "./Properties.svelte";

  design.follow();
</script>

<div class="toolbar">
  <select aria-label="Element" onchange={(event) => (design.keys = [event.currentTarget.value])}>
    {#each design.boxes as box (box.key)}<option value={box.key}>{box.name}</option>{/each}
  </select>
  <Button icon={CodeIcon} onclick={() => route.set({ code: route.get("code") ? null : "1" })}>
    Code
  </Button>
</div>
<div class="design">
  <div class="spacer">
    {#if design.picture}<img src={design.picture} alt="The card" />{/if}
  </div>
  {#if route.get("code")}
    <section aria-label="Code">
      {#await import("./Code.svelte") then { default: Code }}<Code />{/await}
    </section>
  {/if}
  <aside aria-label="Properties"><Properties /></aside>
</div>

<style>
  .design {
    display: flex;
    flex: 1;
    min-height: 0;
  }
  section,
  aside {
    display: flex;
    flex: none;
    flex-direction: column;
    width: 280px;
    border-left: 1px solid var(--line);
    background: var(--panel);
  }
  section {
    width: 36%;
  }
</style>
