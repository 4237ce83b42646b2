<script lang="ts">
  import ChartColumn from "@lucide/svelte/icons/chart-column";
  import CircleAlert from "@lucide/svelte/icons/circle-alert";
  import Dices from "@lucide/svelte/icons/dices";
  import ListChecks from "@lucide/svelte/icons/list-checks";
  import Scale from "@lucide/svelte/icons/scale";
  import Settings from "@lucide/svelte/icons/settings-2";
  import { causesOf } from "@/game/counts";
  import { game } from "@/state/game.svelte";
  import { route } from "@/state/route.svelte";
  import EmptyState from "@/ui/EmptyState.svelte";
  import Spinner from "@/ui/Spinner.svelte";
  import Tabs from "@/ui/Tabs.svelte";
  import ChartsTab from "./charts/ChartsTab.svelte";
  import FindingsTab from "./findings/FindingsTab.svelte";
  import OddsTab from "./rules/OddsTab.svelte";
  import RulesTab from "./rules/RulesTab.svelte";
  import SettingsTab from "./settings/SettingsTab.svelte";
  import { checkState, provideCheck } from "./context.svelte";

  const check = provideCheck(checkState());
  const count = (list: unknown[] | undefined) => (list?.length ? `${list.length}` : undefined);
  const tabs = $derived([
    {
      value: "findings",
      label: "Findings",
      icon: ListChecks,
      detail: count(causesOf(game.findings)),
      view: FindingsTab,
    },
    { value: "rules", label: "Rules", icon: Scale, detail: count(check.rules), view: RulesTab },
    { value: "odds", label: "Odds", icon: Dices, view: OddsTab },
    { value: "charts", label: "Charts", icon: ChartColumn, view: ChartsTab },
    { value: "settings", label: "Settings", icon: Settings, view: SettingsTab },
  ]);
  const chosen = $derived(tabs.find(({ value }) => value === route.get("tab")));
  const View = $derived(chosen?.view ?? FindingsTab);
  const file = $derived(route.get("file"));
  const isReady = $derived(
    View === FindingsTab || (check.words && check.rules && check.settings.reply),
  );

  const show = (tab: string) =>
    route.set({ tab: tab === "findings" ? null : tab, setting: null }, { push: true });
</script>

<div class="check">
  <Tabs label="Check" {tabs} bind:value={() => chosen?.value ?? "findings", show}>
    {#if isReady}<View />{:else if check.error}<EmptyState
        icon={CircleAlert}
        title="This cannot be shown for now"
        text={check.error}
      />{:else}<Spinner label="Counting…" />{/if}
  </Tabs>
  {#if file}
    {#await import("./FilePanel.svelte") then { default: FilePanel }}
      {#key file}<FilePanel {file} />{/key}
    {/await}
  {/if}
</div>

<style>
  .check {
    display: flex;
    flex: 1;
    min-height: 0;
  }
  .check :global([role="tabpanel"]) {
    position: relative;
    container-type: inline-size;
  }
  .check :global(.page) {
    display: flex;
    flex: none;
    flex-direction: column;
    gap: 16px;
    width: 100%;
    max-width: 900px;
    margin: 0 auto;
    padding: 20px 20px 48px;
  }
  .check :global(.page h2) {
    font-size: var(--text-large);
  }
  .check :global(.slab) {
    margin: 0;
    padding: 0;
    border: 1px solid var(--line);
    border-radius: var(--radius-large);
    background: var(--panel);
    list-style: none;
  }
  .check :global(.slab > li + li) {
    border-top: 1px solid var(--line);
  }
  .check :global(.sentence) {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 8px 6px;
  }
</style>
