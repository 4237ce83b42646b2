<script lang="ts">
  import { DropdownMenu as Menu } from "bits-ui";
  import type { Snippet } from "svelte";
  import MenuItems from "./MenuItems.svelte";
  import { once } from "./once";
  import type { MenuEntry } from "./types";

  interface Props {
    entries: MenuEntry[];
    align?: "start" | "center" | "end";
    /** Spread the props that it is given on a Button. */
    trigger: Snippet<[Record<string, unknown>]>;
  }
  let { entries, align = "start", trigger }: Props = $props();

  let open = $state(false);
  const hasOpened = once(() => open);
</script>

<Menu.Root bind:open>
  <Menu.Trigger>{#snippet child({ props })}{@render trigger(props)}{/snippet}</Menu.Trigger>
  {#if hasOpened()}<Menu.Portal>
      <Menu.Content
        class="floating options"
        {align}
        sideOffset={4}
        collisionPadding={8}
        preventScroll={false}
      >
        <MenuItems {entries} />
      </Menu.Content>
    </Menu.Portal>{/if}
</Menu.Root>
