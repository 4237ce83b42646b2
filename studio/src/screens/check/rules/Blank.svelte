<!-- @component A blank in a sentence: as wide as its text, with a list of what may go in it. -->
<script lang="ts">
  import ChevronDown from "@lucide/svelte/icons/chevron-down";
  import Menu from "@/ui/Menu.svelte";
  import TextInput from "@/ui/TextInput.svelte";
  import type { Choice } from "@/ui/types";

  interface Props {
    value: string;
    label: string;
    offers?: Choice[];
    unit?: string;
    placeholder?: string;
  }
  let { value = $bindable(), label, offers = [], unit, placeholder }: Props = $props();
  const entries = $derived(
    offers.map((offer) => ({ label: offer.label, run: () => (value = offer.value) })),
  );
</script>

<div class="blank">
  <TextInput
    bind:value
    aria-label={label}
    {placeholder}
    style="flex: none; width: {Math.min(
      40,
      Math.max(3, (value || placeholder || '').length + 1),
    )}ch"
  >
    {#if unit}<span class="quiet">{unit}</span>{/if}
    {#if entries.length}
      <Menu {entries} align="end">
        {#snippet trigger(props)}<button {...props} type="button" aria-label="{label}: choose">
            <ChevronDown />
          </button>{/snippet}
      </Menu>
    {/if}
  </TextInput>
</div>

<style>
  button {
    display: grid;
    place-items: center;
    width: 24px;
    height: 26px;
    margin: 0 -7px 0 -4px;
    border-radius: var(--radius-small);
    color: var(--quiet);
  }
</style>
