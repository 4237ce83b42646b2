<script lang="ts">
  import PenTool from "@lucide/svelte/icons/pen-tool";
  import Plus from "@lucide/svelte/icons/plus";
  import { untrack } from "svelte";
  import { route } from "@/state/route.svelte";
  import Button from "@/ui/Button.svelte";
  import EmptyState from "@/ui/EmptyState.svelte";
  import { isTyping } from "@/ui/keys";
  import Tabs from "@/ui/Tabs.svelte";
  import { addFile } from "./adding/adding";
  import Palette from "./adding/Palette.svelte";
  import Notes from "./canvas/Notes.svelte";
  import Stage from "./canvas/Stage.svelte";
  import { copy, cut, paste } from "./clipboard";
  import { editingKeys, zoomKeys } from "./commands";
  import { design } from "./design.svelte";
  import Layers from "./layers/Layers.svelte";
  import { followLeads } from "./leads.svelte";
  import NextStep from "./NextStep.svelte";
  import Properties from "./Properties.svelte";
  import Strip from "./Strip.svelte";
  import Toolbar from "./Toolbar.svelte";
  import { view } from "./view.svelte";

  const PANELS = [
    { value: "layers" as const, label: "Layers" },
    { value: "add" as const, label: "Add", icon: Plus },
  ];

  const deckName = $derived(design.deck?.name);
  const cards = $derived(design.cards);
  const hasCode = $derived(!!route.get("code"));

  design.follow();
  followLeads();
  $effect(() => {
    if (deckName) untrack(view.fit);
  });

  /** Keys and the clipboard are the elements', unless a field or the side panels have the focus. */
  function isForElements(event: Event): boolean {
    const focused = document.activeElement;
    return (
      !isTyping(event) && (focused === document.body || !!focused?.closest("[data-edits-elements]"))
    );
  }

  const copying = (take: () => string) => (event: ClipboardEvent) => {
    const text = isForElements(event) && getSelection()?.isCollapsed !== false && take();
    if (!text) return;
    event.preventDefault();
    event.clipboardData?.setData("text/plain", text);
  };

  function onpaste(event: ClipboardEvent) {
    if (!isForElements(event) || !design.root) return;
    event.preventDefault();
    const file = event.clipboardData?.files[0];
    void (file ? addFile(file) : paste(event.clipboardData?.getData("text/plain")));
  }
</script>

<svelte:window
  onkeydown={(event) => (zoomKeys(event), isForElements(event) && editingKeys(event))}
/>
<svelte:document oncopy={copying(copy)} oncut={copying(cut)} {onpaste} />

{#if design.deck}
  <Toolbar deck={design.deck} {cards} />
  <div class={["design", { hasCode }]}>
    <section class="left" aria-label="Elements" data-edits-elements>
      <Tabs label="Elements" tabs={PANELS} bind:value={view.panel}>
        {#snippet children(panel)}
          {#if panel === "layers"}<Layers />{:else}<Palette />{/if}
        {/snippet}
      </Tabs>
    </section>
    <div class="middle">
      <Stage deck={design.deck} />
      {#if design.state && design.state.kind !== "layout"}<NextStep side={design.state} />{/if}
      <Notes />
    </div>
    {#if design.state?.kind !== "none"}<div class="strip">
        <Strip deck={design.deck} {cards} />
      </div>{/if}
    {#if hasCode}
      <section class="code" aria-label="Code">
        {#await import("./Code.svelte") then { default: Code }}<Code />{/await}
      </section>
    {/if}
    <aside aria-label="Properties"><Properties /></aside>
  </div>
{:else}
  <EmptyState
    icon={PenTool}
    title="There is no card to design yet"
    text="A design is shown on one of your cards, so add one first."
  >
    <Button kind="primary" onclick={() => route.go("cards")}>Go to Cards</Button>
  </EmptyState>
{/if}

<style>
  .design {
    display: flex;
    flex: 1;
    min-height: 0;
  }
  section,
  aside,
  .middle {
    display: flex;
    flex: none;
    flex-direction: column;
    min-width: 0;
  }
  .left {
    width: clamp(208px, 17vw, 260px);
    border-right: 1px solid var(--line);
    background: var(--panel);
  }
  .middle {
    position: relative;
    flex: 1;
  }
  .strip {
    display: flex;
  }
  .code,
  aside {
    width: 280px;
    border-left: 1px solid var(--line);
    background: var(--panel);
  }
  .code {
    width: 34%;
  }
  @media (width < 1700px) {
    .hasCode .left {
      display: none;
    }
  }
  @media (width < 1250px) {
    .hasCode .strip {
      display: none;
    }
  }
</style>
