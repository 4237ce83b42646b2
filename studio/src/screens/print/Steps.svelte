<script lang="ts">
  import Printer from "@lucide/svelte/icons/printer";
  import Notice from "@/ui/Notice.svelte";

  let { steps }: { steps: string[] } = $props();
</script>

<Notice icon={Printer}>{steps.join(" ")}</Notice>
