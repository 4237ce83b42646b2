<!-- @component The layout's code. -->
<script lang="ts">
  import { design } from "./design.svelte";
</script>

<pre>{design.state?.layouts[design.state.file ?? ""]?.text}</pre>
