<!-- @component For a word on a card that is no icon's name, the way to choose an icon for it. -->
<script lang="ts">
  import Shapes from "@lucide/svelte/icons/shapes";
  import IconPicker from "@/pickers/IconPicker.svelte";
  import { edits } from "@/state/edits.svelte";
  import { game } from "@/state/game.svelte";
  import { call } from "@/state/server";
  import Button from "@/ui/Button.svelte";
  import Popover from "@/ui/Popover.svelte";
  import { toastError } from "@/ui/toasts.svelte";
  import type { Value } from "./values";

  let { name }: { name: string } = $props();

  let isOpen = $state(false);

  async function onpick(picked: string) {
    const path = ["icons", name];
    isOpen = false;
    const settings = await call("check.settings", { game: game.id }).catch(toastError);
    if (!settings) return;
    // One short name cannot stand for another.
    const { icons } = settings.values as { icons?: Record<string, Value> };
    const value = icons?.[picked] ?? picked;
    await edits.save(`adding the icon ${path[1]}`, [{ kind: "set_setting", path, value }]);
  }
</script>

<Popover label="The icon for {name}" width={340} bind:open={isOpen}>
  {#snippet trigger(props)}
    <Button {...props} size="small" icon={Shapes}>Choose an icon for {name}</Button>
  {/snippet}
  <IconPicker {onpick} />
</Popover>
