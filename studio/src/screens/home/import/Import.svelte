<script lang="ts">
  import FileQuestion from "@lucide/svelte/icons/file-question-mark";
  import { untrack } from "svelte";
  import { route } from "@/state/route.svelte";
  import Button from "@/ui/Button.svelte";
  import EmptyState from "@/ui/EmptyState.svelte";
  import Notice from "@/ui/Notice.svelte";
  import Progress from "@/ui/Progress.svelte";
  import Spinner from "@/ui/Spinner.svelte";
  import StepBar from "../StepBar.svelte";
  import ChooseFiles from "./ChooseFiles.svelte";
  import FinishBar from "./FinishBar.svelte";
  import ImportCards from "./ImportCards.svelte";
  import ImportPanel from "./ImportPanel.svelte";
  import { discardImport, resumeSending, sending } from "./sending.svelte";
  import { ImportSession } from "./session.svelte";

  let { id }: { id: string } = $props();

  const session = new ImportSession(untrack(() => id));
  const chosen = route.param("sheet");
  const view = $derived(session.view);
  const sheet = $derived(
    view?.sheets.find((each) => each.id === chosen.value && (each.deck || each.problem)) ??
      view?.sheets.find((each) => each.deck) ??
      view?.sheets.find((each) => each.problem),
  );

  let hasResumed = $state(false);
  void resumeSending(session.id).then(() => (hasResumed = true));
  $effect(() => {
    void sending.arrivals;
    if (hasResumed && !sending.total) untrack(() => session.refresh());
  });
</script>

<StepBar title="Check your cards">
  {#if sending.total}
    <div class="progress">
      <Progress label="Adding files" done={sending.done} total={sending.total} />
    </div>
  {/if}
  {#if view}
    <ChooseFiles>Add files</ChooseFiles>
    <ChooseFiles folder>Add a folder</ChooseFiles>
    <Button kind="ghost" onclick={() => discardImport(id)}>Discard</Button>
  {/if}
</StepBar>

{#if view?.sheets.length}
  {#if session.error || view.problem}
    <Notice banner tone="error">{session.error || view.problem}</Notice>
  {/if}
  <div class="body">
    <ImportPanel {session} {view} {sheet} onshow={(shown) => (chosen.value = shown)} />
    <ImportCards {session} {view} {sheet} />
  </div>
  <FinishBar {session} {view} />
{:else if view && !sending.total}
  <EmptyState
    icon={FileQuestion}
    title="There are no cards in these files"
    text={view.skipped.join(" ") || "Add a spreadsheet, or pictures of finished cards."}
  >
    <ChooseFiles kind="primary">Choose files</ChooseFiles>
  </EmptyState>
{:else if session.error}
  <EmptyState icon={FileQuestion} title="This import cannot be shown" text={session.error}>
    <Button kind="primary" onclick={() => route.go("home", { import: null })}>Go home</Button>
  </EmptyState>
{:else}
  <Spinner label="Reading your files…" />
{/if}

<style>
  .body {
    display: grid;
    flex: 1;
    grid-template-columns: 350px minmax(0, 1fr);
    grid-template-rows: minmax(0, 1fr);
    min-height: 0;
  }
  .progress {
    width: 200px;
    margin-right: 8px;
  }
</style>
