<!-- @component The sections for some elements. Rows that the next selection has too are kept, as making them is slow. -->
<script lang="ts" module>
  import { SvelteSet } from "svelte/reactivity";

  const opened = new SvelteSet<string>();
</script>

<script lang="ts">
  import type { Box } from "../tree";
  import { wordingOf } from "./labels";
  import { CONTENT, kindOf, propertyOf } from "./property.svelte";
  import PropertyRow from "./PropertyRow.svelte";
  import Section from "./Section.svelte";
  import { sectionsOf, type Entry } from "./sections";
  import Showing from "./Showing.svelte";
  import { vocabulary } from "./vocabulary.svelte";

  let { boxes }: { boxes: Box[] } = $props();

  const owner = $derived(boxes.map((box) => box.key).join());
  const sections = $derived(sectionsOf(boxes, vocabulary()?.elements ?? {}));
  const hasWords = $derived(boxes.every((box) => box.holds === "text"));
  const isCard = $derived(boxes.some((box) => box.name === "card"));

  // One that is emptied does not vanish from under the pointer.
  const seen = $derived((void owner, new SvelteSet<string>()));
  const isShown = ({ name, isUsual }: Entry) => isUsual || seen.has(name);
  $effect(() => {
    for (const { name, isUsual } of sections.flatMap(({ entries }) => entries))
      if (isUsual) seen.add(name);
  });
</script>

{#each sections as { title, entries } (title)}
  {const words = $derived(title === "Content" && hasWords)}
  {const folded = $derived(entries.filter((entry) => !isShown(entry)))}
  {#if entries.length || words}
    <Section
      {title}
      folded={folded.map(({ name }) => wordingOf(name).label)}
      isEmpty={!words && folded.length === entries.length}
      bind:isOpen={
        () => opened.has(title), (isOpen) => (isOpen ? opened.add(title) : opened.delete(title))
      }
    >
      {#if words}<PropertyRow {owner} property={propertyOf(boxes, CONTENT, kindOf("text"))} />{/if}
      {#each opened.has(title) ? entries : entries.filter(isShown) as { name, kind } (name)}
        <PropertyRow {owner} property={propertyOf(boxes, name, kind)} />
      {/each}
    </Section>
  {/if}
  {#if title === "Layout" && !isCard}{#key owner}<Showing {boxes} />{/key}{/if}
{/each}
