<script lang="ts">
  import Picture from "@lucide/svelte/icons/pen-tool";
  import EmptyState from "@/ui/EmptyState.svelte";
</script>

<EmptyState icon={Picture} title="Design" />
