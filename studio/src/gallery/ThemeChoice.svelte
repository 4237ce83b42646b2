<!-- @component One of the ready-made themes. "" is the design’s own. -->
<script lang="ts">
  import type { ThemeSummary } from "@/protocol";
  import Select from "@/ui/Select.svelte";
  import { designCatalogue } from "./catalogue";

  interface Props {
    value: string;

    id?: string;
    onchange?: (theme: string) => void;
  }
  let { value = $bindable(), id, onchange }: Props = $props();

  let themes = $state.raw<ThemeSummary[]>([]);
  void designCatalogue().then((catalogue) => (themes = catalogue.themes));

  const choices = $derived([
    { value: "", label: "The design’s own" },
    ...themes.map((theme) => ({ value: theme.name, label: theme.title })),
  ]);

  function colorsOf(name: string): string[] {
    const settings = themes.find((theme) => theme.name === name)?.settings;
    const { colors = {}, palette = [] } = (settings ?? {}) as {
      colors?: Record<string, string>;
      palette?: string[];
    };
    return [colors.paper, colors.accent, ...palette.slice(0, 3), colors.dark].flatMap(
      (color) => color ?? [],
    );
  }
</script>

<Select {id} label="Theme" bind:value {choices} {onchange}>
  {#snippet option(choice)}
    <span class="row">
      <span class="spacer">{choice.label}</span>
      <span class="swatches">
        {#each colorsOf(choice.value) as color, at (at)}<i style:background={color}></i>{/each}
      </span>
    </span>
  {/snippet}
</Select>

<style>
  .swatches {
    display: flex;
    gap: 2px;
  }
  i {
    width: 12px;
    height: 12px;
    border-radius: 50%;
    box-shadow: inset 0 0 0 1px var(--pressed);
  }
</style>
