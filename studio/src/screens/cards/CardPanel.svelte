<script lang="ts">
  import ChevronLeft from "@lucide/svelte/icons/chevron-left";
  import ChevronRight from "@lucide/svelte/icons/chevron-right";
  import Copy from "@lucide/svelte/icons/copy";
  import Trash from "@lucide/svelte/icons/trash-2";
  import X from "@lucide/svelte/icons/x";
  import { worstFirst } from "@/game/counts";
  import FindingItem from "@/game/FindingItem.svelte";
  import FindingWords from "@/game/FindingWords.svelte";
  import type { CardState, DeckState } from "@/protocol";
  import { filters } from "@/state/filters.svelte";
  import { route } from "@/state/route.svelte";
  import { selection } from "@/state/selection.svelte";
  import Button from "@/ui/Button.svelte";
  import Tabs from "@/ui/Tabs.svelte";
  import { TONE_ICONS } from "@/ui/tones";
  import { duplicate, remove } from "./actions";
  import CardFields from "./CardFields.svelte";
  import CardSides from "./CardSides.svelte";
  import { liveDrawing } from "./drawing.svelte";
  import { focusTile } from "./tiles";
  import { openCard } from "./view.svelte";

  let { card, deck }: { card: CardState; deck: DeckState } = $props();

  let tab = $state("fields");
  const drawing = liveDrawing(() => card);
  const findings = $derived(worstFirst(drawing.findings));
  const place = $derived(filters.cards.indexOf(card));
  const [previous, next] = $derived(
    [-1, 1].map((step) => (place < 0 ? undefined : filters.cards[place + step])),
  );

  $effect(() => {
    if (route.get("field")) tab = "fields";
  });

  function go(to: CardState | undefined) {
    if (!to) return;
    selection.set([to.key]);
    openCard(to.key);
  }

  function close() {
    focusTile(card.key);
    openCard(null);
  }

  function onkeydown(event: KeyboardEvent) {
    const isInside =
      event.target instanceof Element &&
      event.target.closest(".card-panel:not(:has([aria-expanded=true]))");
    if (event.key === "Escape" && (isInside || event.target === document.body)) close();
  }
</script>

<svelte:window onkeydowncapture={onkeydown} />

<aside class="side-panel card-panel" aria-label="Card" data-picture-for={card.key}>
  <div class="row head">
    <h2 class="clipped spacer" dir="auto">{card.title}</h2>
    <Button
      icon={ChevronLeft}
      label="Previous card"
      disabled={!previous}
      onclick={() => go(previous)}
    />
    <Button icon={ChevronRight} label="Next card" disabled={!next} onclick={() => go(next)} />
    {#if !card.locked}
      <Button icon={Copy} label="Duplicate" onclick={() => duplicate([card])} />
      <Button icon={Trash} label="Remove" onclick={() => remove([card])} />
    {/if}
    <Button icon={X} label="Close" keys="Esc" onclick={close} />
  </div>
  {#key card.key}<CardSides
      {deck}
      title={card.title}
      face={drawing.face}
      placed={drawing.placed}
    />{/key}
  <Tabs
    label="About the card"
    bind:value={tab}
    tabs={[
      { value: "fields", label: "Fields" },
      { value: "findings", label: "Findings", detail: String(findings.length || "") },
    ]}
  >
    {#snippet children(shown)}
      {#if shown === "fields"}
        {#key card.key}<CardFields {card} {deck} {findings} />{/key}
      {:else}
        <div class="stack findings">
          {#each findings as finding, index (index)}<FindingItem {finding} on={card.key} />{:else}<p
              class="quiet"
            >
              The checks find nothing wrong with this card.
            </p>{/each}
        </div>
      {/if}
    {/snippet}
  </Tabs>
  {#if findings[0] && tab === "fields"}
    {const Picture = $derived(TONE_ICONS[findings[0]?.severity ?? "note"])}
    <button class="row worst" data-tone={findings[0].severity} onclick={() => (tab = "findings")}>
      <Picture color="var(--tone)" /><span class="clipped spacer">
        <FindingWords finding={findings[0]} cards={[]} />
      </span><ChevronRight />
    </button>
  {/if}
</aside>

<style>
  aside {
    width: clamp(380px, 32vw, 520px);
  }
  .head {
    flex: none;
    gap: 0;
    height: 44px;
    padding: 0 8px 0 16px;
  }
  h2 {
    font-size: var(--text-large);
  }
  .findings {
    gap: 16px;
    padding: 16px;
  }
  .worst {
    flex: none;
    height: 34px;
    padding: 0 12px 0 16px;
    outline-offset: -2px;
    background: var(--tone-soft);
    text-align: start;
  }
</style>
