<!-- @component The size and shape of a new deck. They are the design's until one is chosen. -->
<script lang="ts" module>
  export type CardSetting = { size: string; shape: string; orientation?: string };
</script>

<script lang="ts">
  import type { DesignSummary } from "@/protocol";
  import { SHAPES, written } from "@/screens/check/settings/sizes";
  import { latest } from "@/state/latest.svelte";
  import Field from "@/ui/Field.svelte";
  import NumberInput from "@/ui/NumberInput.svelte";
  import Segmented from "@/ui/Segmented.svelte";
  import Select from "@/ui/Select.svelte";
  import { sizeInMm, sizeLabel } from "@/ui/words";

  let { design, card = $bindable() }: { design: DesignSummary; card: CardSetting | null } =
    $props();

  const options = latest("import.options", () => ({}));
  const standard = $derived(options.reply?.sizes ?? []);
  const shape = $derived(card?.shape ?? design.shape);
  const named = $derived(standard.find(({ name }) => name === card?.size));
  const [width, height] = $derived.by(() => {
    if (!card) return [design.width, design.height];
    const [one = 0, other = one] = named ? [named.width, named.height] : card.size.split("x");
    return card.orientation === "landscape" ? [+other, +one] : [+one, +other];
  });
  const sizes = $derived([
    { value: "", label: "As the design", detail: sizeInMm(design) },
    ...standard.map((each) => ({
      value: each.name,
      label: sizeLabel(each.name),
      detail: sizeInMm(each),
    })),
    { value: "own", label: "Another size" },
  ]);

  const measure = (lengths: number[], to = shape) =>
    (card = { shape: to, size: written(lengths, "mm") });

  function resize(size: string, isWide = width > height) {
    if (size === "own") measure([width, height]);
    else card = size ? { shape, size, orientation: isWide ? "landscape" : "portrait" } : null;
  }

  function reshape(to: string) {
    if (to === design.shape) card = null;
    else measure(to === "rectangle" ? [width, height] : [Math.min(width, height)], to);
  }
</script>

{#snippet length(label: string, value: number, onchange: (mm: number) => void)}
  <Field {label}>
    {#snippet children(id)}
      <NumberInput
        {id}
        unit="mm"
        min={10}
        max={600}
        {value}
        onchange={(mm) => onchange(mm ?? value)}
      />
    {/snippet}
  </Field>
{/snippet}

<Field label="Shape">
  {#snippet children(id)}<Select {id} choices={SHAPES} value={shape} onchange={reshape} />{/snippet}
</Field>
{#if shape === "rectangle"}
  <Field label="Card size">
    {#snippet children(id)}
      <Select
        {id}
        choices={sizes}
        value={card ? (named?.name ?? "own") : ""}
        onchange={(size) => resize(size)}
      />
    {/snippet}
  </Field>
  {#if card && !named}
    {@render length("Width", width, (mm) => measure([mm, height]))}
    {@render length("Height", height, (mm) => measure([width, mm]))}
  {:else if width !== height}
    <Segmented
      label="Way up"
      value={width > height ? "landscape" : "portrait"}
      choices={[
        { value: "portrait", label: "Portrait" },
        { value: "landscape", label: "Landscape" },
      ]}
      onchange={(way) =>
        named ? resize(named.name, way === "landscape") : measure([height, width])}
    />
  {/if}
{:else}
  {@render length("Across", Math.min(width, height), (mm) => measure([mm]))}
{/if}
