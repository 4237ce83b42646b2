<!-- @component On which cards the selected elements show, and how many times. -->
<script lang="ts">
  import NumberInput from "@/ui/NumberInput.svelte";
  import Select from "@/ui/Select.svelte";
  import { design } from "../design.svelte";
  import { placeOf } from "../operations";
  import type { Box } from "../tree";
  import { headOf, readRepeat, writeRepeat, type Repeat } from "./bindings/conditions";
  import { ownHead, saveHead, type BlockKind } from "./blocks";
  import CodeEntry from "./CodeEntry.svelte";
  import ConditionEditor from "./ConditionEditor.svelte";
  import { deckFields, holdsNumbers, keyOf } from "./fields";
  import Section from "./Section.svelte";

  let { boxes }: { boxes: Box[] } = $props();

  const keys = $derived(boxes.map((box) => box.key));
  const headOfAll = (kind: BlockKind) => {
    const [head = "", other] = new Set(boxes.map((box) => ownHead(box, kind)));
    return other === undefined ? head : null;
  };
  const [condition, loop] = $derived([headOfAll("if"), headOfAll("for")]);
  const repeat = $derived(readRepeat(loop ?? ""));
  const field = $derived(repeat && "field" in repeat ? keyOf(repeat.field) : null);
  const choices = $derived([
    { value: "once", label: "Once" },
    { value: "times", label: "A set number of times" },
    ...deckFields()
      .filter(({ key }) => key === field || holdsNumbers(key))
      .map(({ key, label }) => ({ value: `.${key}`, label: `As often as ${label}` })),
  ]);
  const shared = $derived(
    (boxes[1] ? [] : [...(boxes[0]?.tag?.blocks.entries() ?? [])]).filter(
      ([, { kind, isOwn, head }]) => kind === "if" && !isOwn && headOf(head),
    ),
  );

  const saveRepeat = (now: Repeat | null) =>
    saveHead(keys, "for", now ? writeRepeat(now, repeat?.name) : "");
  const choose = (choice: string) =>
    saveRepeat(
      choice === "once" ? null : choice === "times" ? { times: 3 } : { field: choice.slice(1) },
    );

  const saveShared = (index: number, head: string) =>
    design.edit(
      "the change of when they show",
      boxes.map((box) => ({
        op: "block",
        ...placeOf(box),
        kind: "if",
        index,
        head: head || "true",
      })),
    );
</script>

<Section title="Show and repeat">
  <ConditionEditor
    head={condition ?? ""}
    isMixed={condition === null}
    onchange={(head) => saveHead(keys, "if", head)}
  />
  {#if boxes[0]?.state === "absent"}<p class="quiet">It is not shown on this card.</p>{/if}
  {#each shared as [index, block] (index)}
    <div class="prop-stack shared">
      <p>Together with other elements:</p>
      <ConditionEditor
        head={headOf(block.head).replace(/^true$/, "")}
        onchange={(head) => saveShared(index, head)}
      />
    </div>
  {/each}
  <div class="prop-line">
    <span>Repeat</span>
    <Select
      label="Repeat"
      {choices}
      placeholder={loop ? "By code" : "Mixed"}
      value={field ? `.${field}` : repeat ? "times" : loop === "" ? "once" : ""}
      onchange={choose}
    />
  </div>
  {#if repeat && "times" in repeat}
    <div class="prop-line">
      <span>Times</span>
      <NumberInput
        aria-label="Times"
        whole
        min={1}
        max={200}
        value={repeat.times}
        onchange={(times) => saveRepeat({ times: times ?? 1 })}
      />
    </div>
  {:else if loop && !repeat}
    <CodeEntry
      label="Code of the repeat"
      code={loop}
      oncommit={(head) => saveHead(keys, "for", head)}
    />
  {/if}
</Section>

<style>
  .shared {
    padding-left: 8px;
    border-left: 2px solid var(--line-strong);
  }
</style>
