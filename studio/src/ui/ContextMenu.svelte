<!-- @component The menu of a right click on anything inside it. -->
<script lang="ts">
  import { ContextMenu as Menu } from "bits-ui";
  import type { Snippet } from "svelte";
  import MenuItems from "./MenuItems.svelte";
  import type { MenuEntry } from "./types";

  let { entries, children }: { entries: MenuEntry[]; children: Snippet } = $props();
</script>

<Menu.Root>
  <Menu.Trigger style="display: contents" tabindex={undefined}>{@render children()}</Menu.Trigger>
  <Menu.Portal>
    <Menu.Content class="floating options" collisionPadding={8} preventScroll={false}>
      <MenuItems {entries} />
    </Menu.Content>
  </Menu.Portal>
</Menu.Root>
