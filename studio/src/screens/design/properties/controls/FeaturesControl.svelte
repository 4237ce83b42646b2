<script lang="ts">
  import Switch from "@/ui/Switch.svelte";
  import { codeOf, wordsOf } from "../bindings/templates";
  import type { Property } from "../property.svelte";
  import Chooser from "./Chooser.svelte";
  import Entry from "./Entry.svelte";

  const FEATURES: Record<string, string> = {
    smcp: "Small capitals",
    lnum: "Figures of equal height",
    onum: "Old-style figures",
    tnum: "Figures of equal width",
    frac: "Fractions",
    "-liga": "No joined letters",
  };

  let { property }: { property: Property } = $props();

  const on = $derived(wordsOf(property.value || property.usual));
  const text = $derived(on.map((tag) => FEATURES[tag] ?? tag).join(", "));
  const turn = (tag: string, isOn: boolean) =>
    property.save(codeOf((isOn ? [...on, tag] : on.filter((each) => each !== tag)).join(" ")));
</script>

<Chooser {property} {text} usual={text || "None"}>
  {#each Object.entries(FEATURES) as [tag, label] (tag)}
    <Switch checked={on.includes(tag)} onchange={(isOn) => turn(tag, isOn)}>{label}</Switch>
  {/each}
  <Entry
    aria-label="OpenType tags"
    placeholder="Others, such as ss01"
    value={property.value}
    oncommit={(tags) => property.save(codeOf(tags))}
  />
  <p class="quiet">Not every font has all of these.</p>
</Chooser>
