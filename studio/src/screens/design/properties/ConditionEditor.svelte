<!-- @component When an element shows. An empty head means always. -->
<script lang="ts">
  import Plus from "@lucide/svelte/icons/plus";
  import Button from "@/ui/Button.svelte";
  import Menu from "@/ui/Menu.svelte";
  import Segmented from "@/ui/Segmented.svelte";
  import { readCondition, writeCondition, type Condition, type Rule } from "./bindings/conditions";
  import CodeEntry from "./CodeEntry.svelte";
  import { comparingFilter, deckFields, likelyRule } from "./fields";
  import FieldTest from "./FieldTest.svelte";

  const JOINERS = [
    { value: "and" as const, label: "All of these" },
    { value: "or" as const, label: "Any of these" },
  ];

  let {
    head,
    isMixed,
    onchange,
  }: { head: string; isMixed?: boolean; onchange: (head: string) => void } = $props();

  const condition = $derived<Condition | null>(
    head ? readCondition(head) : { joiner: "and", rules: [] },
  );
  const rules = $derived(condition?.rules ?? []);

  const save = (change: Partial<Condition>) =>
    onchange(
      writeCondition({ joiner: condition?.joiner ?? "and", rules, ...change }, comparingFilter),
    );
  const put = (index: number, rule: Rule | null) =>
    save({ rules: rules.toSpliced(index, 1, ...(rule ? [rule] : [])) });
  const entries = $derived([
    { heading: "Depending on" },
    ...deckFields().map(({ key, label }) => ({
      label,
      run: () => put(rules.length, likelyRule(key)),
    })),
  ]);
</script>

<div class="prop-stack">
  {#if head}<span class="quiet">Show only when</span>{/if}
  {#if condition}
    {#if rules[1]}<Segmented
        label="Which must hold"
        choices={JOINERS}
        value={condition.joiner}
        onchange={(joiner) => save({ joiner })}
      />{/if}
    {#each rules as rule, index (index)}<FieldTest
        {rule}
        onchange={(now) => put(index, now)}
      />{/each}
    <div class={head ? "row" : "prop-line"}>
      {#if !head}<span>{isMixed ? "Mixed" : "Every card"}</span>{/if}
      <Menu {entries}>
        {#snippet trigger(props)}<Button
            {...props}
            kind={head ? "ghost" : "plain"}
            size="small"
            icon={Plus}
          >
            {head ? "Another condition" : "Show only when…"}
          </Button>{/snippet}
      </Menu>
    </div>
  {:else}
    <CodeEntry label="Code of the condition" code={head} oncommit={onchange} />
    <div class="row"><Button size="small" onclick={() => onchange("")}>Always show it</Button></div>
  {/if}
</div>
