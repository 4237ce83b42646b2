<script lang="ts">
  import { designCatalogue } from "@/gallery/catalogue";
  import { roving } from "@/pickers/roving";
  import type { ThemeSummary } from "@/protocol";
  import { game } from "@/state/game.svelte";
  import { latest } from "@/state/latest.svelte";
  import FontSample from "../controls/FontSample.svelte";
  import { switched } from "./ready-themes";
  import { theme } from "./theme.svelte";

  type Settings = { fonts: { title: string }; colors: Record<string, string>; palette: string[] };

  let themes = $state.raw<ThemeSummary[]>([]);
  void designCatalogue().then((catalogue) => (themes = catalogue.themes));
  const listing = latest("fonts.list", () => ({ game: game.id }));

  const isChosen = ({ colors, fonts }: Settings) =>
    theme.exists &&
    theme.state?.fonts.title === fonts.title &&
    Object.entries(colors).every(([name, color]) => theme.state?.colors[name]?.[""] === color);

  const pick = ({ title, settings }: ThemeSummary) =>
    theme.save(
      `the change to the theme ${title}`,
      [],
      switched(
        theme.written([]),
        settings,
        theme.types,
        themes.map((each) => each.settings),
      ),
    );
</script>

<div class="themes" role="group" aria-label="Ready-made themes" {@attach roving}>
  {#each themes as each (each.name)}
    {const settings = $derived(each.settings as Settings)}
    <button
      aria-label={each.title}
      title={each.description}
      aria-current={isChosen(settings)}
      style:background={settings.colors.paper}
      style:color={settings.colors.ink}
      onclick={() => pick(each)}
    >
      <b>{each.title}</b>
      <span class="row">
        <FontSample family={settings.fonts.title} fonts={listing.reply?.fonts ?? []} size={15} />
      </span>
      <span class="colors">
        {#each [settings.colors.dark, settings.colors.accent, ...settings.palette.slice(0, 5)] as color, index (index)}<i
            style:background={color}
          ></i>{/each}
      </span>
    </button>
  {/each}
</div>

<style>
  .themes {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 8px;
  }
  button {
    display: flex;
    flex-direction: column;
    gap: 2px;
    padding: 7px 9px 9px;
    border-radius: var(--radius);
    box-shadow: 0 0 0 1px var(--line-strong);
    font-size: var(--text-small);
    text-align: start;
    &:is(:hover, [aria-current="true"]) {
      box-shadow: 0 0 0 2px var(--accent);
    }
  }
  .colors {
    display: flex;
    width: 100%;
    overflow: hidden;
    border-radius: 3px;
  }
  i {
    flex: 1;
    height: 12px;
  }
</style>
