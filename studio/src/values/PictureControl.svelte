<script lang="ts">
  import Image from "@lucide/svelte/icons/image";
  import Picture from "@/game/Picture.svelte";
  import { asText } from "@/game/values";
  import IconImage from "@/pickers/IconImage.svelte";
  import IconPicker from "@/pickers/IconPicker.svelte";
  import { meantBy } from "@/pickers/picture-names";
  import PictureChooser from "@/pickers/PictureChooser.svelte";
  import { addPicture, pictureList } from "@/pickers/pictures";
  import type { PictureChoice } from "@/protocol";
  import { game } from "@/state/game.svelte";
  import { latest } from "@/state/latest.svelte";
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
  let pictures = $state.raw<PictureChoice[]>([]);
  const text = $derived(asText(value));
  const thumbnail = $derived(meantBy(text, pictures)?.thumbnail);

  const icons = latest("icons.search", () =>
    field.type === "image" || thumbnail || !/^[\w-]{1,100}$/.test(text)
      ? null
      : { game: game.id, query: text },
  );
  const icon = $derived(
    [...(icons.reply?.own ?? []), ...(icons.reply?.bundled ?? [])].find(
      ({ name }) => name === text,
    ),
  );

  const source = $derived(chosenSource ?? (icon ? "icons" : "pictures"));

  $effect(
    () =>
      void pictureList().then(
        (list) => (pictures = list.pictures),
        () => {},
      ),
  );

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
