<!-- @component One fault, on however many cards. -->
<script lang="ts">
  import ChevronDown from "@lucide/svelte/icons/chevron-down";
  import ChevronUp from "@lucide/svelte/icons/chevron-up";
  import type { Cause } from "@/game/counts";
  import FindingWords from "@/game/FindingWords.svelte";
  import { cardHref } from "@/game/leads";
  import { game } from "@/state/game.svelte";
  import Badge from "@/ui/Badge.svelte";
  import Button from "@/ui/Button.svelte";
  import { TONE_ICONS } from "@/ui/tones";
  import { capitalized, counted } from "@/ui/words";
  import { useCheck } from "../context.svelte";
  import CardThumb from "./CardThumb.svelte";
  import FindingLeads from "./FindingLeads.svelte";
  import { ruleOf } from "./places";
  import SilenceMenu from "./SilenceMenu.svelte";

  const AT_A_TIME = 30;

  let { cause }: { cause: Cause } = $props();

  const check = useCheck();
  let shown = $state(0);
  const first = $derived(cause[0]);
  const file = $derived(game.summary?.settingsFile ?? null);
  const cards = $derived([...new Set(cause.flatMap(({ cards }) => cards))].filter(game.card));
  /** Those of which the first finding's very words are true. */
  const named = $derived.by(() => {
    const same = new Set(
      cause.flatMap((each) => (each.message === first.message ? each.cards : [])),
    );
    return cards.filter((key) => same.has(key));
  });
  const others = $derived(cards.length - named.length);
  /** One for each card, or for each place where there is no card. */
  const cases = $derived(
    cause.flatMap((each) =>
      each.cards.length
        ? each.cards.map((key, at) => ({ ...each, cards: [key], place: at ? null : each.place }))
        : [each],
    ),
  );
  const Picture = $derived(TONE_ICONS[first.severity]);
</script>

<li data-tone={first.severity}>
  <div class="picture">
    {#if cards[0]}
      <a href={cardHref(cards[0], first.field)} aria-hidden="true" tabindex="-1">
        <CardThumb card={cards[0]} size={76} cause={first.cause} />
      </a>
    {:else}
      <span><Picture /></span>
    {/if}
  </div>
  <div class="words">
    <div class="row head">
      <Badge tone={first.severity}>{capitalized(first.severity)}</Badge>
      <span class="spacer clipped small quiet">
        {game.decks.length > 1 ? first.deck : ""}
      </span>
      {#if first.severity !== "error" && file}<SilenceMenu
          finding={first}
          {cards}
          rule={ruleOf(first, check.rules ?? [], file)}
        />{/if}
    </div>
    <h3>
      <FindingWords finding={first} cards={named} />
      {#if others}A fault of this kind is on {counted(others, "more card")}.{/if}
    </h3>
    {#if first.hint}<p class="quiet">{first.hint}</p>{/if}
    <div class="leads">
      <FindingLeads finding={first}>
        {#if cases.length > 1}
          <Button
            size="small"
            icon={shown ? ChevronUp : ChevronDown}
            aria-expanded={shown > 0}
            onclick={() => (shown = shown ? 0 : AT_A_TIME)}
          >
            {cards.length > 1 ? `On ${counted(cards.length, "card")}` : `In ${cases.length} places`}
          </Button>
        {/if}
      </FindingLeads>
    </div>
    {#if shown}
      <ul>
        {#each cases.slice(0, shown) as each, at (at)}
          <li class="row">
            {#if each.cards[0]}<CardThumb card={each.cards[0]} size={32} />{/if}
            <div class="spacer">
              <p><FindingWords finding={each} /></p>
              {#if each.hint !== first.hint}<p class="quiet">{each.hint}</p>{/if}
              <div class="leads"><FindingLeads finding={each} /></div>
            </div>
          </li>
        {/each}
      </ul>
      {#if cases.length > shown}<div>
          <Button size="small" onclick={() => (shown *= 3)}>Show more</Button>
        </div>{/if}
    {/if}
  </div>
</li>

<style>
  li[data-tone] {
    display: flex;
    gap: 16px;
    padding: 14px 16px;
  }
  .picture {
    display: flex;
    flex: none;
    align-items: start;
    justify-content: center;
    width: 76px;
  }
  .picture span {
    display: grid;
    place-items: center;
    width: 76px;
    height: 76px;
    border-radius: var(--radius);
    background: var(--tone-soft);
    color: var(--tone);
  }
  .picture span :global(svg) {
    width: 24px;
    height: 24px;
  }
  .words {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: 3px;
    min-width: 0;
    overflow-wrap: anywhere;
  }
  .head {
    min-height: 24px;
  }
  h3 {
    font-weight: 450;
  }
  .leads {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 2px 16px;
    margin-top: 3px;
  }
  ul {
    margin: 8px 0 0;
    padding: 0;
  }
  ul li {
    gap: 12px;
    padding: 6px 0;
    border-top: 1px solid var(--line);
  }
</style>
