<script lang="ts">
  import { asText } from "@/game/values";
  import Select from "@/ui/Select.svelte";
  import Switch from "@/ui/Switch.svelte";
  import ColorControl from "./ColorControl.svelte";
  import ListControl from "./ListControl.svelte";
  import MapControl from "./MapControl.svelte";
  import PictureControl from "./PictureControl.svelte";
  import RichText from "./RichText.svelte";
  import { kindOf, TRUTHS, usualOf, type ControlProps } from "./kinds";
  import TradeControl from "./TradeControl.svelte";
  import TypedText from "./TypedText.svelte";

  /** More choices than this are typed, with suggestions. */
  const MOST_LISTED = 60;

  let { id, field, value, onchange }: ControlProps = $props();

  const kind = $derived(kindOf(field, value));
  const text = $derived(asText(value));
  const usual = $derived(usualOf(field));
  const choices = $derived([
    ...(field.required ? [] : [{ value: "", label: usual ? `Usual (${usual})` : "None" }]),
    ...[...new Set(field.choices)].map((value) => ({ value, label: value })),
  ]);
  const type = (now: string) => onchange([], now, true);

  /** A number is text too, as it may be an X or a 007. */
  function step(event: KeyboardEvent) {
    const direction = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    const number = Number(text || usual);
    if (!direction || !Number.isFinite(number)) return;
    event.preventDefault();
    const least = field.min ?? (field.role === "copies" ? 0 : -Infinity);
    type(
      String(
        Math.min(field.max ?? Infinity, Math.max(least, Number((number + direction).toFixed(6)))),
      ),
    );
  }

  /** People end a name with Enter. Shift+Enter starts a new line. */
  function keepOneLine(event: KeyboardEvent) {
    if (event.key === "Enter" && !event.shiftKey && !text.includes("\n")) event.preventDefault();
  }
</script>

{#if kind === "rich"}
  <RichText {id} value={text} oninput={type} />
{:else if kind === "number"}
  <TypedText
    {id}
    value={text}
    inputmode="decimal"
    placeholder={usual}
    oninput={type}
    onkeydown={step}
  />
{:else if kind === "switch"}
  <Switch
    {id}
    bind:checked={
      () => TRUTHS.includes((text || usual).toLowerCase()), (isOn) => onchange([], String(isOn))
    }
  />
{:else if kind === "choice" && choices.length <= MOST_LISTED}
  <Select {id} {choices} bind:value={() => text, (now) => onchange([], now)} />
{:else if kind === "choice"}
  <TypedText {id} value={text} placeholder={usual} suggestions={field.choices} oninput={type} />
{:else if kind === "color"}
  <ColorControl {id} {field} {value} {onchange} />
{:else if kind === "picture"}
  <PictureControl {id} {field} {value} {onchange} />
{:else if kind === "list"}
  <ListControl {id} {field} {value} {onchange} />
{:else if kind === "map"}
  <MapControl {id} {field} {value} {onchange} />
{:else if kind === "trade"}
  <TradeControl {id} {field} {value} {onchange} />
{:else}
  <TypedText
    {id}
    multiline
    onkeydown={keepOneLine}
    value={text}
    placeholder={usual}
    oninput={type}
  />
{/if}
