<script lang="ts" generics="T extends string">
  import Check from "@lucide/svelte/icons/check";
  import ChevronDown from "@lucide/svelte/icons/chevron-down";
  import { Select } from "bits-ui";
  import type { Snippet } from "svelte";
  import { once } from "./once";
  import type { Choice, Icon } from "./types";

  interface Props {
    value: T;
    choices: Choice<T>[];
    id?: string;
    /** Its name, where no Field gives it one. */
    label?: string;
    placeholder?: string;
    icon?: Icon;
    /** It is as wide as its text, as in a toolbar. */
    compact?: boolean;
    disabled?: boolean;
    onchange?: (value: T) => void;
    /** Draws a choice in place of its label, as for a font's sample. */
    option?: Snippet<[Choice<T>]>;
  }
  let {
    value = $bindable(),
    choices,
    id,
    label,
    placeholder = "Choose…",
    icon,
    compact = false,
    disabled,
    onchange,
    option,
  }: Props = $props();

  let open = $state(false);
  const hasOpened = once(() => open);

  const listId = $props.id();
  const chosen = $derived(choices.find((choice) => choice.value === value));
  const Picture = $derived(chosen?.icon ?? icon);
  // Bits UI takes "" to mean that nothing is chosen, and ours may be a choice.
  const items = $derived(choices.map((choice) => ({ ...choice, value: `=${choice.value}` })));

  function choose(marked: string) {
    const wanted = marked.slice(1) as T;
    value = wanted;
    onchange?.(wanted);
  }
</script>

<Select.Root type="single" bind:open {items} {disabled} bind:value={() => `=${value}`, choose}>
  <Select.Trigger {...id ? { id } : {}}>
    {#snippet child({ props })}
      <button
        {...props}
        role="combobox"
        aria-expanded={props["aria-expanded"] as boolean}
        aria-controls={listId}
        aria-label={label}
        class={["input", { compact }]}
      >
        {#if Picture}<Picture />{/if}
        <span class={["clipped spacer", { quiet: !chosen && !value }]}>
          {chosen?.label ?? (value || placeholder)}
        </span>
        <ChevronDown />
      </button>
    {/snippet}
  </Select.Trigger>
  {#if hasOpened()}<Select.Portal>
      <Select.Content
        id={listId}
        class="floating options"
        aria-label={label ?? "Choices"}
        tabindex={0}
        align="start"
        sideOffset={4}
        collisionPadding={8}
      >
        {#each choices as choice (choice.value)}
          <Select.Item
            class="option"
            value="={choice.value}"
            label={choice.label}
            disabled={choice.disabled}
          >
            {#if choice.icon}<choice.icon />{/if}
            <span class="clipped spacer">
              {#if option}{@render option(choice)}{:else}{choice.label}{/if}
            </span>
            {#if choice.detail}<span class="quiet small">{choice.detail}</span>{/if}
            <Check visibility={choice === chosen ? "visible" : "hidden"} />
          </Select.Item>
        {/each}
      </Select.Content>
    </Select.Portal>{/if}
</Select.Root>

<style>
  .compact {
    width: auto;
    max-width: 200px;
  }
  button {
    padding-right: 6px;
  }
</style>
