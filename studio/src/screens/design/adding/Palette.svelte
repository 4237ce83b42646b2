<!-- @component All that can be put on the card, to click or to drag there. -->
<script lang="ts">
  import Back from "@lucide/svelte/icons/arrow-left";
  import Letters from "@lucide/svelte/icons/case-sensitive";
  import Button from "@/ui/Button.svelte";
  import IconPicker from "@/pickers/IconPicker.svelte";
  import PictureChooser from "@/pickers/PictureChooser.svelte";
  import { game } from "@/state/game.svelte";
  import { latest } from "@/state/latest.svelte";
  import DropZone from "@/ui/DropZone.svelte";
  import { design } from "../design.svelte";
  import { kindOf } from "../names";
  import FontSample from "../properties/controls/FontSample.svelte";
  import { addFile } from "./adding";
  import { startDrag, take, type Offer } from "./dropping.svelte";
  import { sure } from "../sure";

  const palette = latest(
    "design.palette",
    () => (design.card ? { game: game.id, card: design.card.key } : null),
    { live: true },
  );
  const SHELVES = [
    ["Picture", kindOf("image").icon],
    ["Icon", kindOf("icon").icon],
    ["Font", Letters],
  ] as const;
  let shelf = $state<(typeof SHELVES)[number][0] | null>(null);

  const fontList = latest("fonts.list", () => (shelf === "Font" ? { game: game.id } : null), {
    live: true,
  });

  const offering = (offer: Offer) => ({
    draggable: true,
    ondragstart: (event: DragEvent) => startDrag(event, offer),
    onclick: (event: MouseEvent) => event.detail < 2 && take(offer),
  });

  /** The pickers' own buttons can be dragged too. Each is named after what it picks. */
  function dragging(kind: "image" | "icon") {
    const buttonAt = (event: Event) =>
      (event.target as Element).closest<HTMLElement>("[role=group] button");
    return {
      onpointerdown: (event: PointerEvent) => buttonAt(event)?.setAttribute("draggable", "true"),
      ondragstart: (event: DragEvent) =>
        startDrag(event, { kind, name: buttonAt(event)?.ariaLabel ?? "" }),
    };
  }
</script>

<div class="stack palette" inert={!design.root}>
  {#if shelf}
    <h2 class="row">
      <Button
        size="small"
        icon={Back}
        label="Back to all elements"
        onclick={() => (shelf = null)}
        {@attach (button) => void (shelf === "Icon" || button.focus())}
      />{shelf}s
    </h2>
  {/if}
  <p class="quiet small">Drag onto the card, or click.</p>
  {#if shelf === "Picture"}
    <div class="stack" {...dragging("image")}>
      <PictureChooser onpick={(name) => take({ kind: "image", name })} />
    </div>
  {:else if shelf === "Icon"}
    <div class="stack" {...dragging("icon")} {@attach (all) => all.querySelector("input")?.focus()}>
      <IconPicker onpick={(name) => take({ kind: "icon", name })} />
    </div>
  {:else if shelf === "Font"}
    <div>
      {#each fontList.reply?.fonts ?? [] as { family: name } (name)}
        <button class="option" aria-label={name} {...offering({ kind: "font", name })}>
          <FontSample family={name} fonts={fontList.reply?.fonts ?? []} size={15} />
        </button>
      {/each}
    </div>
    <DropZone
      label="Add a font"
      accept=".ttf,.otf,.ttc"
      multiple={false}
      onfiles={(files) => addFile(sure(files[0]).file)}
    />
  {:else}
    <div class="grid">
      {#each palette.reply?.elements ?? [] as sample, index (sample.label)}
        {const kind = $derived(kindOf(sample.kind))}
        <button {...offering({ kind: "sample", sample })}><kind.icon />{sample.label}</button>
        {#each index ? [] : SHELVES as [label, Sign] (label)}
          <button onclick={() => (shelf = label)}><Sign />{label}…</button>
        {/each}
      {/each}
    </div>
    <h2>Your cards’ columns</h2>
    <div>
      {#each palette.reply?.columns ?? [] as sample (sample.label)}
        {const kind = $derived(kindOf(sample.kind))}
        <button class="option" {...offering({ kind: "sample", sample })}>
          <kind.icon /><span class="clipped">{sample.label}</span>
        </button>
      {/each}
    </div>
  {/if}
</div>

<style>
  .palette {
    gap: 6px;
    padding: 8px 6px;
    &[inert] {
      opacity: 0.5;
    }
  }
  h2,
  p {
    padding: 0 6px;
  }
  .grid {
    display: grid;
    grid-template-columns: repeat(4, 1fr);
    padding-bottom: 6px;
    border-bottom: 1px solid var(--line);
    & button {
      display: grid;
      align-content: start;
      justify-items: center;
      gap: 4px;
      padding: 8px 0 6px;
      border-radius: var(--radius);
      font-size: 10.5px;
      line-height: 1.15;
      &:hover {
        background: var(--pressed);
      }
    }
  }
  button[draggable] {
    cursor: grab;
  }
</style>
