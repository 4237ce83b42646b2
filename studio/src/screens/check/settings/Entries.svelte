<!-- @component A section of game.yaml that names things: each can be renamed and removed, and more added. -->
<script lang="ts">
  import Plus from "@lucide/svelte/icons/plus";
  import Trash from "@lucide/svelte/icons/trash-2";
  import { type Snippet, tick } from "svelte";
  import type { Value } from "@/game/values";
  import Button from "@/ui/Button.svelte";
  import SettingText from "@/ui/SettingText.svelte";
  import TextInput from "@/ui/TextInput.svelte";
  import { toastError } from "@/ui/toasts.svelte";
  import { useCheck } from "../context.svelte";

  interface Props {
    section: string;
    noun: string;
    example: string;
    /** What a name that was typed is written as. */
    tidy?: (name: string) => string;
    /** The value of a new one. */
    first: (name: string) => Value | Promise<Value>;
    /** The controls of one entry. */
    children: Snippet<[string, Value]>;
  }
  let { section, noun, example, tidy = (name) => name.trim(), first, children }: Props = $props();

  const { settings } = useCheck();
  const entries = $derived(settings.entries(section));
  let typed = $state("");
  let list = $state<HTMLElement>();

  function isFree(name: string) {
    const isTaken = entries.some(([each]) => each === name);
    if (isTaken) toastError(`There is already one called ${name}. Choose another name.`);
    return Boolean(name) && !isTaken;
  }

  async function add(event: SubmitEvent) {
    event.preventDefault();
    const name = tidy(typed);
    if (!isFree(name)) return;
    typed = "";
    void settings.add(`adding the ${noun} ${name}`, section, name, await first(name));
    await tick();
    const row = list?.children[entries.findIndex(([each]) => each === name)];
    const control = row?.querySelector<HTMLElement>(".controls :is(input, button)");
    control?.focus();
    if (control instanceof HTMLInputElement) control.select();
  }

  function rename(old: string, name: string) {
    if (name !== old && isFree(name))
      void settings.rename(`renaming the ${noun} ${old}`, section, old, name);
  }
</script>

{#if entries.length}
  <ul bind:this={list}>
    {#each entries as [name, value], at (at)}
      <li>
        <SettingText
          aria-label="Name of the {noun} {name}"
          spellcheck={false}
          value={name}
          onchange={(now) => rename(name, tidy(now))}
        />
        <div class="row controls">{@render children(name, value)}</div>
        <Button
          icon={Trash}
          label="Remove {name}"
          onclick={() => settings.remove(`removing the ${noun} ${name}`, section, name)}
        />
      </li>
    {/each}
  </ul>
{/if}
<form onsubmit={add}>
  <TextInput aria-label="New {noun}" placeholder="Such as {example}" bind:value={typed} />
  <div><Button type="submit" icon={Plus} disabled={!tidy(typed)}>Add {noun}</Button></div>
</form>

<style>
  ul {
    display: grid;
    gap: 6px;
    margin: 0;
    padding: 0;
  }
  li,
  form {
    display: grid;
    grid-template-columns: minmax(110px, 22%) 1fr auto;
    align-items: start;
    gap: 8px;
  }
  .controls {
    min-height: var(--control);
  }
</style>
