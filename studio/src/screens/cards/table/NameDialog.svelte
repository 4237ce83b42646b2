<!-- @component Adding, renaming and removing a column, and renaming a deck. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { filters } from "@/state/filters.svelte";
  import Field from "@/ui/Field.svelte";
  import TextInput from "@/ui/TextInput.svelte";
  import ChangeDialog from "./ChangeDialog.svelte";
  import type { Question, Sheet } from "./sheet.svelte";

  interface Props {
    sheet: Sheet;
    question: Question;
    show: (deck: string) => void;
    onclose: () => void;
  }
  const props: Props = $props();
  const { sheet, question, show, onclose } = untrack(() => ({ ...props }));

  const [deck, { kind }] = [sheet.deck.name, question];
  const field = "column" in question ? question.column.field : undefined;
  const old = kind === "rename_deck" ? deck : (field?.label ?? "");
  let typed = $state(old);
  let input = $state<HTMLInputElement>();
  const name = $derived(typed.trim().replace(/\s+/g, " "));

  const asked = $derived.by(() => {
    const key = field?.key ?? "";
    switch (kind) {
      case "add_column":
        return {
          title: "Add a column",
          yes: "Add",
          what: `adding the column ${name}`,
          change: { kind, deck, name },
        };
      case "rename_column":
        return {
          title: `Rename “${old}”`,
          description: "Designs, rules and translations that use it follow.",
          yes: "Rename",
          what: `renaming the column ${old}`,
          change: { kind, deck, field: key, name },
        };
      case "remove_column":
        return {
          title: `Remove “${old}”?`,
          description: "Its values and translations go with it. Undo brings them back.",
          yes: "Remove",
          danger: true,
          what: `removing the column ${old}`,
          change: { kind, deck, field: key },
        };
      default:
        return {
          title: `Rename “${old}”`,
          description: "Rules, translations and the rulebook follow.",
          yes: "Rename",
          what: `renaming the deck ${old}`,
          change: { kind: "rename_deck" as const, deck, name },
        };
    }
  });

  $effect(() => {
    const timer = setTimeout(() => input?.select());
    return () => clearTimeout(timer);
  });

  function done(now: string) {
    if (kind === "rename_deck") show(now);
    else if (field) filters.setWhere(field.key, null);
    else {
      const column = sheet.columns.findIndex(({ label }) => label === now);
      if (column >= 0) sheet.go({ row: 0, column });
    }
  }
</script>

<ChangeDialog
  {...asked}
  change={kind === "remove_column" || (name && name !== old) ? asked.change : null}
  ondone={done.bind(null, name)}
  {onclose}
>
  {#if kind !== "remove_column"}
    <Field label="Name">
      {#snippet children(id)}<TextInput {id} bind:value={typed} bind:element={input} />{/snippet}
    </Field>
  {/if}
</ChangeDialog>
