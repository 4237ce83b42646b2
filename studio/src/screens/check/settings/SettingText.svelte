<!-- @component Text that is saved once it is whole: on Enter, and on leaving the field or the page. -->
<script lang="ts">
  import { type ComponentProps, onDestroy, untrack } from "svelte";
  import TextInput from "@/ui/TextInput.svelte";

  interface Props extends Omit<ComponentProps<typeof TextInput>, "onchange"> {
    value: string;
    onchange: (value: string) => unknown;
  }
  let { value, onchange, ...rest }: Props = $props();

  let typed = $state<string | null>(null);
  /** Not state, as it is also needed while the field is taken off the page. */
  let finish: (() => unknown) | undefined;

  function type(now: string) {
    const [save, isNew] = [onchange, now.trim() !== value];
    [typed, finish] = [now, () => isNew && save(now.trim())];
  }

  function commit() {
    const last = finish;
    finish = undefined;
    untrack(() => {
      typed = null;
      last?.();
    });
  }

  function onkeydown({ key, isComposing }: KeyboardEvent) {
    if (key === "Escape") [typed, finish] = [null, undefined];
    if (key === "Enter" && !isComposing) commit();
  }

  onDestroy(() => finish && queueMicrotask(commit));
</script>

<svelte:window onbeforeunload={commit} />

<TextInput {...rest} bind:value={() => typed ?? value, type} onblur={commit} {onkeydown} />
