<!-- @component A small card. With a cause, it shows the side that has the fault, and outlines it. -->
<script lang="ts">
  import CardFace from "@/game/CardFace.svelte";
  import FaultOutlines from "@/game/FaultOutlines.svelte";
  import { placedFindings } from "@/game/placed-findings.svelte";
  import { game } from "@/state/game.svelte";

  let { card, size, cause }: { card: string; size: number; cause?: string } = $props();

  const deck = $derived(game.deck(game.card(card)?.deck ?? ""));
  const placed = placedFindings(() => (cause ? card : ""));
  const own = $derived(placed.all.filter(({ finding }) => finding.cause === cause));
  const side = $derived(
    own.some(({ back }) => back.length) && !own.some(({ front }) => front.length)
      ? "back"
      : "front",
  );
</script>

{#if deck}
  <CardFace
    {deck}
    name={game.face(card)?.[side]}
    alt=""
    scale={size / Math.max(deck.width, deck.height / 1.4)}
  >
    <FaultOutlines findings={own} {side} />
  </CardFace>
{/if}
