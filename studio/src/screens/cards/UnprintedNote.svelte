<!-- @component Tells of a column that nothing uses, one at a time. -->
<script lang="ts">
  import type { UnprintedColumn } from "@/protocol";
  import { edits } from "@/state/edits.svelte";
  import { game } from "@/state/game.svelte";
  import { latest } from "@/state/latest.svelte";
  import { route } from "@/state/route.svelte";
  import Button from "@/ui/Button.svelte";
  import Notice from "@/ui/Notice.svelte";
  import { counted } from "@/ui/words";

  const unprinted = latest("columns.unprinted", () => ({ game: game.id }), { live: true });
  const [column, ...others] = $derived(unprinted.reply?.columns ?? []);

  function place({ deck, label }: UnprintedColumn) {
    const card = game.cards.find((each) => each.deck === deck)?.key;
    route.go("design", { card, side: null, add: label, deck: null });
  }

  async function hide({ deck, label, hidden }: UnprintedColumn) {
    const [what, path] = [`keeping ${label} off the cards`, ["decks", deck, "hide"]];
    if (await edits.save(what, [{ kind: "set_setting", path, value: [...hidden, label] }]))
      edits.offerUndo(what, `“${label}” stays in your table, and is not printed.`);
  }
</script>

{#if column}
  <div class="unprinted" role="group" aria-label="Columns that are not printed">
    <Notice banner>
      The column “{column.label}”{game.decks.length > 1 ? ` of the deck “${column.deck}”` : ""} is not
      printed on the cards.
      {#if others.length}<span class="quiet">
          Nor {others[1] ? "are" : "is"}
          {counted(others.length, "other")}.
        </span>{/if}
      {#snippet actions()}
        <Button size="small" onclick={() => place(column)}>Put it on the card</Button>
        <Button size="small" kind="ghost" onclick={() => hide(column)}>Keep it off</Button>
      {/snippet}
    </Notice>
  </div>
{/if}

<style>
  .unprinted {
    flex: none;
    border-top: 1px solid var(--line);
  }
</style>
