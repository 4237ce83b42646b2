<script lang="ts">
  import FileText from "@lucide/svelte/icons/file-text";
  import { asText } from "@/game/values";
  import { game } from "@/state/game.svelte";
  import { route } from "@/state/route.svelte";
  import Button from "@/ui/Button.svelte";
  import Field from "@/ui/Field.svelte";
  import SettingText from "@/ui/SettingText.svelte";
  import NeedsSettings from "../NeedsSettings.svelte";
  import { useCheck } from "../context.svelte";
  import Entries from "./Entries.svelte";
  import IconNames from "./IconNames.svelte";
  import KeywordValue from "./KeywordValue.svelte";
  import ParamValue from "./ParamValue.svelte";
  import PlayersBlanks from "./PlayersBlanks.svelte";
  import Section from "./Section.svelte";
  import Sizes from "./Sizes.svelte";
  import { plainName } from "./values";

  const { settings } = useCheck();
  const SECTIONS = {
    game: { title: "Title and players" },
    sizes: {
      title: "Card size",
      help: "Text keeps inside the safe zone, the dashed line, so that a crooked cut does not reach it.",
    },
    params: {
      title: "Game values (params)",
      help: "Numbers and words that you may want to tune. Rules can use them, and a card’s text quotes one as {params.hand}.",
    },
    keywords: {
      title: "Keywords",
      help: "A keyword is set in its own style on every card, and near misses are found.",
    },
    icons: {
      title: "Icon names",
      help: "Give an icon a short name, and type that name in any card’s text.",
    },
  };
  const section = (name: keyof typeof SECTIONS) => ({ name, ...SECTIONS[name] });

  function show(setting: string) {
    route.set({ setting });
    document.getElementById(`settings-${setting}`)?.scrollIntoView();
  }
</script>

<NeedsSettings what="settings">
  <div class="settings">
    <nav aria-label="Settings">
      {#each Object.entries(SECTIONS) as [name, { title }] (name)}
        <button class="option" onclick={() => show(name)}>{title}</button>
      {/each}
    </nav>
    <div class="page">
      <Section {...section("game")}>
        <div class="game">
          <Field label="Title">
            {#snippet children(id)}
              <SettingText
                {id}
                placeholder={game.summary?.title}
                value={asText(settings.at(["title"]))}
                onchange={(title) =>
                  settings.set("the change to the title", ["title"], title || null)}
              />
            {/snippet}
          </Field>
          <PlayersBlanks />
        </div>
      </Section>
      <Section {...section("sizes")}><Sizes /></Section>
      <Section {...section("params")}>
        <Entries
          section="params"
          noun="param"
          example="hand"
          tidy={(name) => plainName(name).replace(/^\d/, "_$&")}
          first={() => "1"}
        >
          {#snippet children(name, value)}
            <ParamValue path={[name]} {value} />
            <span class="small quiet">{settings.reply?.remarks[name]}</span>
          {/snippet}
        </Entries>
      </Section>
      <Section {...section("keywords")}>
        <Entries section="glossary" noun="keyword" example="Flying" first={() => ""}>
          {#snippet children(word, value)}<KeywordValue {word} {value} />{/snippet}
        </Entries>
      </Section>
      <Section {...section("icons")}><IconNames /></Section>
      <div>
        <Button icon={FileText} onclick={() => route.set({ file: game.summary?.settingsFile })}>
          Edit all settings as text
        </Button>
      </div>
    </div>
  </div>
</NeedsSettings>

<style>
  .settings {
    display: flex;
    align-items: start;
    justify-content: center;
  }
  .settings > .page.page {
    flex: 1;
    min-width: 0;
    margin: 0;
  }
  nav {
    position: sticky;
    top: 0;
    flex: none;
    width: 160px;
    padding: 20px 0 0 16px;
  }
  @container (width < 860px) {
    nav {
      display: none;
    }
  }
  .game {
    display: grid;
    grid-template-columns: minmax(120px, 1fr) auto;
    align-items: end;
    gap: 24px;
  }
</style>
