<script lang="ts">
  import { edits } from "@/state/edits.svelte";
  import { game } from "@/state/game.svelte";
  import Field from "@/ui/Field.svelte";
  import TextInput from "@/ui/TextInput.svelte";

  let { thickness }: { thickness: string | null } = $props();

  const save = (typed: string) =>
    edits.save("changing the cards' thickness", [
      { kind: "set_setting", path: ["box", "thickness"], value: typed.trim() || null },
    ]);
</script>

{#if game.summary?.settingsFile}
  <Field
    label="Thickness of one card"
    help="Measure a pile of 20 of your own cards, and divide by 20."
  >
    {#snippet children(id)}
      <TextInput
        {id}
        value={thickness ?? ""}
        placeholder="0.32"
        inputmode="decimal"
        onchange={save}
      >
        <span class="quiet">mm</span>
      </TextInput>
    {/snippet}
  </Field>
{/if}
