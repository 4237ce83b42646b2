<script lang="ts">
  import Picture from "@lucide/svelte/icons/house";
  import EmptyState from "@/ui/EmptyState.svelte";
</script>

<EmptyState icon={Picture} title="Home" />
