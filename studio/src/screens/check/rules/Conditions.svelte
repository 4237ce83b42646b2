<!-- @component Which cards are meant: "where [type] [is] [Tool] and …". It goes inside a sentence. -->
<script lang="ts">
  import Plus from "@lucide/svelte/icons/plus";
  import X from "@lucide/svelte/icons/x";
  import type { CardTest, Measurable } from "@/protocol";
  import Button from "@/ui/Button.svelte";
  import Select from "@/ui/Select.svelte";
  import Blank from "./Blank.svelte";
  import { comparisonsFor, likeliest, testOf } from "./sentences";

  interface Props {
    tests: CardTest[];
    fields: Measurable[];
    lead?: string;
    /** The last one cannot be removed. */
    needed?: boolean;
    /** Only whole fields, and only by their values. */
    plain?: boolean;
  }
  let {
    tests = $bindable(),
    fields,
    lead = "where",
    needed = false,
    plain = false,
  }: Props = $props();

  const able = $derived(
    plain ? fields.filter(({ path, key, holds }) => path === key && holds !== "more") : fields,
  );
  const fieldAt = (path: string) => fields.find((field) => field.path === path);
  const add = () =>
    tests.push(
      testOf(
        likeliest(
          able,
          tests.map(({ field }) => field),
        ),
        plain,
      ),
    );
</script>

{#each tests as test, at (at)}
  {const field = $derived(fieldAt(test.field))}
  {const offers = $derived(field?.values.map((value) => ({ value, label: value })))}
  {const blanks = $derived(
    ["filled", "empty"].includes(test.comparison)
      ? 0
      : test.comparison === "one-of"
        ? Math.max(1, test.values.length)
        : 1,
  )}
  <div class="sentence">
    {#if at || lead}<span>{at ? "and" : lead}</span>{/if}
    <Select
      compact
      label="Field"
      choices={able.map(({ path, label }) => ({ value: path, label }))}
      bind:value={() => test.field, (path) => (tests[at] = testOf(fieldAt(path), plain))}
    />
    <Select
      compact
      label="Comparison"
      choices={comparisonsFor(field, test.comparison, plain)}
      bind:value={test.comparison}
    />
    {#each { length: blanks }, index (index)}
      <Blank
        label={index ? `Value ${index + 1}` : "Value"}
        {offers}
        bind:value={() => test.values[index] ?? "", (now) => (test.values[index] = now)}
      />
    {/each}
    {#if test.comparison === "one-of"}
      <Button
        size="small"
        icon={Plus}
        label="Add a value"
        onclick={() =>
          test.values.push(field?.values.find((each) => !test.values.includes(each)) ?? "")}
      />
    {/if}
    {#if !needed || tests.length > 1}<Button
        size="small"
        icon={X}
        label="Remove this condition"
        onclick={() => tests.splice(at, 1)}
      />{/if}
  </div>
{/each}
{#if able.length}
  <Button kind="ghost" size="small" icon={Plus} onclick={add}>
    {tests.length ? "and…" : `${lead}…`}
  </Button>
{/if}
