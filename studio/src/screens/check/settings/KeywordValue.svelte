<script lang="ts">
  import Bold from "@lucide/svelte/icons/bold";
  import Italic from "@lucide/svelte/icons/italic";
  import { asText, type Value } from "@/game/values";
  import Button from "@/ui/Button.svelte";
  import SettingText from "@/ui/SettingText.svelte";
  import { useCheck } from "../context.svelte";
  import ColorButton from "./ColorButton.svelte";
  import { inFull, listIn, withParts } from "./values";

  let { word, value }: { word: string; value: Value } = $props();

  const { settings } = useCheck();
  const parts = $derived(inFull(value, "text"));
  const [isBold, isItalic] = $derived([parts.weight !== "normal", parts.style === "italic"]);

  function set(changed: Record<string, Value>, group?: string) {
    void settings.set(
      `the change to the keyword ${word}`,
      ["glossary", word],
      withParts(value, "text", changed),
      group,
    );
  }
</script>

<SettingText
  aria-label="Meaning of {word}"
  placeholder="What it means"
  value={asText(parts.text)}
  onchange={(text) => set({ text })}
/>
<div class="also">
  <SettingText
    aria-label="Other forms of {word}"
    placeholder="Other forms"
    value={asText(parts.also)}
    onchange={(also) => set({ also: listIn(also) })}
  />
</div>
<Button
  icon={Bold}
  label="{word} in bold"
  aria-pressed={isBold}
  onclick={() => set({ weight: isBold ? "normal" : "" })}
/>
<Button
  icon={Italic}
  label="{word} in italics"
  aria-pressed={isItalic}
  onclick={() => set({ style: isItalic ? "" : "italic" })}
/>
<ColorButton
  label="Colour of {word}"
  value={asText(parts.color)}
  onchange={(color, group) => set({ color }, group)}
/>

<style>
  .also {
    flex: 0 0 24%;
  }
</style>
