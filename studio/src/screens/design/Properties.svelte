<!-- @component The selected elements' properties, or with none selected the card's. -->
<script lang="ts">
  import { design } from "./design.svelte";
</script>

<p class="quiet">{design.selected.map((box) => box.name).join(", ")}</p>
