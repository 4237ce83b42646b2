<!-- @component The fonts and colours that all of a game's designs share. -->
<script lang="ts">
  import SwatchBook from "@lucide/svelte/icons/swatch-book";
  import { game } from "@/state/game.svelte";
  import Button from "@/ui/Button.svelte";
  import Popover from "@/ui/Popover.svelte";
  import { design } from "../../design.svelte";
  import { fieldKey } from "../bindings/expressions";
  import { controlOf } from "../controls";
  import ColorPanel from "../controls/ColorPanel.svelte";
  import Entry from "../controls/Entry.svelte";
  import { paintShown } from "../controls/shown";
  import { labelOf } from "../fields";
  import type { Property } from "../property.svelte";
  import Section from "../Section.svelte";
  import ReadyThemes from "./ReadyThemes.svelte";
  import { paletteProperty, themeProperty } from "./theme-properties";
  import { theme, themeName } from "./theme.svelte";

  const looks = $derived(theme.state);
  const code = $derived(
    Object.values(design.state?.layouts ?? {})
      .map(({ text }) => text)
      .join(),
  );
  const isAsked = (kind: string) => theme.types.some((each) => fieldKey(each) === fieldKey(kind));
  const types = $derived(theme.types.length ? theme.types : Object.keys(looks?.types ?? {}));
  const others = $derived(
    theme.types.length ? Object.keys(looks?.types ?? {}).filter((kind) => !isAsked(kind)) : [],
  );
  const ownName = (group: string, name: string): [string, string] | undefined =>
    looks?.usual[group]?.includes(name) ? undefined : [group, name];
  let showsOthers = $state(false);
</script>

{#snippet line(label: string, property: Property, own?: [group: string, name: string])}
  {const Control = $derived(controlOf(property))}
  <div class="prop-line">
    {#if own}
      <Entry
        value={label}
        aria-label="Name of {label}"
        title="Type a new name. The designs that use it follow."
        oncommit={(name) => theme.rename(...own, name)}
      />
    {:else}<span class="clipped" title={label}>{label}</span>{/if}
    <Control {property} />
  </div>
{/snippet}

{#if looks && game.summary?.settingsFile}
  <Section title="Theme">
    <Popover label="Ready-made themes" side="left" align="center" width={320}>
      {#snippet trigger(props)}<Button {...props} icon={SwatchBook}>
          {theme.exists ? "Ready-made themes" : "Start with a theme"}
        </Button>{/snippet}
      <ReadyThemes />
    </Popover>
    {#if !code.includes("theme")}
      <p class="quiet">
        This design has fonts and colours of its own. {theme.exists
          ? "Pick the theme’s in any font or colour, and they will change together."
          : "Those of a theme are changed in one place, for every card."}
      </p>
    {/if}
    {#if theme.exists}
      {#each Object.entries(looks.fonts) as [name, family] (name)}
        {@render line(
          themeName(name),
          themeProperty(`${themeName(name)} font`, "font", ["fonts", name], family),
          ownName("fonts", name),
        )}
        {#if looks.weights[name]}
          {@render line(
            "",
            themeProperty(
              `${themeName(name)} weight`,
              "weight",
              ["weights", name],
              looks.weights[name],
            ),
          )}
        {/if}
      {/each}
      {#each Object.entries(looks.colors) as [name, shades] (name)}
        {@render line(
          themeName(name),
          themeProperty(`${themeName(name)} colour`, "color", ["colors", name], shades[""] ?? ""),
          ownName("colors", name),
        )}
      {/each}
      <div class="prop-line">
        <span title="For types that have no colour of their own">Palette</span>
        <div class="palette">
          {#each looks.palette.keys() as index (index)}
            {const property = $derived(paletteProperty(index))}
            <Popover label={property.label} side="left" width={260}>
              {#snippet trigger(props)}<button
                  {...props}
                  class="prop-swatch"
                  aria-label={property.label}
                  style:--paint={paintShown(property.code)}
                ></button>{/snippet}
              <div class="props stack"><ColorPanel {property} /></div>
            </Popover>
          {/each}
        </div>
      </div>
    {/if}
  </Section>
  {#if theme.exists && types.length && /theme\.(types|emblems)/.test(code)}
    <Section
      title="A colour for each {theme.typeField ? labelOf(theme.typeField) : 'type'}"
      folded={others}
      bind:isOpen={showsOthers}
    >
      {#each showsOthers ? [...types, ...others] : types as kind (kind)}
        {const look = $derived(looks.types[kind])}
        {@render line(
          kind,
          themeProperty(`Colour of ${kind}`, "color", ["types", kind], look?.shades[""] ?? ""),
        )}
        {#if code.includes("theme.emblems")}
          {@render line(
            "",
            themeProperty(`Icon of ${kind}`, "icon", ["emblems", kind], look?.emblem ?? ""),
          )}
        {/if}
      {/each}
    </Section>
  {/if}
{/if}

<style>
  .palette {
    display: flex;
    flex-wrap: wrap;
    gap: 3px;
    & button {
      width: 19px;
      height: 24px;
    }
  }
</style>
