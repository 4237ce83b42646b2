<!-- @component A field's label, and the control that suits it. In a grid of two columns, short ones share a row. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { asText, type Value } from "@/game/values";
  import type { FieldState } from "@/protocol";
  import Field from "@/ui/Field.svelte";
  import TextInput from "@/ui/TextInput.svelte";
  import { TONE_ICONS } from "@/ui/tones";
  import type { Tone } from "@/ui/types";
  import { capitalized } from "@/ui/words";
  import { isNarrow, kindOf, type OnChange } from "./kinds";
  import ValueControl from "./ValueControl.svelte";

  interface Props {
    field: FieldState;
    value: Value;
    onchange: OnChange;
    readonly?: boolean;
    help?: string;
    /** That of its worst finding. */
    tone?: Tone;
  }
  let { field, value, onchange, readonly = false, help, tone }: Props = $props();

  // A field must not jump while it is typed in.
  const isShort = untrack(() => isNarrow(field, kindOf(field, value), value));
  const Mark = $derived(tone && TONE_ICONS[tone]);
</script>

<div class={{ wide: !isShort || help }} data-field={field.key} data-tone={tone}>
  <Field label={capitalized(field.label.replaceAll("_", " "))} {help}>
    {#snippet actions()}{#if Mark}<Mark
          color="var(--tone)"
          role="img"
          aria-label="It has a finding"
        />{/if}{/snippet}
    {#snippet children(id)}
      {#if readonly}<TextInput {id} multiline readonly value={asText(value)} />{:else}<ValueControl
          {id}
          {field}
          {value}
          {onchange}
        />{/if}
    {/snippet}
  </Field>
</div>

<style>
  .wide {
    grid-column: 1 / -1;
  }
</style>
