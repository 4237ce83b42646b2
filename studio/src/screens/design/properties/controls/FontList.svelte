<!-- @component The theme's fonts, the game's own and the bundled ones, each in its own letters. -->
<script lang="ts">
  import { folded, searched } from "@/game/search";
  import { roving } from "@/pickers/roving";
  import { newGroup } from "@/state/edits.svelte";
  import { game } from "@/state/game.svelte";
  import { latest } from "@/state/latest.svelte";
  import DropZone from "@/ui/DropZone.svelte";
  import SearchInput from "@/ui/SearchInput.svelte";
  import { codeOf } from "../bindings/templates";
  import { writeThemePart } from "../bindings/theme-parts";
  import { addFont } from "@/pickers/fonts";
  import type { Property } from "../property.svelte";
  import { theme, themeName } from "../theme/theme.svelte";
  import FontSample from "./FontSample.svelte";

  let { property, ondone }: { property: Property; ondone: () => void } = $props();

  let query = $state("");
  const listing = latest("fonts.list", () => ({ game: game.id }), { live: true });
  const fonts = $derived(listing.reply?.fonts ?? []);
  const ofTheme = $derived(
    theme.exists && !property.isOfTheme ? Object.entries(theme.state?.fonts ?? {}) : [],
  );
  const all = $derived([
    ...ofTheme.map(([name, family]) => ({
      code: writeThemePart({ group: "fonts", name }),
      family,
      note: `Theme: ${themeName(name)}`,
    })),
    ...fonts.map(({ family, isOwn }) => ({
      code: codeOf(family),
      family,
      note: isOwn ? "Yours" : "",
    })),
  ]);
  const found = $derived(searched(all, query, ({ family, note }) => folded(`${family} ${note}`)));

  function pick(code: string) {
    property.save(code);
    ondone();
  }

  async function add(file: File) {
    const [{ save }, group] = [property, newGroup()];
    const family = await addFont(file, group);
    if (!family) return;
    save(codeOf(family), { group });
    ondone();
  }
</script>

<SearchInput
  label="Search fonts"
  bind:value={query}
  onkeydown={(event) =>
    event.key === "Enter" && found[0] && (event.preventDefault(), pick(found[0].code))}
/>
<div class="prop-list" role="group" aria-label="Fonts" {@attach roving}>
  {#each found as { code, family, note } (code)}
    <button
      class="option"
      aria-label={[note, family].filter(Boolean).join(", ")}
      title={family}
      aria-current={code === property.code}
      onclick={() => pick(code)}
    >
      <FontSample {family} {fonts} />
      <span class="quiet">{note}</span>
    </button>
  {:else}
    {#if listing.reply}<p class="quiet option">
        No font is called that. You can add it below.
      </p>{/if}
  {/each}
</div>
<DropZone
  label="Add a font"
  help="Drop a TTF or OTF file here, or click to choose one."
  accept=".ttf,.otf,.ttc"
  multiple={false}
  onfiles={([dropped]) => dropped && add(dropped.file)}
/>
