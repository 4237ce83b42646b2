<!-- @component Words with fields, icons and emphasis among them. -->
<script lang="ts">
  import Bold from "@lucide/svelte/icons/bold";
  import Italic from "@lucide/svelte/icons/italic";
  import Plus from "@lucide/svelte/icons/plus";
  import Shapes from "@lucide/svelte/icons/shapes";
  import { tick, untrack } from "svelte";
  import IconPicker from "@/pickers/IconPicker.svelte";
  import { newGroup } from "@/state/edits.svelte";
  import Button from "@/ui/Button.svelte";
  import Popover from "@/ui/Popover.svelte";
  import Switch from "@/ui/Switch.svelte";
  import { readField, writeField } from "../bindings/bindings";
  import { codeOf, printed } from "../bindings/templates";
  import { takesHistoryKey } from "../controls/gestures";
  import { fieldChoices } from "../fields";
  import { CONTENT, type Property } from "../property.svelte";
  import type { wordsEditor } from "./editor";
  import { contentOf, tokensOf, tokensTyped, typedFrom, type Token } from "./tokens";
  import "./editor.css";

  const RICH = /\s*\|\s*rich\b/;

  let { property }: { property: Property } = $props();

  let editor = $state.raw<ReturnType<typeof wordsEditor>>();
  let isOpen = $state({ fields: false, icons: false });
  let [given, group] = [null as string | null, newGroup()];
  const isOneLine = $derived(property.name !== CONTENT);
  const tokens = $derived(tokensOf(property.code, isOneLine) ?? []);
  const fields = $derived(
    tokens.flatMap((token) => ("code" in token && readField(token.code)) || []),
  );
  const isRich = $derived(!isOneLine && fields.every(({ filters }) => RICH.test(filters)));

  function ontype(typed: string) {
    given = contentOf(tokensTyped(typed), isOneLine);
    property.save(given, { group, more: true });
  }

  function mount(holder: HTMLElement) {
    const making = import("./editor").then(({ wordsEditor }) => {
      const hint = property.isMixed ? "Mixed" : "Type words, or add a field";
      if (holder.isConnected)
        editor = wordsEditor(holder, { label: property.label, hint, isOneLine, ontype });
    });
    return () => void making.then(() => editor?.view.destroy());
  }

  $effect(() => {
    // The layout may drop the spaces round the words, and the field must not.
    if (!editor || property.code.trim() === given?.trim()) return;
    const typed = typedFrom(tokens);
    [given, group] = [property.code, newGroup()];
    untrack(() => editor?.show(typed));
  });

  async function insert(code: string) {
    isOpen = { fields: false, icons: false };
    // An open popover keeps the focus to itself.
    await tick();
    editor?.insert(code);
  }

  function format(isOn: boolean) {
    const changed = tokens.map((token): Token => {
      const field = "code" in token && readField(token.code);
      if (!field) return token;
      const filters = `${field.filters.replace(RICH, "")} ${isOn ? "| rich" : ""}`.trim();
      return { code: writeField({ ...field, filters }) };
    });
    property.save(contentOf(changed));
  }

  const returnTo = () => editor?.view.contentDOM;
</script>

<div class="prop-stack">
  <div
    class={["input words words-editor", { isOneLine }]}
    role="presentation"
    {@attach mount}
    onkeydown={takesHistoryKey}
    onfocusin={() => (group = newGroup())}
  ></div>
  <div class="prop-tight">
    <Popover label="Fields" side="left" bind:open={isOpen.fields} {returnTo}>
      {#snippet trigger(props)}<Button
          {...props}
          size="small"
          icon={Plus}
          aria-label="Add a field to {property.label}"
        >
          Field
        </Button>{/snippet}
      <div class="prop-list">
        {#each fieldChoices() as { value: field, label, detail } (field)}
          <button
            class="option"
            aria-label={label}
            onclick={() => insert(writeField({ field, filters: isRich ? "| rich" : "", unit: "" }))}
          >
            <span class="clipped spacer">{label}</span><span class="quiet small">{detail}</span>
          </button>
        {/each}
        <button class="option" onclick={() => insert(printed("game.title"))}>Game’s title</button>
      </div>
    </Popover>
    {#if !isOneLine}
      <Popover label="Icons" side="left" width={330} bind:open={isOpen.icons} {returnTo}>
        {#snippet trigger(props)}<Button {...props} size="small" icon={Shapes}>
            Icon
          </Button>{/snippet}
        <IconPicker onpick={(name) => insert(`<icon name="${codeOf(name)}"/>`)} />
      </Popover>
      <span class="spacer"></span>
      <Button
        size="small"
        icon={Bold}
        label="Bold"
        keys="Mod+B"
        onclick={() => editor?.emphasize("b")}
      />
      <Button
        size="small"
        icon={Italic}
        label="Italic"
        keys="Mod+I"
        onclick={() => editor?.emphasize("i")}
      />
    {/if}
  </div>
  {#if fields.length && !isOneLine}
    <Switch checked={isRich} onchange={format}>
      <span class="quiet">Show the fields’ bold and icons</span>
    </Switch>
  {/if}
</div>

<style>
  .words {
    --least: 54px;
    &.isOneLine {
      --least: 26px;
    }
    min-height: calc(var(--least) + 2px);
  }
</style>
