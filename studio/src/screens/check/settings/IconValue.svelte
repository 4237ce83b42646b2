<script lang="ts">
  import { asText, type Value } from "@/game/values";
  import IconImage from "@/pickers/IconImage.svelte";
  import IconPicker from "@/pickers/IconPicker.svelte";
  import PictureChooser from "@/pickers/PictureChooser.svelte";
  import type { IconChoice } from "@/protocol";
  import Popover from "@/ui/Popover.svelte";
  import Segmented from "@/ui/Segmented.svelte";
  import { useCheck } from "../context.svelte";
  import ColorButton from "./ColorButton.svelte";
  import { inFull, withParts } from "./values";

  let { name, value, picture }: { name: string; value: Value; picture: IconChoice | undefined } =
    $props();

  const SOURCES = [
    { value: "icon", label: "An icon" },
    { value: "picture", label: "A picture of mine" },
  ];
  const { settings } = useCheck();
  const parts = $derived(inFull(value, "icon"));
  const icon = $derived(asText(parts.icon));
  /** A symbol is known by the colour of its disc. */
  const painted = $derived(parts.ground ? "ground" : "color");
  const hasNumbers = $derived([parts.family].flat().includes("numbers"));
  const standIn = $derived(
    hasNumbers ? "Any number" : parts.label && `The letter ${asText(parts.label)}`,
  );
  let isOpen = $state(false);
  let source = $derived(icon.includes(".") ? "picture" : "icon");

  function set(changed: Record<string, Value>, group?: string) {
    void settings.set(
      `the change to the icon ${name}`,
      ["icons", name],
      withParts(value, "icon", changed),
      group,
    );
  }

  /** One short name cannot stand for another. */
  function onpick(picked: string) {
    const icon = inFull(settings.at(["icons", picked]), "icon").icon ?? picked;
    // On a disc, a label would stand in the icon's place.
    set(parts.ground ? { icon, label: "" } : { icon });
    isOpen = false;
  }
</script>

<Popover label="The icon for {name}" width={350} bind:open={isOpen}>
  {#snippet trigger(props)}
    <button {...props} class="input" aria-label="Icon for {name}: {icon || standIn}">
      <span class="picture">
        {#if picture}<IconImage icon={hasNumbers ? { ...picture, label: "2" } : picture} />{/if}
      </span>
      <span class="clipped">{icon || standIn || "Choose…"}</span>
    </button>
  {/snippet}
  {#if source === "icon"}<IconPicker value={icon} {onpick} />{:else}<PictureChooser
      value={icon}
      {onpick}
    />{/if}
  <Segmented label="Source" choices={SOURCES} bind:value={source} />
</Popover>
<ColorButton
  label="Colour of {name}"
  value={asText(parts[painted])}
  needed={painted === "ground"}
  onchange={(color, group) => set({ [painted]: color }, group)}
/>
<span class="spacer clipped quiet">
  Type <code>{hasNumbers ? "{2}" : `{${name}}`}</code> or
  <code>{hasNumbers ? "{10}" : `{${name}:2}`}</code>
</span>

<style>
  button {
    flex: 0 1 200px;
  }
  .picture,
  .picture > :global(*) {
    flex: none;
    width: 20px;
    height: 20px;
  }
</style>
