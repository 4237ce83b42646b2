<script lang="ts">
  import { folded } from "@/game/search";
  import { edits } from "@/state/edits.svelte";
  import { game } from "@/state/game.svelte";
  import Dialog from "@/ui/Dialog.svelte";
  import SearchInput from "@/ui/SearchInput.svelte";
  import { languageName } from "@/ui/words";

  const USUAL = (
    "fr de es it pt pt-br nl pl cs ru uk ja ko zh zh-hant en ar bg ca cy da el et eu fa fi gl he " +
    "hi hr hu id is lt lv no ro sk sl sr sv th tr vi"
  ).split(" ");
  const CODE = /^[a-z]{2,3}(-[a-z0-9]{2,8})?$/;

  let { onclose }: { onclose: () => void } = $props();

  let typed = $state("");
  const wanted = $derived(folded(typed.trim()));
  const codes = $derived.by(() => {
    const present = [game.summary?.sourceLanguage, ...(game.summary?.languages ?? [])];
    const named = USUAL.filter((code) => folded(languageName(code)).includes(wanted));
    const coded = CODE.test(wanted) && (USUAL.includes(wanted) || !named.length) ? [wanted] : [];
    return [...new Set([...coded, ...named])].filter((code) => !present.includes(code));
  });

  function add(language: string | undefined) {
    if (!language) return;
    void edits.save(`adding ${languageName(language)}`, [{ kind: "add_language", language }]);
    onclose();
  }

  function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    if (wanted) add(codes[0]);
  }
</script>

<Dialog
  open
  title="Add a language"
  description="Each name and text gets a column for it, beside the source."
  {onclose}
>
  <form {onsubmit}>
    <SearchInput label="Language" placeholder="A language or its code" bind:value={typed} />
  </form>
  <div class="list">
    {#each codes as code (code)}
      <button class="option" onclick={() => add(code)}>
        <span class="spacer">{languageName(code)}</span><span class="small quiet">{code}</span>
      </button>
    {:else}
      <p class="quiet">For any other language, type its code, such as “ga” or “fr-ca”.</p>
    {/each}
  </div>
</Dialog>

<style>
  .list {
    height: 240px;
    overflow: auto;
  }
</style>
