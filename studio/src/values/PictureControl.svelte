<script lang="ts">
  import Image from "@lucide/svelte/icons/image";
  import Picture from "@/game/Picture.svelte";
  import { asText } from "@/game/values";
  import { thumbnailOf } from "@/pickers/game-pictures.svelte";
  import IconImage from "@/pickers/IconImage.svelte";
  import IconPicker from "@/pickers/IconPicker.svelte";
  import { iconCalled } from "@/pickers/icons.svelte";
  import PictureChooser from "@/pickers/PictureChooser.svelte";
  import { addPicture } from "@/pickers/pictures";
  import Button from "@/ui/Button.svelte";
  import DropZone from "@/ui/DropZone.svelte";
  import Popover from "@/ui/Popover.svelte";
  import Segmented from "@/ui/Segmented.svelte";
  import type { ControlProps } from "./kinds";
  import TypedText from "./TypedText.svelte";

  const SOURCES = [
    { value: "pictures", label: "Pictures" },
    { value: "icons", label: "Icons" },
  ];

  let { id, field, value, onchange }: ControlProps = $props();

  let isOpen = $state(false);
  let chosenSource = $state<string>();

  const text = $derived(asText(value));
  const picture = thumbnailOf(() => text);
  const thumbnail = $derived(picture.address);
  const called = iconCalled(() =>
    field.type === "image" || thumbnail || !/^[\w-]+$/.test(text) ? "" : text,
  );
  const icon = $derived(called.icon);
  const source = $derived(chosenSource ?? (icon ? "icons" : "pictures"));

  function pick(name: string | null) {
    isOpen = false;
    if (name) onchange([], name);
  }
</script>

<DropZone
  label=""
  multiple={false}
  onfiles={async ([dropped]) => dropped && pick(await addPicture(dropped.file))}
>
  <div class="row">
    <span class={["thumbnail", { filled: thumbnail }]}>
      {#if thumbnail}<Picture address={thumbnail} alt="" />{:else if icon}<i>
          <IconImage {icon} />
        </i>{:else}<Image />{/if}
    </span>
    <TypedText {id} value={text} oninput={(now) => onchange([], now, true)} />
    <Popover label="Pictures" width={350} side="left" align="center" bind:open={isOpen}>
      {#snippet trigger(props)}<Button {...props}>Choose…</Button>{/snippet}
      <!-- Unless it is declared an image, art may also name an icon. -->
      {#if field.type !== "image"}<Segmented
          label="Choose from"
          choices={SOURCES}
          bind:value={() => source, (now) => (chosenSource = now)}
        />{/if}
      {#if source === "icons"}<IconPicker value={text} onpick={pick} />{:else}<PictureChooser
          value={text}
          onpick={pick}
        />{/if}
    </Popover>
  </div>
</DropZone>

<style>
  i {
    width: 20px;
    color: var(--ink);
  }
  .row {
    gap: 6px;
  }
  .thumbnail {
    --fit: cover;
    display: grid;
    flex: none;
    grid-template: 100% / 100%;
    place-items: center;
    width: var(--control);
    height: var(--control);
    overflow: hidden;
    border-radius: var(--radius);
    background: var(--sunken);
    color: var(--quiet);
  }
  .filled {
    background: var(--checkers);
  }
</style>
