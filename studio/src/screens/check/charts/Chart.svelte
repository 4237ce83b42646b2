<!-- @component A deck by one field. The solid bars are the cards that the filters leave. -->
<script lang="ts">
  import { copiesIn } from "@/game/counts";
  import type { CardState, Measurable } from "@/protocol";
  import { filters } from "@/state/filters.svelte";
  import { capitalized, counted } from "@/ui/words";
  import type { Bar } from "./bars";
  import Columns from "./Columns.svelte";
  import Rows from "./Rows.svelte";
  import { talliesOf, type Tally, totalOf } from "./tallies";

  const [MOST_BARS, FEW_COLUMNS] = [200, 14];

  interface Props {
    field: Measurable;
    cards: CardState[];
    left: Set<CardState>;
  }
  let { field, cards, left }: Props = $props();

  const tallies = $derived(talliesOf(cards, field));
  const chosen = $derived(filters.where[field.path] ?? []);
  const isCurve = $derived(field.holds === "numbers");
  const sum = $derived(
    isCurve &&
      totalOf(
        cards.filter((card) => left.has(card)),
        field,
      ),
  );
  const title = $derived(capitalized(field.label.replace(".", " › ")));
  const figure = (number: number) => number.toLocaleString("en", { maximumFractionDigits: 2 });

  function barOf({ label, terms, cards }: Tally): Bar {
    const [amount, whole] = [copiesIn(cards.filter((card) => left.has(card))), copiesIn(cards)];
    const isChosen = terms.some((term) => chosen.includes(term));
    const next = isChosen ? chosen.filter((term) => !terms.includes(term)) : [...chosen, ...terms];
    return {
      label,
      amount,
      whole,
      shown: figure(amount),
      spoken: `${title} ${label}: ${amount === whole ? "" : `${amount} of `}${counted(whole, "card")}`,
      isChosen,
      choose:
        whole || isChosen
          ? () => filters.setWhere(field.path, next.length ? next : null)
          : undefined,
    };
  }

  const bars = $derived(tallies.slice(0, MOST_BARS).map(barOf));
  const most = $derived(Math.max(1, ...bars.map(({ whole }) => whole)));
  const Bars = $derived(isCurve ? Columns : Rows);
</script>

<figure
  class={[
    "slab stack",
    { wide: isCurve && (bars.length > FEW_COLUMNS || bars[0]?.label.includes("–")) },
  ]}
>
  <figcaption class="row">
    <h3 class="spacer clipped">{title}</h3>
    {#if sum}<span class="small quiet">
        Average {figure(sum.mean)} · Total {figure(sum.total)}
      </span>{/if}
  </figcaption>
  <Bars label={title} {bars} {most} />
  {#if tallies.length > MOST_BARS}<p class="small quiet">
      These are the first {MOST_BARS} of {tallies.length} values.
    </p>{/if}
</figure>

<style>
  figure.slab.stack {
    gap: 8px;
    padding: 14px 16px;
  }
  @container (width > 720px) {
    .wide {
      grid-column: span 2;
    }
  }
</style>
