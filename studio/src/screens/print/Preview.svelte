<script lang="ts">
  import Printer from "@lucide/svelte/icons/printer";
  import ZoomIn from "@lucide/svelte/icons/zoom-in";
  import ZoomOut from "@lucide/svelte/icons/zoom-out";
  import type { PrintPreview } from "@/protocol";
  import { preference } from "@/state/preference.svelte";
  import Button from "@/ui/Button.svelte";
  import Notice from "@/ui/Notice.svelte";
  import Spinner from "@/ui/Spinner.svelte";
  import Changes from "./Changes.svelte";
  import Findings from "./Findings.svelte";
  import Guide from "./Guide.svelte";
  import NothingToMake from "./NothingToMake.svelte";
  import type { Order } from "./order.svelte";
  import Pages from "./Pages.svelte";
  import { aboutOf } from "./products";
  import Rulebook from "./Rulebook.svelte";

  const MOST_ACROSS = [6, 4, 2, 1];

  interface Props {
    order: Order;
    preview: PrintPreview | undefined;
    error: string | undefined;
    isLoading: boolean;
  }
  let { order, preview, error, isLoading }: Props = $props();

  const zoom = preference("print-zoom", 2);
  const about = $derived(aboutOf(order.form));
  const steps = $derived(preview?.steps.length ? preview.steps : (about.steps ?? []));
</script>

{#snippet result(across = MOST_ACROSS[zoom.value] ?? 2)}
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls by the keys) -->
  <div class="stack result" role="region" aria-label="Preview" tabindex="0">
    {#if preview?.findings.length}<Findings
        findings={preview.findings}
        canGoOn={Boolean(preview.summary)}
      />{/if}
    {#if preview?.changes?.length}<Changes changes={preview.changes} />{/if}
    {#if preview?.document}
      {#if steps.length}<Notice icon={Printer}>
          {[...preview.notes, ...steps].join(" ")}
        </Notice>{/if}
      <Pages document={preview.document} pages={preview.pages} {across} />
    {:else if preview?.summary}
      <Guide {about} {preview} />
    {:else if preview || order.isEmpty}
      <NothingToMake {order} {preview} />
    {:else if !error}
      <Spinner label="Laying out the cards…" />
    {/if}
  </div>
{/snippet}

<section aria-busy={isLoading}>
  <div class="toolbar">
    <h2>{about.title}</h2>
    {#if isLoading && preview}<Spinner /><span class="quiet small">Updating…</span>{/if}
    <span class="spacer"></span>
    {#if preview && preview.pages.length > 1 && order.product !== "rulebook"}
      <Button
        icon={ZoomOut}
        label="Smaller pages"
        disabled={zoom.value <= 0}
        onclick={() => void zoom.value--}
      />
      <Button
        icon={ZoomIn}
        label="Larger pages"
        disabled={zoom.value >= MOST_ACROSS.length - 1}
        onclick={() => void zoom.value++}
      />
    {/if}
  </div>
  {#if error}<Notice tone="error" banner>{error}</Notice>{/if}
  {#if order.product === "rulebook"}
    <Rulebook>{@render result(1)}</Rulebook>
  {:else}
    {@render result()}
  {/if}
</section>

<style>
  section {
    display: flex;
    flex-direction: column;
  }
  .result {
    flex: 1;
    gap: 16px;
    min-height: 0;
    padding: 16px 20px 24px;
    overflow-y: scroll;
    outline-offset: -2px;
  }
</style>
