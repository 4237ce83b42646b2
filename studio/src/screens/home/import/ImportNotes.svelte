<!-- @component What became of the pictures, and whatever was left out. -->
<script lang="ts">
  import Images from "@lucide/svelte/icons/images";
  import Button from "@/ui/Button.svelte";
  import Notice from "@/ui/Notice.svelte";
  import { counted, listed } from "@/ui/words";
  import ChooseFiles from "./ChooseFiles.svelte";
  import PictureMatches from "./PictureMatches.svelte";
  import type { DeckProps } from "./session.svelte";

  let { session, view, sheet, deck }: DeckProps = $props();

  const [FEW, NAMED] = [2, 3];
  let isMatching = $state(false);
  let showsAll = $state(false);
  const without = $derived(deck.wishes.filter(({ picture }) => !picture));
  const lacking = $derived(without.length);
  const offers = $derived(
    without.flatMap(({ name, card, near }) => (near ? { name, card, near } : [])),
  );
  const unused = $derived(view.pictures.filter(({ isUsed }) => !isUsed).length);
  /** A deck with none at all, beside one that has them, is most likely meant so. */
  const isBare = $derived(lacking === deck.wishes.length && unused < view.pictures.length);
  const tone = $derived(isBare ? "plain" : lacking ? "warning" : "good");
  const notes = $derived([...view.skipped, ...deck.problems, ...sheet.notes]);

  function few(names: string[]) {
    const more = names.length - NAMED;
    return listed(more > 1 ? [...names.slice(0, NAMED), `${more} more`] : names);
  }

  function takeOffers() {
    const taken = Object.fromEntries(offers.map(({ name, near }) => [name, near]));
    session.choose({ pictures: { ...session.choices.pictures, ...taken } });
  }
</script>

{#if deck.wishes.length && view.pictures.length}
  <Notice {tone} icon={Images}>
    {lacking
      ? `Found ${deck.wishes.length - lacking} of ${counted(deck.wishes.length, "picture")}. There is none for ${few(without.map(({ card }) => card))}.`
      : "Every card has its picture."}
    {unused ? `${counted(unused, "picture is", "pictures are")} on no card.` : ""}
    {#snippet actions()}
      <Button size="small" onclick={() => (isMatching = true)}>Match pictures…</Button>
    {/snippet}
  </Notice>
{:else if deck.wishes.length}
  <Notice icon={Images}>
    Do you have pictures? Drop them here, and each finds its card by its name.
    {#snippet actions()}<ChooseFiles>Add pictures</ChooseFiles>{/snippet}
  </Notice>
{:else if !sheet.isFinished && view.pictures.some(({ name }) => name !== deck.back)}
  <Notice icon={Images}>
    These cards show no pictures. Yours are kept in the game all the same.
  </Notice>
{/if}
{#if offers.length}
  <Notice icon={Images}>
    {offers[1] ? "These names nearly match" : "This name nearly matches"}:
    {few(offers.map(({ card, near }) => `${near.split("/").at(-1)} for ${card}`))}.
    {#snippet actions()}
      <Button size="small" onclick={takeOffers}>{offers[1] ? "Use them" : "Use it"}</Button>
    {/snippet}
  </Notice>
{/if}
{#if notes.length}
  <Notice tone={deck.problems.length ? "warning" : "note"}>
    {#each showsAll ? notes : notes.slice(0, FEW) as note, at (at)}<p>{note}</p>{/each}
    {#snippet actions()}
      {#if notes.length > FEW}
        <Button size="small" onclick={() => (showsAll = !showsAll)}>
          {showsAll ? "Fewer" : `${notes.length - FEW} more`}
        </Button>
      {/if}
    {/snippet}
  </Notice>
{/if}

{#if isMatching}
  <PictureMatches {session} {view} wishes={deck.wishes} onclose={() => (isMatching = false)} />
{/if}
