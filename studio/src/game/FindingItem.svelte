<!-- @component A finding, with its fix and the ways to its card, its cell and its element. -->
<script lang="ts">
  import PenTool from "@lucide/svelte/icons/pen-tool";
  import Card from "@lucide/svelte/icons/rectangle-vertical";
  import type { FindingState } from "@/protocol";
  import { game } from "@/state/game.svelte";
  import Sentence from "@/ui/Sentence.svelte";
  import { TONE_ICONS } from "@/ui/tones";
  import AddSymbols from "./AddSymbols.svelte";
  import AllowValue from "./AllowValue.svelte";
  import FindingDetail from "./FindingDetail.svelte";
  import FindingWords from "./FindingWords.svelte";
  import { cardHref, elementHref } from "./leads";

  const MOST_CARDS = 3;

  interface Props {
    finding: FindingState;
    /** The key of the card that it is shown with, so that it need not name any. */
    on?: string;
  }
  let { finding, on }: Props = $props();

  let showsAll = $state(false);
  const Picture = $derived(TONE_ICONS[finding.severity]);
  const keys = $derived(on ? [] : finding.cards);
  const cards = $derived(
    (showsAll ? keys : keys.slice(0, MOST_CARDS)).flatMap((key) => game.card(key) ?? []),
  );
  const field = $derived(game.field(finding.deck, finding.field));
</script>

<div class="finding" data-tone={finding.severity}>
  <Picture color="var(--tone)" role="img" aria-label={finding.severity} />
  <div>
    <p><FindingWords {finding} cards={keys} /></p>
    {#if finding.hint}<p class="quiet"><Sentence text={finding.hint} /></p>{/if}
    <div class="leads small">
      {#each cards as card (card.key)}
        <a class="way" href={cardHref(card.key, finding.field)}>
          <Card />{card.title}{field ? ` › ${field.label}` : ""}
        </a>
      {/each}
      {#if keys.length > MOST_CARDS && !showsAll}
        <button class="way" onclick={() => (showsAll = true)}>
          {keys.length - MOST_CARDS} more
        </button>
      {/if}
      {#if on && field}<a class="way" href={cardHref(on, field.key)}>
          <Card />Edit {field.label}
        </a>{/if}
      <AllowValue {finding} card={on} />
      <AddSymbols {finding} />
      {#if finding.element}<a class="way" href={elementHref(finding)}>
          <PenTool />Show in the design
        </a>{/if}
      <FindingDetail {finding} />
    </div>
  </div>
</div>

<style>
  .finding {
    display: grid;
    grid-template-columns: 16px minmax(0, 1fr);
    gap: 8px;
    overflow-wrap: anywhere;
  }
  .finding > :global(svg) {
    margin-top: 2px;
  }
  .leads {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 4px 6px;
    margin-top: 4px;
  }
  a,
  button {
    padding: 0 7px;
    border-radius: var(--radius-small);
    background: var(--accent-soft);
    color: var(--accent-ink);
  }
  a :global(svg.lucide) {
    width: 13px;
    height: 13px;
  }
</style>
