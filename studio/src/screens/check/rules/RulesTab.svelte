<script lang="ts">
  import Plus from "@lucide/svelte/icons/plus";
  import { onMount } from "svelte";
  import type { RuleState } from "@/protocol";
  import { route } from "@/state/route.svelte";
  import Button from "@/ui/Button.svelte";
  import Popover from "@/ui/Popover.svelte";
  import { counted } from "@/ui/words";
  import NeedsSettings from "../NeedsSettings.svelte";
  import { useCheck } from "../context.svelte";
  import { factsOf, mainDeck } from "./decks";
  import { ruleDrafts } from "./drafts.svelte";
  import KindChooser from "./KindChooser.svelte";
  import RuleForm from "./RuleForm.svelte";
  import RuleRow from "./RuleRow.svelte";
  import { type Kind, newSentence, type Sentence } from "./sentences";

  const check = useCheck();
  const drafts = ruleDrafts();
  let isChoosing = $state(false);
  let page = $state<HTMLElement>();
  const rules = $derived(check.rules ?? []);
  const failing = $derived(rules.filter(({ outcome }) => outcome.state !== "holds").length);
  const ruleAt = (text: string | null) => rules.findIndex((rule) => rule.text === text);
  const summary = $derived(
    failing
      ? `${failing} of ${counted(rules.length, "rule")} ${failing > 1 ? "do" : "does"} not hold`
      : rules.length > 1
        ? `All ${rules.length} rules hold`
        : "The rule holds",
  );

  function add(kind: Kind | "text") {
    const deck = factsOf(mainDeck(), check.words);
    const text = `name: My rule\neach: ${JSON.stringify(deck.name)}\ncheck: card.copies > 0`;
    drafts.start({ was: null, text, sentence: kind === "text" ? null : newSentence(kind, deck) });
    isChoosing = false;
  }

  const change = ({ text, sentence }: RuleState) =>
    drafts.start({ was: text, text, sentence: structuredClone(sentence) as Sentence | null });

  /** The focus must not fall off the page with the form. */
  function end(id: string) {
    drafts.end(id);
    page?.querySelector("button")?.focus({ preventScroll: true });
  }

  onMount(() => {
    const asked = rules.find(({ line }) => `${line}` === route.get("rule"));
    if (asked) change(asked);
    route.set({ rule: null });
  });
</script>

{#snippet form(at: number)}
  {const draft = $derived(drafts.all[at])}
  {#if draft}
    <RuleForm
      bind:draft={() => draft, (now) => (drafts.all[at] = now)}
      isOrphan={draft.was !== null && ruleAt(draft.was) < 0}
      onend={end}
    />
  {/if}
{/snippet}

<NeedsSettings what="rules">
  <div class="page" bind:this={page}>
    <div class="row">
      <div class="spacer">
        <h2>{rules.length ? summary : "What must stay true of your decks?"}</h2>
        <p class="quiet">
          A rule is checked after every change, for every number of players. Copies count.
        </p>
      </div>
      <Popover
        label="Add a rule"
        width={520}
        align="end"
        bind:open={isChoosing}
        returnTo={() =>
          page?.querySelector<HTMLElement>(".new:last-of-type :is(textarea, .sentence button)") ??
          undefined}
      >
        {#snippet trigger(props)}<Button {...props} kind="primary" icon={Plus}>
            Add a rule
          </Button>{/snippet}
        <KindChooser onpick={add} />
      </Popover>
    </div>
    {#each drafts.all as draft, at (draft.id)}
      {#if ruleAt(draft.was) < 0}<section class="slab new">{@render form(at)}</section>{/if}
    {/each}
    {#if rules.length}
      <ul class="slab" aria-label="Rules">
        {#each rules as rule, index (`${rule.text} ${index - ruleAt(rule.text)}`)}
          {const at = $derived(drafts.all.findIndex(({ was }) => ruleAt(was) === index))}
          <li>
            {#if at < 0}<RuleRow {rule} onchange={() => change(rule)} />{:else}{@render form(
                at,
              )}{/if}
          </li>
        {/each}
      </ul>
    {:else if !drafts.all.length}
      <KindChooser onpick={add} />
    {/if}
  </div>
</NeedsSettings>
