<!-- @component Changes a text's words, just under it, so that the card can be watched meanwhile. -->
<script lang="ts">
  import { onDestroy, untrack } from "svelte";
  import { edits, newGroup } from "@/state/edits.svelte";
  import { game } from "@/state/game.svelte";
  import Field from "@/ui/Field.svelte";
  import TextInput from "@/ui/TextInput.svelte";
  import { design } from "../design.svelte";
  import { boundsOnCard, type Area } from "../geometry";
  import { setContent } from "../operations";
  import { tokensOf } from "../properties/content/tokens";
  import { sure } from "../sure";
  import { view } from "../view.svelte";
  import MixedWords from "./MixedWords.svelte";
  import { textSourceOf } from "./text-source";

  const WIDTH = 280;

  let { key: given, onclose }: { key: string; onclose: () => void } = $props();

  const [key, group, card, fields] = [
    untrack(() => given),
    newGroup(),
    sure(design.card),
    sure(design.deck).fields,
  ];
  const first = sure(design.box(key));
  const code = design.source(first, first.tag?.content);
  const source = textSourceOf(
    code,
    first.words,
    edits.valuesOf(card),
    fields.map((each) => each.key),
  );
  const field =
    source.kind === "field" ? fields.find((each) => each.key === source.key) : undefined;
  const locked = field && (card.locked ?? card.locks[field.key] ?? field.locked);
  const tokens = source.kind === "code" ? tokensOf(source.text) : null;
  const help = {
    plain: "These words are the same on every card.",
    field: "Each card has its own. This changes only this one.",
    code: tokens
      ? "These words are on every card, and each card fills in its own fields."
      : "What is in {{ }} is filled in for each card.",
  }[source.kind];

  let text = $state(source.text);
  let error = $state<string>();
  let element = $state<HTMLInputElement | HTMLTextAreaElement>();
  let height = $state(0);
  let saved = source.text;

  const place = $derived.by(() => {
    const [x, y, w, h] = boundsOnCard(design.box(key) ?? first).map(
      (mm) => mm * view.scale,
    ) as Area;
    const [left, top] = [view.corner[0] + x + (w - WIDTH) / 2, view.corner[1] + y];
    const fitting = top + h + height + 16 < view.room[1] ? top + h + 8 : top - height - 8;
    return [Math.max(24, Math.min(view.room[0] - WIDTH - 8, left)), Math.max(24, fitting)];
  });

  $effect(() => {
    element?.focus();
    element?.select();
  });

  /** Half-written code is refused. The reason stays here, with what was typed. */
  function save() {
    const box = design.box(key);
    if (text === saved || !box) return;
    [saved, error] = [text, undefined];
    if (field)
      return edits.setValue(game.card(card.key) ?? card, [field.key], text, { group, more: true });
    const onfailure = (failure: { kind: string; error: string }) =>
      failure.kind === "refused" && view.typing === key && !!(error = failure.error);
    void design.edit("the typing on the card", [setContent(box, text, source.kind === "code")], {
      group,
      onfailure,
    });
  }

  function onkeydown(event: KeyboardEvent) {
    if (event.key !== "Escape" && (event.key !== "Enter" || event.shiftKey)) return;
    event.preventDefault();
    if (event.key === "Escape" || !error) onclose();
  }

  onDestroy(edits.flush);
</script>

<div
  class="floating"
  data-over-canvas
  bind:clientHeight={height}
  style:left="{place[0]}px"
  style:top="{place[1]}px"
  style:width="{WIDTH}px"
  onfocusout={() => document.hasFocus() && (view.typing = null)}
>
  <Field label={field ? `${field.label} of ${card.title}` : "Words"} help={locked ?? help} {error}>
    {#snippet children(id)}
      {#if tokens}<MixedWords
          {tokens}
          oninput={(now) => ((text = now), save())}
          {onkeydown}
        />{:else}
        <TextInput
          {id}
          multiline
          readonly={!!locked}
          bind:element
          bind:value={text}
          oninput={(now) => ((text = now), save())}
          {onkeydown}
        />{/if}
    {/snippet}
  </Field>
</div>

<style>
  div {
    position: absolute;
    max-height: 70%;
    padding: 8px 10px;
    user-select: text;
  }
</style>
