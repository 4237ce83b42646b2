<script lang="ts">
  import Picture from "@lucide/svelte/icons/list-checks";
  import EmptyState from "@/ui/EmptyState.svelte";
</script>

<EmptyState icon={Picture} title="Check" />
