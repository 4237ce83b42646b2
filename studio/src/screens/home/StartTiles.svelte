<script lang="ts">
  import ClipboardPaste from "@lucide/svelte/icons/clipboard-paste";
  import FileSpreadsheet from "@lucide/svelte/icons/file-spreadsheet";
  import Images from "@lucide/svelte/icons/images";
  import DesignSample from "@/gallery/DesignSample.svelte";
  import { route } from "@/state/route.svelte";
  import Button from "@/ui/Button.svelte";
  import ChooseFiles from "./import/ChooseFiles.svelte";
  import PasteDialog from "./import/PasteDialog.svelte";

  let isPasting = $state(false);
</script>

<div class="tiles">
  <div class="tile drop">
    <div class="row signs"><FileSpreadsheet /><Images /></div>
    <h3>Drop your spreadsheet and pictures here</h3>
    <p class="quiet">
      Excel, CSV or LibreOffice, just as you saved it, or pictures of finished cards. You see your
      cards before anything is saved.
    </p>
    <div class="row buttons">
      <ChooseFiles kind="primary">Choose files</ChooseFiles>
      <ChooseFiles folder>Choose a folder</ChooseFiles>
      <Button icon={ClipboardPaste} onclick={() => (isPasting = true)}>Paste rows</Button>
    </div>
  </div>
  <a class="tile designs" href={route.href("home", { start: "standard" })}>
    <DesignSample design="standard" theme={null} width={200} height={132} />
    <h3>Start from a design</h3>
    <p class="quiet">Pick a look, and type your cards in here.</p>
  </a>
</div>

<PasteDialog bind:open={isPasting} />

<style>
  .tiles {
    display: grid;
    grid-template-columns: 3fr 2fr;
    gap: 16px;
  }
  .tile {
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    gap: 4px;
    padding: 22px 24px;
    border: 1px solid var(--line);
    border-radius: var(--radius-large);
    background: var(--panel);
    color: inherit;
    text-align: center;
    text-decoration: none;
    transition: border-color var(--quick);
  }
  .drop {
    border: 1.5px dashed var(--line-strong);
  }
  .designs:hover {
    border-color: var(--accent);
  }
  .signs {
    padding: 12px 14px;
    border-radius: var(--radius-large);
    background: var(--accent-soft);
    color: var(--accent-ink);
    & :global(svg) {
      width: 26px;
      height: 26px;
      stroke-width: 1.5;
    }
  }
  h3 {
    margin-top: 10px;
    font-size: var(--text-large);
  }
  p {
    max-width: 400px;
  }
  .buttons {
    flex-wrap: wrap;
    justify-content: center;
    margin-top: 14px;
  }
</style>
