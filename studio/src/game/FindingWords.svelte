<!-- @component What is wrong, as a sentence that says on which card, and in which column or layer. -->
<script lang="ts">
  import type { FindingState } from "@/protocol";
  import { game } from "@/state/game.svelte";
  import { capitalized, counted } from "@/ui/words";

  interface Props {
    finding: FindingState;
    /** The keys of the cards to name. None, where the card is in view. */
    cards?: string[];
  }
  let { finding, cards = finding.cards }: Props = $props();

  const card = $derived(game.card(cards[0] ?? ""));
  const others = $derived(cards[1] ? ` and ${counted(cards.length - 1, "other card")}` : "");
  const field = $derived(game.field(finding.deck, finding.field));
  const part = $derived.by(() => {
    if (!field) return finding.layer && `in the layer “${capitalized(finding.layer)}”`;
    return isNamed(field.label) || isNamed(field.key) ? null : `in the column “${field.label}”`;
  });
  const isNamed = (name: string) =>
    finding.message.toLowerCase().includes(`'${name.toLowerCase()}'`);
  const rest = $derived([part, finding.message].filter(Boolean).join(", "));
</script>

{#if card}On <b dir="auto">{card.title}</b>{others}, {rest}.{:else}{capitalized(rest)}.{/if}

<style>
  b {
    font-weight: 650;
  }
</style>
