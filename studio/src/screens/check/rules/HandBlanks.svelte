<!-- @component "[a hand] of [5] cards from [deck] has …", for the odds and for a rule about them. -->
<script lang="ts">
  import Plus from "@lucide/svelte/icons/plus";
  import Trash from "@lucide/svelte/icons/trash-2";
  import type { Snippet } from "svelte";
  import type { Measurable } from "@/protocol";
  import Button from "@/ui/Button.svelte";
  import Select from "@/ui/Select.svelte";
  import AmountBlank from "./AmountBlank.svelte";
  import Conditions from "./Conditions.svelte";
  import QuantityBlanks from "./QuantityBlanks.svelte";
  import { type Part, partOf } from "./sentences";

  interface Props {
    question: { hand: string; everyone: boolean; has: Part[] };
    fields: Measurable[];
    deck: Snippet;
    /** Shown after each part. */
    notes?: string[];
  }
  let { question = $bindable(), fields, deck, notes = [] }: Props = $props();

  const HANDS = [
    { value: "one", label: "a hand" },
    { value: "all", label: "every player’s hand" },
  ];
</script>

<div class="sentence">
  <span>The chance that</span>
  <Select
    compact
    label="Hands"
    choices={HANDS}
    bind:value={
      () => (question.everyone ? "all" : "one"), (now) => (question.everyone = now === "all")
    }
  />
  <span>of</span>
  <AmountBlank label="Cards in a hand" bind:value={question.hand} />
  <span>cards from</span>
  {@render deck()}
  <span>has</span>
</div>
{#each question.has as part, at (at)}
  <div class="row part" role="group" aria-label="Need {at + 1}">
    <div class="sentence spacer">
      <QuantityBlanks label="Cards needed" bind:quantity={part.quantity} />
      <span>{part.quantity.amount === "1" ? "card" : "cards"}</span>
      <Conditions needed {fields} bind:tests={part.where} />
    </div>
    {#if notes[at]}<span class="small quiet">{notes[at]}</span>{/if}
    {#if question.has.length > 1}<Button
        size="small"
        icon={Trash}
        label="Remove this need"
        onclick={() => question.has.splice(at, 1)}
      />{/if}
  </div>
{/each}
<div>
  <Button kind="ghost" size="small" icon={Plus} onclick={() => question.has.push(partOf(fields))}>
    and also has…
  </Button>
</div>

<style>
  .part {
    padding-left: 14px;
    border-left: 2px solid var(--line-strong);
  }
</style>
