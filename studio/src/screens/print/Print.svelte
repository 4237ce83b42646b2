<script lang="ts">
  import Picture from "@lucide/svelte/icons/printer";
  import EmptyState from "@/ui/EmptyState.svelte";
</script>

<EmptyState icon={Picture} title="Print" />
