<!-- @component Text that is saved as it is typed. A file may drop the spaces round it, and the field must not. -->
<script lang="ts">
  import type { ComponentProps } from "svelte";
  import TextInput from "@/ui/TextInput.svelte";

  interface Props extends ComponentProps<typeof TextInput> {
    value: string;
    suggestions?: string[];
  }
  let { value, suggestions, element = $bindable(), ...rest }: Props = $props();

  const list = $props.id();
  let typed = $state<string | null>(null);
  const shown = $derived(typed?.trim() === value.trim() ? typed : value);
</script>

<TextInput
  {...rest}
  list={suggestions && list}
  bind:element
  bind:value={() => shown, (now) => (typed = now)}
  onblur={() => (typed = null)}
/>
{#if suggestions}
  <datalist id={list}>
    {#each new Set(suggestions) as suggestion (suggestion)}<option value={suggestion}
      ></option>{/each}
  </datalist>
{/if}
