<!-- @component The deck's hardest cards, drawn anew with each change. -->
<script lang="ts">
  import CardFace from "@/game/CardFace.svelte";
  import { scaleToFit } from "@/game/faces";
  import type { CardState, DeckState } from "@/protocol";
  import { game } from "@/state/game.svelte";
  import { TONE_ICONS } from "@/ui/tones";
  import { design } from "./design.svelte";
  import { hardest } from "./hardest";

  let { deck, cards }: { deck: DeckState; cards: CardState[] } = $props();

  const hard = $derived(hardest(cards, deck.fields, game.findings));
  const isOneBack = $derived.by(() => {
    const [back, ...others] = new Set(cards.map(({ key }) => game.face(key)?.back));
    return design.side === "back" && !!back && !others.length;
  });

  $effect(() => game.setVisible(hard.map(({ key }) => key)));
  $effect(() => () => game.setVisible([]));
</script>

<section aria-label="Hardest cards">
  <h2
    class="small quiet"
    title="If the design works for these, it is likely to work for the whole deck."
  >
    Hardest cards
  </h2>
  {#if isOneBack}<p class="small quiet">Every card has this back.</p>{/if}
  {#each isOneBack ? [] : hard as { key, why, tone } (key)}
    <button
      aria-current={key === design.card?.key}
      title={game.card(key)?.title}
      onclick={() => design.show(key)}
    >
      <CardFace
        {deck}
        name={game.face(key)?.[design.side]}
        alt={game.card(key)?.title ?? ""}
        scale={scaleToFit(deck, 84, 118)}
      />
      <span class="small" data-tone={tone}>
        {#if tone}{const Sign = $derived(TONE_ICONS[tone])}<Sign
            color="var(--tone)"
            role="img"
            aria-label={tone}
          />{/if}
        {why}
      </span>
    </button>
  {/each}
</section>

<style>
  section {
    display: flex;
    flex: none;
    flex-direction: column;
    gap: 2px;
    width: 112px;
    padding: 8px 4px;
    overflow: hidden auto;
    border-left: 1px solid var(--line);
    text-align: center;
  }
  h2 {
    margin-bottom: 2px;
    font-weight: 500;
  }
  button {
    display: grid;
    justify-items: center;
    gap: 4px;
    padding: 6px 0 4px;
    border-radius: var(--radius);
    &:hover {
      background: var(--hover);
    }
    &[aria-current="true"] {
      background: var(--pressed);
    }
  }
  span {
    display: flex;
    align-items: center;
    gap: 3px;
    font-size: 11px;
    line-height: 1.25;
  }
  span :global(svg.lucide) {
    width: 13px;
  }
</style>
