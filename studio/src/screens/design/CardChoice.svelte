<!-- @component Which of the deck's cards is on the canvas. -->
<script lang="ts">
  import Previous from "@lucide/svelte/icons/chevron-left";
  import Next from "@lucide/svelte/icons/chevron-right";
  import { folded, searched } from "@/game/search";
  import type { CardState } from "@/protocol";
  import Button from "@/ui/Button.svelte";
  import { shortcuts } from "@/ui/keys";
  import Popover from "@/ui/Popover.svelte";
  import SearchInput from "@/ui/SearchInput.svelte";
  import { design } from "./design.svelte";
  import { sure } from "./sure";

  const MOST_LISTED = 60;

  let { cards }: { cards: CardState[] } = $props();

  let open = $state(false);
  let query = $state("");
  const index = $derived(cards.findIndex((card) => card.key === design.card?.key));
  const found = $derived(
    open ? searched(cards, query, (card) => folded(`${card.title}\n${card.search}`)) : [],
  );

  const step = (by: number) => design.show(sure(cards.at((index + by) % cards.length)).key);

  function pick(card: CardState | undefined) {
    if (card) design.show(card.key);
    [open, query] = [!card, ""];
  }
</script>

<svelte:window onkeydown={shortcuts({ PageDown: () => step(1), PageUp: () => step(-1) })} />

<div class="choice">
  <Button icon={Previous} label="Previous card" keys="PageUp" onclick={() => step(-1)} />
  <Popover label="Choose a card" bind:open>
    {#snippet trigger(props)}
      <button class="input" title="Choose the card to show" {...props}>
        <span class="clipped spacer">{design.card?.title}</span>
        <span class="quiet small">{index + 1}/{cards.length}</span>
      </button>
    {/snippet}
    <SearchInput
      label="Search cards"
      bind:value={query}
      onkeydown={(event) => event.key === "Enter" && (event.preventDefault(), pick(found[0]))}
    />
    <div class="list">
      {#each found.slice(0, MOST_LISTED) as card (card.key)}
        <button class="option" onclick={() => pick(card)}>
          <span class="clipped">{card.title}</span>
        </button>
      {:else}
        <p class="quiet">No card of this deck has those words.</p>
      {/each}
      {#if found.length > MOST_LISTED}<p class="quiet small">
          Search to find the other {found.length - MOST_LISTED}.
        </p>{/if}
    </div>
  </Popover>
  <Button icon={Next} label="Next card" keys="PageDown" onclick={() => step(1)} />
</div>

<style>
  .choice {
    display: flex;
    gap: 2px;
  }
  .input {
    width: 180px;
  }
  .list {
    max-height: 300px;
    overflow: auto;
  }
</style>
