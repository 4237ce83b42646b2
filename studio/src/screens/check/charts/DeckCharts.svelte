<script lang="ts">
  import ChevronDown from "@lucide/svelte/icons/chevron-down";
  import { copiesIn } from "@/game/counts";
  import type { CardState, DeckState, Measurable } from "@/protocol";
  import { game } from "@/state/game.svelte";
  import Button from "@/ui/Button.svelte";
  import Menu from "@/ui/Menu.svelte";
  import { counted } from "@/ui/words";
  import { useCheck } from "../context.svelte";
  import Chart from "./Chart.svelte";

  let { deck, left }: { deck: DeckState; left: Set<CardState> } = $props();

  const check = useCheck();
  const place = $derived(`charts of ${deck.name} in ${game.summary?.path}`);
  let asked: Record<string, boolean> = $derived(JSON.parse(localStorage.getItem(place) ?? "{}"));

  const cards = $derived(game.cards.filter((card) => card.deck === deck.name && card.copies));
  const [all, shown] = $derived([
    copiesIn(cards),
    copiesIn(cards.filter((card) => left.has(card))),
  ]);
  const fields = $derived(
    check
      .fieldsOf(deck.name)
      .filter(({ key, values, holds }) =>
        holds === "more"
          ? deck.fields.some((each) => each.key === key && each.type === "trade")
          : values.length,
      ),
  );
  const isUsual = ({ isTelling, holds, values, key }: Measurable) =>
    isTelling ||
    holds === "more" ||
    (holds === "numbers" && values.length > 1 && ![deck.copiesField, "id"].includes(key));
  const isCharted = (field: Measurable) => asked[field.path] ?? isUsual(field);

  function toggle(field: Measurable) {
    asked = { ...asked, [field.path]: !isCharted(field) };
    localStorage.setItem(place, JSON.stringify(asked));
  }
</script>

<section class="stack" aria-label={deck.name}>
  <div class="row">
    <h2 class="clipped">{deck.name}</h2>
    <span class="spacer quiet">{shown === all ? "" : `${shown} of `}{counted(all, deck.kind)}</span>
    {#if fields.length}
      <Menu
        align="end"
        entries={fields.map((field) => ({
          label: field.label,
          checked: isCharted(field),
          run: () => toggle(field),
        }))}
      >
        {#snippet trigger(props)}<Button {...props} kind="ghost" size="small" icon={ChevronDown}>
            Choose charts
          </Button>{/snippet}
      </Menu>
    {/if}
  </div>
  <div class="charts">
    {#each fields.filter(isCharted) as field (field.path)}
      <Chart {field} {cards} {left} />
    {:else}
      <p class="quiet">
        {cards.length
          ? "No field sorts this deck into groups. Choose one to chart it anyway."
          : "Add cards to this deck to see its make-up."}
      </p>
    {/each}
  </div>
</section>

<style>
  h2 {
    font-size: var(--text-large);
  }
  .charts {
    display: grid;
    grid-auto-flow: dense;
    grid-template-columns: repeat(auto-fill, minmax(310px, 1fr));
    gap: 12px;
  }
  .charts > p {
    grid-column: 1 / -1;
  }
</style>
