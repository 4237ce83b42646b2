<!-- @component The language, the preset, the players and the expansions, where the game has any. -->
<script lang="ts">
  import { languageLabel, showLanguage } from "@/game/languages";
  import type { PrintPreview } from "@/protocol";
  import { game } from "@/state/game.svelte";
  import Field from "@/ui/Field.svelte";
  import Select from "@/ui/Select.svelte";
  import type { Choice } from "@/ui/types";
  import { languageName } from "@/ui/words";
  import OptionField from "./OptionField.svelte";
  import { choose, type Order } from "./order.svelte";
  import Ticks from "./Ticks.svelte";

  let { order, preview }: { order: Order; preview: PrintPreview | undefined } = $props();

  const { presets, players, expansions } = $derived(order.choices);
  const alone = $derived(order.options.find(({ name }) => name === "alone"));
  const languages = $derived(game.summary?.languages ?? []);
  const listOf = (usual: string, values: string[], nameOf = (value: string) => value) => [
    { value: "", label: usual },
    ...values.map((value) => ({ value, label: nameOf(value) })),
  ];
</script>

{#snippet field(label: string, value: string, choices: Choice[], onchange: (to: string) => unknown)}
  <Field {label} inline>
    {#snippet children(id)}<Select {id} {value} {choices} {onchange} />{/snippet}
  </Field>
{/snippet}

{#if languages.length || presets.length || players.length > 1 || expansions.length}
  <div class="stack">
    <h3>Version of the game</h3>
    {#if languages.length}
      {@render field(
        "Language",
        game.summary?.language ?? "",
        listOf(languageLabel(null), languages, languageName),
        (to) => showLanguage(to || null),
      )}
    {/if}
    {#if presets.length}
      {@render field("Preset", order.preset ?? "", listOf("None", presets), (preset) =>
        choose({ preset, players: "" }),
      )}
    {/if}
    {#if players.length > 1}
      {@render field(
        "Players",
        `${order.players ?? ""}`,
        listOf("The most", players.map(String)),
        (to) => choose({ players: to }),
      )}
    {/if}
    {#if expansions.length}
      <Ticks
        label="Expansions"
        names={expansions}
        ticked={order.expansions}
        onchange={(list) => choose({ with: list })}
      />
    {/if}
    {#if alone}<OptionField {order} option={alone} {preview} />{/if}
  </div>
{/if}

<style>
  div {
    gap: 8px;
  }
  div:not(:first-child) {
    padding-top: 12px;
    border-top: 1px solid var(--line);
  }
</style>
