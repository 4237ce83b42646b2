<script lang="ts">
  import type { PrintPreview } from "@/protocol";
  import Select from "@/ui/Select.svelte";
  import TextInput from "@/ui/TextInput.svelte";
  import Diagram from "./Diagram.svelte";
  import { namedIn, paperName } from "./options";
  import type { Order } from "./order.svelte";
  import { USUAL_PAPERS } from "./paper";
  import Ticks from "./Ticks.svelte";
  import Tiles from "./Tiles.svelte";

  const FIRST_OWN_SIZE = "210x330";

  let { order, preview }: { order: Order; preview: PrintPreview | undefined } = $props();

  const several = $derived(order.options.find(({ name }) => name === "papers"));
  const paper = $derived(order.paper);
  const others = $derived(order.choices.papers.filter((name) => !USUAL_PAPERS.includes(name)));
  const set = (to: string) => order.set({ paper: to });
</script>

{#if several}
  <Ticks
    label="Paper"
    names={[...USUAL_PAPERS, ...others]}
    ticked={namedIn(order.get("papers") || several.usual, order.choices.papers)}
    nameOf={paperName}
    error={preview?.problems.papers ?? preview?.problems.paper}
    onchange={(papers) => order.set({ papers: papers || "," })}
  />
{:else}
  <div class="stack" style:gap="6px">
    <Tiles
      label="Paper"
      value={USUAL_PAPERS.includes(paper) ? paper : "other"}
      choices={{ a4: "A4", letter: "Letter", other: "Other size" }}
      error={preview?.problems.paper}
      onchange={(to) => set(to === "other" ? "a3" : to)}
    >
      {#snippet picture(name)}<Diagram {name} />{/snippet}
    </Tiles>
    {#if !USUAL_PAPERS.includes(paper)}
      <div class="row">
        <Select
          label="Paper size"
          value={others.includes(paper) ? paper : FIRST_OWN_SIZE}
          choices={[
            ...others.map((value) => ({ value, label: paperName(value) })),
            { value: FIRST_OWN_SIZE, label: "Your own size" },
          ]}
          onchange={set}
        />
        {#if !others.includes(paper)}
          <TextInput
            aria-label="Width by height"
            aria-invalid={Boolean(preview?.problems.paper)}
            value={paper}
            onchange={set}
          >
            <span class="quiet">mm</span>
          </TextInput>
        {/if}
      </div>
    {/if}
  </div>
{/if}
