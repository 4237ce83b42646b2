<script lang="ts">
  import Select from "@/ui/Select.svelte";
  import { inWords } from "@/ui/words";
  import { writeThemePart } from "../bindings/theme-parts";
  import type { Property } from "../property.svelte";
  import { theme, themeName } from "../theme/theme.svelte";

  let { property }: { property: Property } = $props();

  const own = $derived(
    property.kind.choices.filter((name) => name !== "regular" || name === property.code),
  );
  const ofTheme = $derived(
    theme.exists && !property.isOfTheme ? Object.entries(theme.state?.weights ?? {}) : [],
  );
  const choices = $derived([
    ...ofTheme.map(([name, weight]) => ({
      value: writeThemePart({ group: "weights", name }),
      label: `As ${themeName(name).toLowerCase()}`,
      detail: `Theme: ${weight}`,
    })),
    ...own.map((value) => ({ value, label: inWords(value) })),
  ]);
</script>

<Select
  label={property.label}
  {choices}
  value={choices.some(({ value }) => value === property.code) ? property.code : property.value}
  placeholder={property.isMixed ? "Mixed" : inWords(property.usual || "normal")}
  onchange={(code) => property.save(code)}
/>
