<!-- @component Takes every drop that nothing else does, so that none is silent or leaves the page. -->
<script lang="ts">
  import { game } from "@/state/game.svelte";
  import { route } from "@/state/route.svelte";
  import { droppedFiles } from "@/ui/dropped";
  import Progress from "@/ui/Progress.svelte";
  import { toast } from "@/ui/toasts.svelte";
  import { bringing, bringIntoGame } from "./bringing.svelte";

  const MS_UNTIL_LEFT = 500;
  let label = $state("");
  let isFromThePage = false;
  let marked: HTMLElement | null = null;
  let timer: number | undefined;

  const isInGame = $derived(route.screen !== "home" && Boolean(game.summary));
  const hasFiles = (event: DragEvent) => event.dataTransfer?.types.includes("Files") ?? false;
  const within = (event: Event, selector: string) =>
    event.target instanceof Element ? event.target.closest<HTMLElement>(selector) : null;
  const isWordsForField = (event: DragEvent) =>
    !hasFiles(event) && within(event, "input, textarea, [contenteditable=true]");

  function show(words = "", card: HTMLElement | null = null) {
    marked?.classList.remove("drop-target");
    card?.classList.add("drop-target");
    [label, marked] = [words, card];
    // No event tells reliably that a drag has left the window.
    clearTimeout(timer);
    if (words) timer = window.setTimeout(() => show(), MS_UNTIL_LEFT);
  }

  function ondragover(event: DragEvent) {
    if (event.defaultPrevented || isFromThePage || isWordsForField(event)) return show();
    event.preventDefault();
    if (!isInGame || !hasFiles(event)) return;
    const items = [...(event.dataTransfer?.items ?? [])].filter(({ kind }) => kind === "file");
    const arePictures = items.length > 0 && items.every(({ type }) => type.startsWith("image/"));
    const holder = arePictures && !items[1] ? within(event, "[data-picture-for]") : null;
    const card = game.card(holder?.dataset.pictureFor ?? "");
    if (card) show(`Drop to make it the picture of ${card.title}`, holder);
    else if (arePictures) show("Drop, and pictures find their cards by name");
    else show("Drop a spreadsheet or pictures to add them to this game");
  }

  async function ondrop(event: DragEvent) {
    show();
    if (event.defaultPrevented || !event.dataTransfer || isWordsForField(event)) return;
    event.preventDefault();
    if (isFromThePage) return;
    if (!hasFiles(event))
      return toast("That is not a file. Save it on your computer, and drop it from there.", {
        isError: true,
      });
    const card = within(event, "[data-picture-for]")?.dataset.pictureFor;
    const files = await droppedFiles(event.dataTransfer);
    if (!files.length) return;
    if (isInGame) return bringIntoGame(files, card);
    await (await import("@/screens/home/import/sending.svelte")).bringFiles(files);
  }

  /** An editor would take a file for text, or ignore it. */
  function beforeEditors(event: DragEvent) {
    if (!hasFiles(event) || !within(event, ".cm-editor")) return;
    event.stopPropagation();
    void ondrop(event);
  }
</script>

<svelte:window
  {ondragover}
  {ondrop}
  ondropcapture={beforeEditors}
  ondragstart={(event) => (isFromThePage = !event.defaultPrevented)}
  ondragend={() => (isFromThePage = false)}
  onpointerover={({ buttons }) => buttons || (isFromThePage = false)}
/>

{#if bringing.total}
  <div class="floating hint">
    <Progress label="Adding files" done={bringing.done} total={bringing.total} />
  </div>
{:else if label}
  <div class="floating hint">{label}</div>
{/if}
{#if bringing.sheets?.game === game.id && isInGame}
  {#await import("./SheetsDialog.svelte") then { default: SheetsDialog }}
    {#key bringing.sheets}
      <SheetsDialog
        uploads={bringing.sheets?.uploads ?? []}
        onclose={() => (bringing.sheets = null)}
      />
    {/key}
  {/await}
{/if}

<style>
  .hint {
    position: fixed;
    z-index: 50;
    top: 64px;
    left: 50%;
    min-width: 220px;
    padding: 10px 16px;
    font-weight: 500;
    text-align: center;
    translate: -50%;
    pointer-events: none;
  }
  :global(.drop-target) {
    outline: 3px solid var(--accent);
    outline-offset: -3px;
  }
</style>
