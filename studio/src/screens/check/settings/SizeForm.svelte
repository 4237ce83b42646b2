<!-- @component The size, shape and safe zone of the game's cards, or of one deck's. -->
<script lang="ts">
  import CardFace from "@/game/CardFace.svelte";
  import type { Value } from "@/game/values";
  import type { DeckState, GameFormat } from "@/protocol";
  import { game } from "@/state/game.svelte";
  import Field from "@/ui/Field.svelte";
  import NumberInput from "@/ui/NumberInput.svelte";
  import Select from "@/ui/Select.svelte";
  import { sizeLabel } from "@/ui/words";
  import { useCheck } from "../context.svelte";
  import {
    MM_IN,
    namedSize,
    shapeOf,
    SHAPES,
    sizeWords,
    type Unit,
    written,
    writtenSize,
  } from "./sizes";
  import { withParts } from "./values";

  interface Props {
    label: string;
    path: string[];
    format: GameFormat;
    /** A deck that has this size, to show it on. */
    sample: DeckState | undefined;
    unit: Unit;
  }
  let { label, path, format, sample, unit }: Props = $props();

  const [LEAST, MOST, PICTURE] = [5, 2000, 130];
  const choices = (labels: Record<string, string>) =>
    Object.entries(labels).map(([value, label]) => ({ value, label }));
  const KINDS = choices({ card: "Card", token: "Token", board: "Board" });
  const WAYS = choices({ portrait: "Portrait", landscape: "Landscape" });

  const { settings } = useCheck();
  const sizes = $derived(settings.reply?.sizes ?? []);
  const sizeChoices = $derived(
    sizes.map((size) => ({
      value: size.name,
      label: sizeLabel(size.name),
      detail: sizeWords(size, unit),
    })),
  );
  /** As it is written, so that a new height does not bring back a width that is being replaced. */
  const { width, height } = $derived(writtenSize(settings.at(path)) ?? format);
  const across = $derived(Math.min(width, height));
  const isLying = $derived(width > height);
  const card = $derived(game.cards.find(({ deck }) => deck === sample?.name));

  function set(what: string, parts: Record<string, Value | null>) {
    void settings.set(
      `the change to the ${what}`,
      path,
      withParts(settings.at(path), "size", parts) || null,
    );
  }

  function resize(...lengths: number[]) {
    set("card size", { size: written(lengths, unit), orientation: null });
  }

  function reshape(shape: string) {
    const isRectangle = shape === "rectangle";
    set("shape", {
      shape,
      orientation: null,
      size: written(isRectangle ? [width, height] : [across], unit),
    });
  }
</script>

{#snippet length(
  name: string,
  mm: number,
  onchange: (mm: number) => void,
  least = LEAST,
  most = MOST,
)}
  <Field label={name}>
    {#snippet children(id)}
      <NumberInput
        {id}
        {unit}
        min={least / MM_IN[unit]}
        max={most / MM_IN[unit]}
        step={unit === "mm" ? 0.5 : 0.125}
        value={mm / MM_IN[unit]}
        onchange={(now) => onchange((now ?? 0) * MM_IN[unit])}
      />
    {/snippet}
  </Field>
{/snippet}

<div class="size" role="group" aria-label={label}>
  <div class="fields">
    <Field label="Shape">
      {#snippet children(id)}<Select
          {id}
          choices={SHAPES}
          value={shapeOf(format)}
          onchange={reshape}
        />{/snippet}
    </Field>
    {#if format.shape === "rectangle"}
      <Field label="Size">
        {#snippet children(id)}
          <Select
            {id}
            placeholder="A size of its own"
            choices={sizeChoices}
            value={namedSize(format, sizes)?.name ?? ""}
            onchange={(size) =>
              set("card size", { size, orientation: isLying ? "landscape" : null })}
          />
        {/snippet}
      </Field>
      <Field label="Orientation">
        {#snippet children(id)}<Select
            {id}
            choices={WAYS}
            disabled={width === height}
            value={isLying ? "landscape" : "portrait"}
            onchange={(orientation) => set("orientation", { orientation })}
          />{/snippet}
      </Field>
      {@render length("Width", width, (mm) => resize(mm, height))}
      {@render length("Height", height, (mm) => resize(width, mm))}
    {:else}
      {@render length(format.shape === "round" ? "Diameter" : "Across the flats", across, resize)}
    {/if}
    {@render length(
      "Safe zone",
      format.safe,
      (mm) => set("safe zone", { safe: written([mm], unit) }),
      0,
      across / 2,
    )}
    <Field label="Printed as">
      {#snippet children(id)}<Select
          {id}
          choices={KINDS}
          value={format.kind}
          onchange={(kind) => set("kind of piece", { kind })}
        />{/snippet}
    </Field>
  </div>
  <div class="sample">
    {#if sample}<CardFace
        guides
        deck={sample}
        name={card && game.face(card.key)?.front}
        alt=""
        scale={PICTURE / Math.max(sample.width, sample.height)}
      />{/if}
  </div>
</div>

<style>
  .size {
    display: flex;
    gap: 24px;
  }
  .fields {
    display: grid;
    flex: 1;
    grid-template-columns: repeat(auto-fill, minmax(max(140px, 30%), 1fr));
    align-content: start;
    gap: 10px 12px;
  }
  .sample {
    display: grid;
    flex: none;
    place-items: center;
    width: 160px;
  }
</style>
