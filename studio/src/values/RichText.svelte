<!-- @component A card's text, with buttons that write its markup. -->
<script lang="ts">
  import Bold from "@lucide/svelte/icons/bold";
  import BookA from "@lucide/svelte/icons/book-a";
  import Italic from "@lucide/svelte/icons/italic";
  import Shapes from "@lucide/svelte/icons/shapes";
  import { tick, untrack } from "svelte";
  import { on } from "svelte/events";
  import IconPicker from "@/pickers/IconPicker.svelte";
  import KeywordList from "@/pickers/KeywordList.svelte";
  import { game } from "@/state/game.svelte";
  import { latest } from "@/state/latest.svelte";
  import Button from "@/ui/Button.svelte";
  import Popover from "@/ui/Popover.svelte";
  import { bracesIn, inserted } from "./markup";
  import { richEditor } from "./rich-editor";

  const MOST_ICONS = 100;

  interface Props {
    id: string;
    value: string;
    lang?: string;
    oninput: (value: string) => void;
  }
  let { id, value, lang, oninput }: Props = $props();

  let frame = $state<HTMLElement>();
  let editor = $state.raw<ReturnType<typeof richEditor>>();
  let isOpen = $state({ icons: false, keywords: false });
  const names = $derived(
    [...new Set(bracesIn(value).map(({ name }) => name))].slice(0, MOST_ICONS),
  );
  const icons = latest("icons.called", () => (names.length ? { game: game.id, names } : null));
  const field = () => editor?.view.contentDOM;

  function edited(parent: HTMLElement) {
    const attributes = { id, "aria-labelledby": `${id}-label`, ...(lang && { lang }) };
    // A space at the end waits in the field, as a cell would drop it and YAML would quote it.
    const made = richEditor(parent, attributes, (text) => oninput(text.replace(/ +$/, "")));
    // A label leads only to the browser's own fields.
    const label = document.getElementById(`${id}-label`);
    const stop = label && on(label, "click", () => made.view.focus());
    editor = made;
    return () => {
      stop?.();
      made.view.destroy();
    };
  }

  $effect(() => {
    if (editor && editor.view.state.doc.toString().trim() !== value.trim()) editor.show(value);
  });
  $effect(() => editor?.showIcons(icons.reply?.icons ?? []));

  const emphasize = (stars: 1 | 2) => editor?.emphasize(stars);

  async function insert(text: string) {
    isOpen = { icons: false, keywords: false };
    // An open popover keeps the focus to itself.
    await tick();
    editor?.apply((selected) => inserted(selected, text));
  }
</script>

<div class="rich" bind:this={frame}>
  <div class="input" {@attach (parent) => untrack(() => edited(parent))}></div>
  <div class="row tools" role="group" aria-label="Formatting">
    <Button size="small" icon={Bold} label="Bold" keys="Mod+B" onclick={() => emphasize(2)} />
    <Button size="small" icon={Italic} label="Italic" keys="Mod+I" onclick={() => emphasize(1)} />
    <Popover
      label="Icons"
      width={330}
      side="left"
      anchor={frame}
      bind:open={isOpen.icons}
      returnTo={field}
    >
      {#snippet trigger(props)}<Button {...props} kind="ghost" size="small" icon={Shapes}>
          Icon
        </Button>{/snippet}
      <IconPicker onpick={(name) => insert(`{${name}}`)} />
    </Popover>
    <Popover
      label="Keywords"
      side="left"
      anchor={frame}
      bind:open={isOpen.keywords}
      returnTo={field}
    >
      {#snippet trigger(props)}<Button {...props} kind="ghost" size="small" icon={BookA}>
          Keyword
        </Button>{/snippet}
      <KeywordList onpick={insert} />
    </Popover>
  </div>
</div>

<style>
  .rich {
    position: relative;
  }
  .input {
    padding-bottom: 30px;
    &:focus-within {
      border-color: var(--accent);
      box-shadow: 0 0 0 3px var(--accent-soft);
    }
  }
  .input :global {
    .cm-editor {
      flex: 1;
      min-width: 0;
      max-height: 14lh;
      outline: none;
    }
    .cm-scroller {
      font: inherit;
    }
    .cm-content {
      min-height: 48px;
      padding: 5px 0 4px;
      caret-color: var(--ink);
    }
    .cm-line {
      padding: 0 1px;
    }
    .bold {
      font-weight: 700;
    }
    .italic {
      font-style: italic;
    }
    .sign,
    .braces {
      color: var(--quiet);
      font-size: var(--text-small);
      font-weight: 400;
    }
    .icon {
      display: inline-block;
      width: 16px;
      margin-inline: 1px;
      vertical-align: -3px;
    }
  }
  .tools {
    position: absolute;
    bottom: 4px;
    left: 4px;
    gap: 0;
  }
</style>
