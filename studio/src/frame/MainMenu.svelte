<script lang="ts">
  import Ellipsis from "@lucide/svelte/icons/ellipsis";
  import Keyboard from "@lucide/svelte/icons/keyboard";
  import Monitor from "@lucide/svelte/icons/monitor";
  import Moon from "@lucide/svelte/icons/moon";
  import Power from "@lucide/svelte/icons/power";
  import Sun from "@lucide/svelte/icons/sun";
  import { studio } from "@/state/studio.svelte";
  import Button from "@/ui/Button.svelte";
  import { shortcuts } from "@/ui/keys";
  import Menu from "@/ui/Menu.svelte";
  import type { MenuEntry } from "@/ui/types";
  import KeysDialog from "./KeysDialog.svelte";

  const THEMES = [
    { value: "system", label: "As the computer", icon: Monitor },
    { value: "light", label: "Light", icon: Sun },
    { value: "dark", label: "Dark", icon: Moon },
  ];

  let showsKeys = $state(false);
  const showKeys = () => (showsKeys = true);

  const entries: MenuEntry[] = $derived([
    { heading: "Appearance" },
    ...THEMES.map(({ value, ...look }) => ({
      ...look,
      checked: studio.theme.value === value,
      run: () => (studio.theme.value = value),
    })),
    "separator",
    { label: "Keyboard shortcuts", icon: Keyboard, keys: "?", run: showKeys },
    { label: "Quit cardgen", icon: Power, run: studio.quit },
  ]);
</script>

<svelte:window onkeydown={shortcuts({ "?": showKeys })} />

<Menu {entries} align="end">
  {#snippet trigger(props)}<Button {...props} icon={Ellipsis} aria-label="Menu" />{/snippet}
</Menu>
<KeysDialog bind:open={showsKeys} />
