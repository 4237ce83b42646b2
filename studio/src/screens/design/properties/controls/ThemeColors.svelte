<!-- @component The theme's colours to pick from, with their shades. -->
<script lang="ts">
  import Plus from "@lucide/svelte/icons/plus";
  import { newGroup } from "@/state/edits.svelte";
  import Button from "@/ui/Button.svelte";
  import Select from "@/ui/Select.svelte";
  import { readThemePart, SHADES, writeThemePart, type ThemePart } from "../bindings/theme-parts";
  import { fieldChoices, keyOf } from "../fields";
  import type { Property } from "../property.svelte";
  import { theme } from "../theme/theme.svelte";
  import Swatches from "./Swatches.svelte";

  let { property, hex }: { property: Property; hex: string } = $props();

  const part = $derived(readThemePart(property.code));
  const byField = $derived(part?.group === "types" ? part.name : theme.typeField);
  const named = $derived(Object.keys(theme.state?.colors ?? {}));
  const parts = $derived<ThemePart[]>([
    ...named.map((name) => ({ group: "colors" as const, name })),
    ...(theme.state?.palette ?? []).map((_, at) => ({ group: "palette" as const, name: `${at}` })),
  ]);

  const byCard = $derived(byField && swatchOf({ group: "types", name: byField }));
  const chosen = $derived(part ? swatchOf({ ...part, shade: "" }).code : "");

  function swatchOf(part: ThemePart) {
    const code = writeThemePart({ ...part, opacity: 1 });
    return { code, color: theme.valueOf(code), label: theme.labelOf(part) };
  }

  const onpick = (code: string) => {
    const picked = readThemePart(code);
    if (picked) property.save(writeThemePart({ ...picked, opacity: part?.opacity }));
  };

  async function keep() {
    const [{ save }, group] = [property, newGroup()];
    let number = 1;
    while (named.includes(`colour_${number}`)) number++;
    const name = `colour_${number}`;
    if (await theme.save("adding a colour to the theme", ["colors", name], hex, { group }))
      save(writeThemePart({ group: "colors", name }), { group });
  }
</script>

<div class="prop-stack">
  <div class="row">
    <h3 class="small spacer">Theme</h3>
    {#if !part}<Button kind="ghost" size="small" icon={Plus} onclick={keep}>
        Add this colour
      </Button>{/if}
  </div>
  {#if theme.exists}
    <Swatches label="The theme’s colours" swatches={parts.map(swatchOf)} {chosen} {onpick} />
    {#if byCard}
      <div class="row">
        <Swatches label="By each card" swatches={[byCard]} {chosen} {onpick} />
        <span class="quiet clipped">{byCard.label}, card by card</span>
      </div>
    {/if}
  {:else}
    <p class="quiet">A colour of the theme is changed in one place for every card.</p>
  {/if}
  {#if part}
    <div class="row">
      <span class="quiet spacer">Shade</span>
      <Swatches
        label="Shades"
        swatches={["", ...SHADES].map((shade) => swatchOf({ ...part, shade }))}
        chosen={swatchOf(part).code}
        {onpick}
      />
    </div>
  {/if}
  {#if part?.group === "types"}
    <div class="prop-line">
      <span>One for each</span>
      <Select
        label="A colour for each"
        value={keyOf(part.name)}
        choices={fieldChoices()}
        onchange={(name) => property.save(writeThemePart({ ...part, name }))}
      />
    </div>
  {/if}
</div>
