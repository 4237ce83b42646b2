<!-- @component A picture that fills a shape: which one, and how it lies in it. -->
<script lang="ts">
  import Select from "@/ui/Select.svelte";
  import Switch from "@/ui/Switch.svelte";
  import { readField, writeField } from "../bindings/bindings";
  import { fieldChoices, keyOf } from "../fields";
  import { kindOf, partOf, type Property } from "../property.svelte";
  import ChoiceControl from "./ChoiceControl.svelte";
  import { readPictureFill, writePictureFill, type PictureFill } from "./paints";
  import PictureControl from "./PictureControl.svelte";
  import PointControl from "./PointControl.svelte";

  const FITS = kindOf("choice", { choices: ["cover", "contain", "stretch"] });

  let { property, fill }: { property: Property; fill: PictureFill } = $props();

  const picture = $derived(readPictureFill(property.value)?.name ?? "");
  const codeWith = (change: Partial<PictureFill>) => writePictureFill({ ...fill, ...change });
</script>

<div class="prop-stack">
  <div class="prop-line">
    <span>Picture</span>
    <PictureControl
      property={partOf(
        property,
        { label: "Picture", kind: kindOf("picture"), code: fill.name, value: picture },
        (name) => codeWith({ name }),
      )}
    />
  </div>
  <div class="prop-line">
    <span>Or a field</span>
    <Select
      label="Picture from a field"
      choices={fieldChoices()}
      value={keyOf(readField(fill.name)?.field ?? "")}
      onchange={(field) =>
        property.save(codeWith({ name: writeField({ field, filters: "| picture", unit: "" }) }))}
    />
  </div>
  {#if fill.name}
    <div class="prop-line">
      <span>Fit</span>
      <ChoiceControl
        property={partOf(
          property,
          { name: "fit", label: "Fit", kind: FITS, code: fill.fit, usual: "cover" },
          (fit) => codeWith({ fit }),
        )}
      />
    </div>
    <PointControl
      {picture}
      property={partOf(
        property,
        { label: "Focal point", kind: kindOf("point"), code: fill.focus },
        (focus) => codeWith({ focus }),
      )}
    />
    <Switch checked={fill.isCrisp} onchange={(isCrisp) => property.save(codeWith({ isCrisp }))}>
      Keep pixel art sharp
    </Switch>
  {/if}
</div>
