<!-- @component One test of a field, as in "Power is more than 2". -->
<script lang="ts">
  import Minus from "@lucide/svelte/icons/minus";
  import Button from "@/ui/Button.svelte";
  import Menu from "@/ui/Menu.svelte";
  import NumberInput from "@/ui/NumberInput.svelte";
  import Select from "@/ui/Select.svelte";
  import {
    isOrdering,
    takesSeveral,
    takesValue,
    TESTS,
    type Rule,
    type Test,
  } from "./bindings/conditions";
  import { isNumber } from "./bindings/expressions";
  import Entry from "./controls/Entry.svelte";
  import {
    fieldChoices,
    holdsLists,
    holdsNumbers,
    keyOf,
    likelyRule,
    valueOnCard,
    valuesOf,
  } from "./fields";

  const MOST_LISTED = 200;

  let { rule, onchange }: { rule: Rule; onchange: (rule: Rule | null) => void } = $props();

  const { field, test, values } = $derived(rule);
  const known = $derived([...new Set([...valuesOf(field).slice(0, MOST_LISTED), ...values])]);

  function fits(test: Test): boolean {
    if (isOrdering(test)) return holdsNumbers(field);
    if (test === "includes") return holdsLists(field);
    return !takesValue(test) || !holdsLists(field);
  }
  const tests = $derived(
    (Object.keys(TESTS) as Test[])
      .filter((each) => each === test || fits(each))
      .map((value) => ({ value, label: TESTS[value] })),
  );

  function retest(test: Test) {
    const likely = [...values, ...(holdsLists(field) ? [] : [valueOnCard(field)]), ...known];
    const first = likely.find((value) => (isOrdering(test) ? isNumber(value) : value)) ?? "0";
    onchange({ field, test, values: takesSeveral(test) && values[0] ? values : [first] });
  }

  const give = (...values: string[]) => onchange({ ...rule, values });
  const toggle = (value: string) =>
    give(
      ...(values.includes(value) ? values.filter((each) => each !== value) : [...values, value]),
    );
</script>

<div class="prop-tight">
  <div class="prop-pair spacer">
    <Select
      label="Field to test"
      choices={fieldChoices()}
      value={keyOf(field)}
      onchange={(field) => onchange(likelyRule(field))}
    />
    <Select label="Test" choices={tests} value={test} onchange={retest} />
    {#if takesValue(test)}
      <div class="value">
        {#if isOrdering(test)}
          <NumberInput
            aria-label="Number to compare with"
            value={Number(values[0])}
            onchange={(number) => give(`${number}`)}
          />
        {:else if takesSeveral(test)}
          <Menu
            entries={known.map((value) => ({
              label: value,
              checked: values.includes(value),
              run: () => toggle(value),
            }))}
          >
            {#snippet trigger(props)}
              <button {...props} class="input" aria-label="Values: {values.join(', ')}">
                <span class="clipped">{values.join(", ") || "Choose…"}</span>
              </button>
            {/snippet}
          </Menu>
        {:else if test === "contains"}
          <Entry aria-label="Words to look for" value={values[0] ?? ""} oncommit={give} />
        {:else}
          <Select
            label="Value"
            choices={known.map((value) => ({ value, label: value || "Empty" }))}
            value={values[0] ?? ""}
            onchange={give}
          />
        {/if}
      </div>
    {/if}
  </div>
  <Button size="small" icon={Minus} label="Remove this condition" onclick={() => onchange(null)} />
</div>

<style>
  .prop-tight {
    align-items: start;
  }
  .value {
    grid-column: 1 / -1;
  }
</style>
