<script lang="ts">
  import { designCatalogue } from "@/gallery/catalogue";
  import DesignGallery from "@/gallery/DesignGallery.svelte";
  import DesignSample from "@/gallery/DesignSample.svelte";
  import ThemeChoice from "@/gallery/ThemeChoice.svelte";
  import { route } from "@/state/route.svelte";
  import Field from "@/ui/Field.svelte";
  import NewGameForm from "./NewGameForm.svelte";
  import StepBar from "./StepBar.svelte";

  const design = route.param("start");
  const theme = route.param("theme");
  const title = route.param("title");
  const place = route.param("place");
  const pick = $derived({ design: design.value, theme: theme.value || null });
</script>

<StepBar title="Start from a design" />
<div class="body">
  <div class="designs"><DesignGallery bind:value={design.value} theme={pick.theme} /></div>
  <aside class="stack" aria-label="The new game">
    <DesignSample {...pick} width={308} height={204} overlap={-0.06} />
    {#await designCatalogue() then { designs }}
      {const chosen = $derived(designs.find(({ name }) => name === design.value))}
      <div class="spacer">
        <h3>{chosen?.title}</h3>
        <p class="quiet">{chosen?.description}</p>
      </div>
    {/await}
    <Field label="Theme" inline>
      {#snippet children(id)}<ThemeChoice {id} bind:value={theme.value} />{/snippet}
    </Field>
    <NewGameForm source={pick} bind:title={title.value} bind:place={place.value} />
  </aside>
</div>

<style>
  .body {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr) 340px;
    grid-template-rows: minmax(0, 1fr);
    min-height: 0;
  }
  .designs,
  aside {
    overflow-y: auto;
    padding: 16px;
  }
  aside {
    border-left: 1px solid var(--line);
    background: var(--panel);
  }
  h3 {
    font-size: var(--text-large);
  }
</style>
