<script lang="ts">
  import { latest } from "@/state/latest.svelte";
  import Field from "@/ui/Field.svelte";
  import NumberInput from "@/ui/NumberInput.svelte";
  import Segmented from "@/ui/Segmented.svelte";
  import Select from "@/ui/Select.svelte";
  import { sizeInMm, sizeLabel } from "@/ui/words";
  import type { DeckProps } from "./session.svelte";

  let { session, view, sheet, deck }: DeckProps = $props();

  const MOST_BACKS = 200;
  const options = latest("import.options", () => ({}));
  const named = $derived(options.reply?.sizes ?? []);
  const size = $derived(session.choicesFor(sheet.id).size ?? "");
  const isOwn = $derived(Boolean(size) && !named.some(({ name }) => name === size));
  const { width, height } = $derived(deck.state);
  const sizes = $derived([
    { value: "", label: sheet.isFinished ? "As the pictures" : "As the design" },
    ...named.map((each) => ({
      value: each.name,
      label: sizeLabel(each.name),
      detail: sizeInMm(each),
    })),
    { value: "own", label: "Another size" },
  ]);

  const column = $derived(deck.columns.find(({ use }) => use === "back"));
  const pictures = $derived(
    view.pictures.toSorted(
      (a, b) =>
        Number(b.name === deck.back) - Number(a.name === deck.back) ||
        Number(a.isUsed) - Number(b.isUsed),
    ),
  );
  const backs = $derived([
    ...(sheet.isFinished ? [] : [{ value: "design", label: "The design’s back" }]),
    { value: "none", label: "No back" },
    ...pictures.slice(0, MOST_BACKS).map(({ name }) => ({ value: name, label: name })),
  ]);

  const written = (across: number | null, down: number | null) =>
    [across, down].map((mm) => Number(mm?.toFixed(2))).join("x");
  const resize = (wanted: string) => session.chooseFor(sheet.id, { size: wanted || null });
  /** Measures that are typed say by themselves which way the card lies. */
  const measure = (across: number | null, down: number | null) =>
    session.chooseFor(sheet.id, { size: written(across, down), landscape: null });
</script>

<Field
  label="Back"
  inline
  help={column && `For cards with nothing in the column “${column.heading}”.`}
>
  {#snippet children(id)}
    <Select
      {id}
      value={deck.back}
      choices={backs}
      onchange={(back) => session.chooseFor(sheet.id, { back })}
    />
  {/snippet}
</Field>
<Field label="Card size" inline>
  {#snippet children(id)}
    <Select
      {id}
      value={isOwn ? "own" : size}
      choices={sizes}
      onchange={(name) => resize(name === "own" ? written(width, height) : name)}
    />
  {/snippet}
</Field>
{#if width !== height && deck.state.shape === "rectangle"}
  <Field label="Way up" inline>
    <Segmented
      label="Way up"
      value={width > height ? "landscape" : "portrait"}
      choices={[
        { value: "portrait", label: "Portrait" },
        { value: "landscape", label: "Landscape" },
      ]}
      onchange={(way) => session.chooseFor(sheet.id, { landscape: way === "landscape" })}
    />
  </Field>
{/if}
{#if isOwn}
  {const limits = { unit: "mm", min: 10, max: 600 }}
  <Field label="Width" inline>
    {#snippet children(id)}
      <NumberInput {id} {...limits} value={width} onchange={(mm) => measure(mm, height)} />
    {/snippet}
  </Field>
  <Field label="Height" inline>
    {#snippet children(id)}
      <NumberInput {id} {...limits} value={height} onchange={(mm) => measure(width, mm)} />
    {/snippet}
  </Field>
{/if}
