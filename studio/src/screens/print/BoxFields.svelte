<script lang="ts">
  import { edits } from "@/state/edits.svelte";
  import { game } from "@/state/game.svelte";
  import Field from "@/ui/Field.svelte";
  import SettingText from "@/ui/SettingText.svelte";
  import Switch from "@/ui/Switch.svelte";
  import type { Order } from "./order.svelte";

  let { order }: { order: Order } = $props();

  const save = (typed: string) =>
    edits.save("changing the cards' thickness", [
      { kind: "set_setting", path: ["box", "thickness"], value: typed || null },
    ]);
  const include = (on: boolean) =>
    edits.save(on ? "adding the booklet" : "removing the booklet", [
      { kind: "set_setting", path: ["box", "booklet"], value: on ? "true" : null },
    ]);
</script>

{#if game.summary?.settingsFile}
  <div>
    <Switch checked={order.choices.hasBooklet} onchange={include}>Put a booklet in the box</Switch>
    <p class="small quiet">The box gets room for the rules, and the playtest pack includes them.</p>
  </div>
{/if}
{#if game.summary?.settingsFile && order.product === "box"}
  <Field
    label="Thickness of one card"
    help="Measure a pile of 20 of your own cards, and divide by 20."
  >
    {#snippet children(id)}
      <SettingText
        {id}
        value={order.choices.thickness ?? ""}
        placeholder="0.32"
        inputmode="decimal"
        onchange={save}
      >
        <span class="quiet">mm</span>
      </SettingText>
    {/snippet}
  </Field>
{/if}
