<script lang="ts">
  import { designCatalogue } from "@/gallery/catalogue";
  import DesignGallery from "@/gallery/DesignGallery.svelte";
  import ThemeChoice from "@/gallery/ThemeChoice.svelte";
  import type { ImportView } from "@/protocol";
  import Button from "@/ui/Button.svelte";
  import Dialog from "@/ui/Dialog.svelte";
  import Field from "@/ui/Field.svelte";
  import type { ImportSession } from "./session.svelte";

  let { session, view }: { session: ImportSession; view: ImportView } = $props();

  let isChoosing = $state(false);
  let picked = $state("");

  function use() {
    isChoosing = false;
    session.choose({ design: picked });
  }
</script>

<Field label="Design" inline>
  {#snippet children(id)}
    <button {id} class="input" onclick={() => ([picked, isChoosing] = [view.design, true])}>
      <span class="clipped spacer">
        {#await designCatalogue() then { designs }}
          {designs.find(({ name }) => name === view.design)?.title}
        {/await}
      </span>
      <span class="change">Change</span>
    </button>
  {/snippet}
</Field>
<Field label="Theme" inline>
  {#snippet children(id)}
    <ThemeChoice
      {id}
      value={session.choices.theme ?? ""}
      onchange={(theme) => session.choose({ theme: theme || null })}
    />
  {/snippet}
</Field>

<Dialog bind:open={isChoosing} title="Choose a design" width={940}>
  <DesignGallery bind:value={picked} theme={session.choices.theme} onconfirm={use} />
  {#snippet actions()}
    <Button onclick={() => (isChoosing = false)}>Cancel</Button>
    <Button kind="primary" onclick={use}>Use this design</Button>
  {/snippet}
</Dialog>

<style>
  .change {
    color: var(--accent-ink);
    font-weight: 500;
  }
</style>
