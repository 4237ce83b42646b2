<script lang="ts">
  import type { DeckState } from "@/protocol";
  import { game } from "@/state/game.svelte";
  import { preference } from "@/state/preference.svelte";
  import Segmented from "@/ui/Segmented.svelte";
  import Switch from "@/ui/Switch.svelte";
  import { useCheck } from "../context.svelte";
  import ScaleOffer from "./ScaleOffer.svelte";
  import SizeForm from "./SizeForm.svelte";
  import { namedSize, sizeWords, type Unit, written } from "./sizes";

  const UNITS: { value: Unit; label: string }[] = [
    { value: "mm", label: "Millimetres" },
    { value: "in", label: "Inches" },
  ];
  const { settings } = useCheck();
  const unit = preference<Unit>("unit of sizes", "mm");
  const pathOf = (deck: DeckState) => ["decks", deck.name, "card"];
  const hasOwn = (deck: DeckState) => settings.at(pathOf(deck)) !== null;
  const sample = $derived(game.decks.find((deck) => !hasOwn(deck)));

  function setOwn(deck: DeckState, isOwn: boolean) {
    const named = deck.width <= deck.height && namedSize(deck, settings.reply?.sizes ?? []);
    const size = named ? named.name : written([deck.width, deck.height], "mm");
    void settings.set(`the change to the size of ${deck.name}`, pathOf(deck), isOwn ? size : null);
  }
</script>

<div class="row"><Segmented label="Unit" choices={UNITS} bind:value={unit.value} /></div>
{#if settings.reply}
  {#if game.decks.length > 1}<h3>Every deck without its own size</h3>{/if}
  <SizeForm
    label="The game’s cards"
    path={["card"]}
    format={settings.reply.format}
    {sample}
    unit={unit.value}
  />
  {#each game.decks.filter((deck) => !hasOwn(deck)) as deck (deck.name)}
    <ScaleOffer {deck} unit={unit.value} />
  {/each}
{/if}
{#each game.decks.filter((deck) => game.decks.length > 1 || hasOwn(deck)) as deck (deck.name)}
  <div class="stack deck">
    <div class="row">
      <h3 class="clipped">{deck.name}</h3>
      <span class="spacer quiet">{sizeWords(deck, unit.value)}</span>
      <Switch
        aria-label="{deck.name} has its own size"
        bind:checked={() => hasOwn(deck), (now) => setOwn(deck, now)}
      >
        Its own size
      </Switch>
    </div>
    {#if hasOwn(deck)}<SizeForm
        label="The cards of {deck.name}"
        path={pathOf(deck)}
        format={deck}
        sample={deck}
        unit={unit.value}
      /><ScaleOffer {deck} unit={unit.value} />{/if}
  </div>
{/each}

<style>
  .deck {
    padding-top: 12px;
    border-top: 1px solid var(--line);
  }
</style>
