<!-- @component Text that is saved once it is whole: on Enter, and on leaving the field or the page. -->
<script lang="ts">
  import { type ComponentProps } from "svelte";
  import TextInput from "./TextInput.svelte";
  import { unfinishedText } from "./unfinished.svelte";

  interface Props extends Omit<ComponentProps<typeof TextInput>, "onchange"> {
    value: string;
    onchange: (value: string) => unknown;
  }
  let { value, onchange, ...rest }: Props = $props();

  const text = unfinishedText();

  function type(now: string) {
    const [save, old] = [onchange, value];
    text.type(now, old, () => now.trim() !== old && save(now.trim()));
  }

  function onkeydown({ key }: KeyboardEvent) {
    if (key === "Escape") text.cancel();
    if (key === "Enter") text.finish();
  }
</script>

<TextInput
  {...rest}
  bind:value={() => text.typed ?? value, type}
  onblur={text.finishSoon}
  {onkeydown}
/>
