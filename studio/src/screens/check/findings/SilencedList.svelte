<script lang="ts">
  import BellOff from "@lucide/svelte/icons/bell-off";
  import { edits } from "@/state/edits.svelte";
  import Button from "@/ui/Button.svelte";
  import { inWords } from "@/ui/words";
  import { useCheck } from "../context.svelte";
  import { type Silenced, silencedIn } from "./silences";

  const check = useCheck();
  const silenced = $derived(silencedIn(check.settings.at([]) ?? {}));

  function scope({ deck, cards }: Silenced) {
    return cards.length
      ? `on ${cards.join(", ")}`
      : deck
        ? `in the deck ${deck}`
        : "in the whole game";
  }

  const restore = ({ name, deck }: Silenced) =>
    edits.save(`showing “${inWords(name)}” again`, [{ kind: "unsilence", name, deck }]);
</script>

{#if silenced.length}
  <h2>Silenced</h2>
  <ul class="slab" aria-label="Silenced">
    {#each silenced as each (`${each.deck} ${each.name}`)}
      <li class="row">
        <BellOff color="var(--quiet)" />
        <p class="spacer clipped">{inWords(each.name)} <span class="quiet">{scope(each)}</span></p>
        <Button size="small" onclick={() => restore(each)}>Show again</Button>
      </li>
    {/each}
  </ul>
{/if}

<style>
  li {
    padding: 10px 16px;
  }
</style>
