<script lang="ts">
  import type { ImportView } from "@/protocol";
  import { route } from "@/state/route.svelte";
  import { call } from "@/state/server";
  import Button from "@/ui/Button.svelte";
  import TextInput from "@/ui/TextInput.svelte";
  import PlaceField from "../PlaceField.svelte";
  import { sending } from "./sending.svelte";
  import type { ImportSession } from "./session.svelte";

  let { session, view }: { session: ImportSession; view: ImportView } = $props();

  const id = $props.id();
  const place = route.param("place");
  const title = $derived(session.choices.title ?? view.title);
  const isReady = $derived(view.sheets.some((sheet) => sheet.deck) && !view.problem);

  async function finish() {
    const request = { id: session.id, choices: session.choices, place: place.value || null };
    route.open((await call("import.finish", request)).id, "cards", {}, { replace: true });
  }
</script>

<div class="row bar">
  <label for="{id}-name">Name of the game</label>
  <div class="name">
    <TextInput
      id="{id}-name"
      maxlength={120}
      placeholder={view.title}
      bind:value={() => title, (typed) => session.choose({ title: typed })}
    />
  </div>
  <label for="{id}-place">Its folder</label>
  <div class="place">
    <PlaceField id="{id}-place" title={title || view.title} room={36} bind:place={place.value} />
  </div>
  <span class="spacer"></span>
  <Button kind="primary" size="large" disabled={!isReady || sending.total > 0} onclick={finish}>
    Create game
  </Button>
</div>

<style>
  .bar {
    flex: none;
    padding: 10px 16px;
    border-top: 1px solid var(--line);
    background: var(--panel);
  }
  label {
    flex: none;
    color: var(--quiet);
  }
  .name {
    width: 216px;
    margin-right: 10px;
  }
  .place {
    flex: 0 1 370px;
    min-width: 0;
  }
</style>
