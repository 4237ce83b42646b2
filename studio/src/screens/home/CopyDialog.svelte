<script lang="ts">
  import Dialog from "@/ui/Dialog.svelte";
  import NewGameForm from "./NewGameForm.svelte";

  let { path, title, onclose }: { path: string; title: string; onclose: () => void } = $props();
</script>

<Dialog
  open
  title="Your own copy of {title}"
  description="It has all the cards, designs and rules, and you can change any of them."
  {onclose}
>
  <NewGameForm source={path} {title} room={44} />
</Dialog>
