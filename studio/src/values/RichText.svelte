<!-- @component A card's text, with buttons that write its markup. -->
<script lang="ts">
  import Bold from "@lucide/svelte/icons/bold";
  import BookA from "@lucide/svelte/icons/book-a";
  import Italic from "@lucide/svelte/icons/italic";
  import Shapes from "@lucide/svelte/icons/shapes";
  import { tick } from "svelte";
  import IconPicker from "@/pickers/IconPicker.svelte";
  import KeywordList from "@/pickers/KeywordList.svelte";
  import Button from "@/ui/Button.svelte";
  import { pressed } from "@/ui/keys";
  import Popover from "@/ui/Popover.svelte";
  import { emphasized, inserted, type Selected, type Splice } from "./markup";
  import TypedText from "./TypedText.svelte";

  interface Props {
    id: string;
    value: string;
    lang?: string;
    oninput: (value: string) => void;
  }
  let { id, value, lang, oninput }: Props = $props();

  let area = $state<HTMLTextAreaElement>();
  let isOpen = $state({ icons: false, keywords: false });

  function apply(make: (selected: Selected) => Splice) {
    if (!area) return;
    const { from, to, text, start, end } = make({
      text: area.value,
      start: area.selectionStart,
      end: area.selectionEnd,
    });
    area.focus();
    area.setSelectionRange(from, to);
    // The only way to change a field's text that its own Undo can take back.
    document.execCommand(text ? "insertText" : "delete", false, text);
    area.setSelectionRange(start, end);
  }

  const emphasize = (stars: 1 | 2) => apply((selected) => emphasized(selected, stars));

  async function insert(text: string) {
    isOpen = { icons: false, keywords: false };
    // An open popover keeps the focus to itself.
    await tick();
    apply((selected) => inserted(selected, text));
  }

  function onkeydown(event: KeyboardEvent) {
    const stars = pressed(event, "Mod+B") ? 2 : pressed(event, "Mod+I") ? 1 : 0;
    if (!stars) return;
    event.preventDefault();
    emphasize(stars);
  }
</script>

<div class="rich">
  <TypedText {id} multiline {value} {lang} {oninput} {onkeydown} bind:element={area} />
  <div class="row tools" role="group" aria-label="Formatting">
    <Button size="small" icon={Bold} label="Bold" keys="Mod+B" onclick={() => emphasize(2)} />
    <Button size="small" icon={Italic} label="Italic" keys="Mod+I" onclick={() => emphasize(1)} />
    <Popover
      label="Icons"
      width={330}
      side="left"
      align="center"
      bind:open={isOpen.icons}
      returnTo={() => area}
    >
      {#snippet trigger(props)}<Button {...props} kind="ghost" size="small" icon={Shapes}>
          Icon
        </Button>{/snippet}
      <IconPicker onpick={(name) => insert(`{${name}}`)} />
    </Popover>
    <Popover label="Keywords" bind:open={isOpen.keywords} returnTo={() => area}>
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
  .rich > :global(.input) {
    align-items: start;
    min-height: 80px;
    padding-bottom: 30px;
  }
  .rich :global(textarea) {
    min-height: 48px;
  }
  .tools {
    position: absolute;
    bottom: 4px;
    left: 4px;
    gap: 0;
  }
</style>
