<script lang="ts">
  import Picture from "@lucide/svelte/icons/layout-grid";
  import EmptyState from "@/ui/EmptyState.svelte";
</script>

<EmptyState icon={Picture} title="Cards" />
