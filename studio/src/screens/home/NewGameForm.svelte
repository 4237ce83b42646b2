<!-- @component Names a new game, places it, makes it and opens it. -->
<script lang="ts">
  import type { NewGameRequest } from "@/protocol";
  import { route } from "@/state/route.svelte";
  import { call } from "@/state/server";
  import Button from "@/ui/Button.svelte";
  import Field from "@/ui/Field.svelte";
  import Notice from "@/ui/Notice.svelte";
  import TextInput from "@/ui/TextInput.svelte";
  import { messageOf } from "@/ui/words";
  import PlaceField from "./PlaceField.svelte";

  interface Props {
    source: NewGameRequest["source"];
    title: string;
    place?: string;
    room?: number;
  }
  let { source, title = $bindable(), place = $bindable(""), room }: Props = $props();

  let error = $state("");
  let isBusy = $state(false);

  async function onsubmit(event: Event) {
    event.preventDefault();
    if (isBusy) return;
    [isBusy, error] = [true, ""];
    try {
      route.open((await call("home.new_game", { source, title, place: place || null })).id);
    } catch (failure) {
      [isBusy, error] = [false, messageOf(failure)];
    }
  }
</script>

<form class="stack" {onsubmit}>
  <Field label="Name of the game">
    {#snippet children(id)}
      <TextInput {id} placeholder="My game" maxlength={120} bind:value={title} />
    {/snippet}
  </Field>
  <Field label="Its folder">
    {#snippet children(id)}<PlaceField {id} {title} {room} bind:place />{/snippet}
  </Field>
  {#if error}<Notice tone="error">{error}</Notice>{/if}
  <Button type="submit" kind="primary" size="large" aria-busy={isBusy}>Create game</Button>
</form>
