<!-- @component A rule as a sentence with blanks. -->
<script lang="ts">
  import { game } from "@/state/game.svelte";
  import Select from "@/ui/Select.svelte";
  import { useCheck } from "../context.svelte";
  import AmountBlank from "./AmountBlank.svelte";
  import Conditions from "./Conditions.svelte";
  import CurveSteps from "./CurveSteps.svelte";
  import { factsOf } from "./decks";
  import HandBlanks from "./HandBlanks.svelte";
  import QuantityBlanks from "./QuantityBlanks.svelte";
  import { fieldsFor, inDeck, type Sentence, stepsFor } from "./sentences";

  let { sentence = $bindable() }: { sentence: Sentence } = $props();

  const check = useCheck();
  const kind = $derived(sentence.kind);
  const fields = $derived(check.fieldsOf(sentence.deck));
  const fieldAt = (path: string) => fields.find((each) => each.path === path);
  const isMeasure = $derived(kind === "sum" || kind === "mean");

  function chooseField(path: string) {
    [sentence.field, sentence.steps] = [path, stepsFor(fieldAt(path))];
  }
</script>

{#snippet deck()}
  <Select
    compact
    label="Deck"
    choices={game.decks.map(({ name }) => ({ value: name, label: name }))}
    bind:value={
      () => sentence.deck, (name) => (sentence = inDeck(sentence, factsOf(name, check.words)))
    }
  />
{/snippet}
{#snippet field()}
  <Select
    compact
    label="Field to go by"
    choices={fieldsFor(kind, fields).map(({ path, label }) => ({ value: path, label }))}
    bind:value={() => sentence.field, chooseField}
  />
{/snippet}
{#snippet quantity(label: string, percent = false)}
  <QuantityBlanks {label} {percent} bind:quantity={sentence.quantity} />
{/snippet}
{#snippet where()}
  <Conditions {fields} needed={kind === "share"} plain={isMeasure} bind:tests={sentence.where} />
{/snippet}

{#if kind === "odds"}<HandBlanks {fields} {deck} bind:question={sentence} />{/if}
<div class="sentence">
  {#if kind === "count" || kind === "spread"}
    <span>The deck</span>{@render deck()}<span>has</span>{@render quantity("Number of cards")}
    {#if kind === "spread"}<span>cards of each</span>{@render field()}{:else}<span>cards</span>{/if}
    {@render where()}
  {:else if kind === "share"}
    <span>In</span>{@render deck()}{@render quantity("Share", true)}<span>
      are cards
    </span>{@render where()}
  {:else if kind === "curve"}
    <span>Counted by</span>{@render field()}<span>
      the deck
    </span>{@render deck()}{@render where()}<span>has</span>
  {:else if kind === "unique"}
    <span>No two cards of</span>{@render deck()}<span>have the same</span>{@render field()}
  {:else if isMeasure}
    <span>The {kind === "sum" ? "total" : "average"}</span>{@render field()}<span>
      in
    </span>{@render deck()}{@render where()}
    <div class="sentence"><span>is</span>{@render quantity("Amount")}</div>
  {:else if kind === "each"}
    <span>On every card of</span>{@render deck()}{@render where()}
  {:else if kind === "deal"}
    <span>The deck</span>{@render deck()}<span>has enough cards</span>{@render where()}
    <div class="sentence">
      <span>to deal</span><AmountBlank label="Cards for each player" bind:value={sentence.hand} />
      <span>to each player, with</span><AmountBlank
        label="Cards left over"
        placeholder="0"
        bind:value={sentence.plus}
      />
      <span>left over</span>
    </div>
  {:else}
    <span>must be</span>{@render quantity("Chance", true)}
  {/if}
</div>
{#if kind === "each"}
  <div class="sentence">
    <Conditions needed lead="it is true that" {fields} bind:tests={sentence.must} />
  </div>
{:else if kind === "curve"}
  <CurveSteps
    label={fieldAt(sentence.field)?.label ?? sentence.field}
    bind:steps={sentence.steps}
  />
{/if}
