<script lang="ts">
  import BellOff from "@lucide/svelte/icons/bell-off";
  import type { Change, FindingState, RuleState } from "@/protocol";
  import { edits } from "@/state/edits.svelte";
  import { game } from "@/state/game.svelte";
  import Button from "@/ui/Button.svelte";
  import Menu from "@/ui/Menu.svelte";
  import type { MenuEntry } from "@/ui/types";
  import { inWords } from "@/ui/words";

  interface Props {
    finding: FindingState;
    cards: string[];
    rule: RuleState | undefined;
  }
  let { finding, cards, rule }: Props = $props();

  const name = $derived(finding.rule ?? finding.code);
  /** Its code alone would silence every rule. */
  const own = $derived(finding.code === "rule-failed" ? rule?.text : undefined);
  const byDeck = $derived([
    ...Map.groupBy(
      cards.flatMap((key) => game.card(key) ?? []),
      (card) => card.deck,
    ),
  ]);
  const decks = $derived(
    byDeck.length ? byDeck.map(([deck]) => deck) : finding.deck ? [finding.deck] : [],
  );

  async function silence(places: [string | null, string[]][]) {
    const changes = places.map(([deck, cards]): Change => ({
      kind: "silence",
      name,
      deck,
      cards,
      rule: own,
    }));
    const what = `silencing “${rule?.name ?? inWords(name)}”`;
    if (await edits.save(what, changes))
      edits.offerUndo(what, "Silenced. It is listed at the foot of the findings.");
  }

  const entries = $derived.by(() => {
    const all: MenuEntry[] = [
      { heading: own ? "Silence this rule" : `Silence “${inWords(name)}”` },
    ];
    const label = cards.length > 1 ? `On these ${cards.length} cards` : "On this card";
    if (cards.length)
      all.push({
        label,
        run: () => silence(byDeck.map(([deck, its]) => [deck, its.map(({ key }) => key)])),
      });
    if (game.decks.length > 1 && !own)
      all.push(
        ...decks.map((deck) => ({
          label: `In the deck ${deck}`,
          run: () => silence([[deck, []]]),
        })),
      );
    return [...all, { label: "In the whole game", run: () => silence([[null, []]]) }];
  });
</script>

{#if own || finding.code !== "rule-failed"}
  <Menu {entries} align="end">
    {#snippet trigger(props)}<Button {...props} kind="ghost" size="small" icon={BellOff}>
        Silence
      </Button>{/snippet}
  </Menu>
{/if}
