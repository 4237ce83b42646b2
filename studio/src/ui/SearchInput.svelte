<script lang="ts">
  import Search from "@lucide/svelte/icons/search";
  import type { ComponentProps } from "svelte";
  import TextInput from "./TextInput.svelte";

  interface Props extends ComponentProps<typeof TextInput> {
    label: string;
  }
  let { label, value = $bindable(""), element = $bindable(), ...rest }: Props = $props();
</script>

<TextInput icon={Search} aria-label={label} placeholder={label} bind:value bind:element {...rest} />
