<!-- @component Which cards have changed since the last printing, why, and which to take out. -->
<script lang="ts">
  import { cardHref } from "@/game/leads";
  import type { ChangedCard } from "@/protocol";
  import { game } from "@/state/game.svelte";
  import Button from "@/ui/Button.svelte";

  const AT_FIRST = 6;
  const REASONS = {
    added: "New",
    removed: "No longer in the game",
    renamed: "Renamed",
    looks: "Its design, its art or a setting has changed",
    fields: "",
    copies: "",
  };

  let { changes }: { changes: ChangedCard[] } = $props();

  let showsAll = $state(false);
  const total = (key: "toPrint" | "toTakeOut") => changes.reduce((sum, one) => sum + one[key], 0);
</script>

<div class="changes">
  <table>
    <caption>
      Since the last printing: {total("toPrint")} to print, and {total("toTakeOut")} to take out
    </caption>
    <thead class="small quiet">
      <tr><th>Card</th><th>Why</th><th class="count">Print</th><th class="count">Take out</th></tr>
    </thead>
    <tbody>
      {#each showsAll ? changes : changes.slice(0, AT_FIRST) as change, index (index)}
        <tr>
          <td>
            {#if change.key}<a href={cardHref(change.key)}>
                {change.title}
              </a>{:else}{change.title}{/if}
            {#if game.decks.length > 1}<span class="small quiet">{change.deck}</span>{/if}
          </td>
          <td>
            {REASONS[change.why]}
            {#each change.fields as field, at (at)}
              <div>
                <span class="quiet">{field.label}:</span>
                <del>{field.old || "empty"}</del> → <ins>{field.new || "empty"}</ins>
              </div>
            {/each}
          </td>
          <td class="count">{change.toPrint || "–"}</td>
          <td class="count">
            {change.toTakeOut || "–"}
            {#if change.stamp}<div class="small quiet">stamped {change.stamp}</div>{/if}
          </td>
        </tr>
      {/each}
    </tbody>
  </table>
  {#if !showsAll && changes.length > AT_FIRST}
    <Button size="small" onclick={() => (showsAll = true)}>Show all {changes.length} cards</Button>
  {/if}
</div>

<style>
  .changes {
    padding: 12px 14px;
    border-radius: var(--radius);
    background: var(--panel);
    box-shadow: 0 0 0 1px var(--line);
  }
  table {
    width: 100%;
    border-collapse: collapse;
  }
  caption {
    padding-bottom: 4px;
    font-weight: 600;
    text-align: start;
  }
  th,
  td {
    padding: 5px 12px 5px 0;
    font-weight: inherit;
    text-align: start;
    vertical-align: top;
  }
  td {
    border-top: 1px solid var(--line);
    overflow-wrap: break-word;
  }
  td:nth-child(2) {
    overflow-wrap: anywhere;
  }
  .count {
    padding: 5px 0 5px 12px;
    text-align: end;
    white-space: nowrap;
  }
  del {
    color: var(--quiet);
  }
  ins {
    text-decoration: none;
  }
</style>
