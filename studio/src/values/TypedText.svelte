<!-- @component Text that is saved as it is typed. A space at its end stays in the field, as a cell would drop it and YAML would quote it. -->
<script lang="ts">
  import type { ComponentProps } from "svelte";
  import TextInput from "@/ui/TextInput.svelte";

  interface Props extends ComponentProps<typeof TextInput> {
    value: string;
    suggestions?: string[];
  }
  let { value, suggestions, oninput, element = $bindable(), ...rest }: Props = $props();

  const list = $props.id();
  let typed = $state<string | null>(null);
  const shown = $derived(typed?.trim() === value.trim() ? typed : value);
</script>

<TextInput
  {...rest}
  list={suggestions && list}
  bind:element
  bind:value={() => shown, (now) => (typed = now)}
  oninput={(now) => oninput?.(now.replace(/ +$/, ""))}
/>
{#if suggestions}
  <datalist id={list}>
    {#each new Set(suggestions) as suggestion (suggestion)}<option value={suggestion}
      ></option>{/each}
  </datalist>
{/if}
