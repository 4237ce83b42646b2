<script lang="ts">
  import Scale from "@lucide/svelte/icons/scale";
  import { game } from "@/state/game.svelte";
  import { latest } from "@/state/latest.svelte";
  import { route } from "@/state/route.svelte";
  import Button from "@/ui/Button.svelte";
  import Notice from "@/ui/Notice.svelte";
  import Select from "@/ui/Select.svelte";
  import { counted, listed } from "@/ui/words";
  import Columns from "../charts/Columns.svelte";
  import { useCheck } from "../context.svelte";
  import { factsOf, mainDeck } from "./decks";
  import { ruleDrafts } from "./drafts.svelte";
  import HandBlanks from "./HandBlanks.svelte";
  import { amounts, inDeck, newSentence, oneIn, type Sentence } from "./sentences";

  const check = useCheck();
  const place = `odds of ${game.summary?.path}`;
  const stored: { pile: string[]; sentence: Sentence } | null = JSON.parse(
    sessionStorage.getItem(place) ?? "null",
  );
  const kept = stored?.pile.every(game.deck) ? stored : null;

  let pile = $state(kept?.pile ?? [mainDeck()]);
  let sentence = $state(kept?.sentence ?? newSentence("odds", factsOf(mainDeck(), check.words)));
  $effect(() => sessionStorage.setItem(place, JSON.stringify({ pile, sentence })));

  const names = $derived(game.decks.map(({ name }) => name));
  const piles = $derived(
    new Map(
      [...names.map((name) => [name]), ...game.decks.map(({ mixedWith }) => mixedWith), names].map(
        (decks) => [JSON.stringify(decks), decks],
      ),
    ),
  );
  const choices = $derived(
    [...piles].map(([value, decks]) => ({
      value,
      label:
        decks.length > 1 && decks.length === names.length ? "all decks together" : listed(decks),
    })),
  );
  const fieldsIn = (decks: string[]) => [
    ...new Map(decks.flatMap(check.fieldsOf).map((field) => [field.path, field])).values(),
  ];

  const odds = latest(
    "check.odds",
    () => ({
      game: game.id,
      question: {
        decks: pile,
        hand: sentence.hand,
        everyone: sentence.everyone,
        has: sentence.has,
      },
    }),
    { live: true },
  );
  const answer = $derived(odds.error ? undefined : odds.reply);
  const bars = $derived(
    answer?.bySize.map(({ size, probability, shown }) => ({
      label: `${size}`,
      amount: probability,
      whole: probability,
      shown: probability > 0.99 && probability < 1 ? ">99%" : `${Math.round(probability * 100)}%`,
      spoken: `${counted(size, "card")}: ${shown}`,
      isChosen: size === answer.chance.size,
      choose: () => (sentence.hand = `${size}`),
    })) ?? [],
  );

  function choosePile(key: string) {
    pile = piles.get(key) ?? pile;
    sentence = inDeck(sentence, { ...factsOf(pile[0] ?? "", check.words), fields: fieldsIn(pile) });
  }

  /** It starts as a rule that holds: a rare hand stays rare, and a likely one likely. */
  function keep() {
    const percent = (answer?.chance.probability ?? 0) * 100;
    const quantity =
      percent < 50
        ? amounts("at-most", `${Math.ceil(percent)}`)
        : amounts("at-least", `${Math.floor(percent)}`);
    ruleDrafts().start({
      was: null,
      text: "",
      sentence: { ...$state.snapshot(sentence), quantity },
    });
    route.go("check", { tab: "rules" });
  }
</script>

{#snippet deck()}<Select
    compact
    label="Deck"
    {choices}
    bind:value={() => JSON.stringify(pile), choosePile}
  />{/snippet}

<div class="page">
  <div>
    <h2>How likely is a hand?</h2>
    <p class="quiet">
      Say what the hand should have. The answer follows every change to the cards.
    </p>
  </div>
  <div class="slab stack">
    <HandBlanks
      fields={fieldsIn(pile)}
      {deck}
      notes={answer?.matching.map((count) => `${count} of ${answer.pile} cards`)}
      bind:question={sentence}
    />
  </div>
  {#if odds.error}
    <Notice tone="warning">{odds.error}</Notice>
  {:else if answer}
    <div class="slab answer" aria-busy={odds.isLoading}>
      <div class="stack">
        <div role="status" aria-label="Chance">
          <p class="chance">{answer.chance.shown}</p>
          <p>
            {oneIn(answer.chance.probability)}{answer.hands > 1
              ? `, at a table of ${answer.hands}`
              : ""}.
          </p>
          <p class="small quiet">
            {answer.deals ? `Estimated from ${counted(answer.deals, "deal")}.` : "Counted exactly."}
          </p>
        </div>
        {#if pile.length === 1 && game.summary?.settingsFile}<div>
            <Button icon={Scale} onclick={keep}>Make this a rule</Button>
          </div>{/if}
      </div>
      {#if bars.length > 1}
        <figure>
          <Columns label="The chance by the number of cards drawn" {bars} most={1} />
          <figcaption class="small quiet">Cards drawn</figcaption>
        </figure>
      {/if}
    </div>
  {/if}
</div>

<style>
  .page .slab.slab {
    padding: 16px;
  }
  .answer {
    display: flex;
    flex-wrap: wrap;
    gap: 16px 32px;
  }
  .answer > .stack {
    justify-content: space-between;
    min-width: 200px;
  }
  .chance {
    color: var(--accent-ink);
    font-size: 36px;
    font-weight: 650;
    font-variant-numeric: tabular-nums;
    line-height: 1.2;
  }
  figure {
    flex: 1 1 380px;
    min-width: 0;
    text-align: center;
  }
</style>
