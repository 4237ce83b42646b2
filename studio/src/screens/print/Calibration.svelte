<!-- @component Measuring a printer, a step at a time. Closing it keeps the step and the readings. -->
<script lang="ts">
  import Download from "@lucide/svelte/icons/download";
  import type { SavedPrinter } from "@/protocol";
  import { jobs } from "@/state/jobs.svelte";
  import { call } from "@/state/server";
  import Button from "@/ui/Button.svelte";
  import Dialog from "@/ui/Dialog.svelte";
  import Field from "@/ui/Field.svelte";
  import Notice from "@/ui/Notice.svelte";
  import NumberInput from "@/ui/NumberInput.svelte";
  import Segmented from "@/ui/Segmented.svelte";
  import Select from "@/ui/Select.svelte";
  import TextInput from "@/ui/TextInput.svelte";
  import { toast } from "@/ui/toasts.svelte";
  import { listed, messageOf } from "@/ui/words";
  import CalibrationPicture from "./CalibrationPicture.svelte";
  import { paperName } from "./options";
  import Tiles from "./Tiles.svelte";

  const TITLES = [
    "Print the test sheet",
    "Find the dot",
    "Read the two scales",
    "Name the printer",
  ];
  const TOO_SMALL = ["a5", "a6"];

  interface Props {
    open: boolean;
    paper: string;
    papers: string[];
    /** The one in use, whose name is offered. */
    printer: SavedPrinter | undefined;
    onsaved: (paper: string) => void;
  }
  let { open = $bindable(), paper: usualPaper, papers, printer, onsaved }: Props = $props();

  let step = $state(0);
  let orientation = $state<"portrait" | "landscape">("portrait");
  let flip = $state<"long" | "short">();
  let [x, y] = $state([0, 0]);
  let typed = $state<{ paper?: string; name?: string }>({});
  let error = $state<string>();
  const large = $derived(papers.filter((each) => !TOO_SMALL.includes(each)));
  const paper = $derived(typed.paper ?? (large.includes(usualPaper) ? usualPaper : "a4"));
  const name = $derived(typed.name ?? printer?.name ?? "My printer");

  const moved = (by: number, less: string, more: string) =>
    by ? [`${Math.abs(by)} mm ${by < 0 ? less : more}`] : [];
  const moves = $derived(listed([...moved(x, "left", "right"), ...moved(y, "up", "down")]));

  const download = async (offset: [number, number]) =>
    jobs.finish(await call("printer.sheet", { paper, orientation, offset }));

  async function save() {
    if (!flip) return;
    try {
      await call("printer.save", { name, paper, orientation, flip, offset: [x, y] });
    } catch (failure) {
      error = messageOf(failure);
      return;
    }
    toast(`The backs are now lined up for “${name.trim()}”.`);
    onsaved(paper);
    [open, step, flip, x, y, typed, error] = [false, 0, undefined, 0, 0, {}, undefined];
  }
</script>

{#snippet reading(label: string, value: number, set: (to: number) => void)}
  <Field {label}>
    {#snippet children(id)}
      <NumberInput {id} {value} unit="mm" step={0.25} onchange={(to) => set(to ?? 0)} />
    {/snippet}
  </Field>
{/snippet}

<Dialog
  bind:open
  width={520}
  title={TITLES[step] ?? ""}
  description="Lining up the backs: step {step + 1} of {TITLES.length}"
>
  <div class="stack step">
    {#if step === 0}
      <CalibrationPicture of="sheet" />
      <p>
        Most printers shift the second side a little. One sheet shows by how much. Print both of its
        pages on one sheet at 100% (actual size), just as you will print your cards.
      </p>
      <div class="row">
        <Select
          compact
          label="Paper of the test sheet"
          value={paper}
          choices={large.map((value) => ({ value, label: paperName(value) }))}
          onchange={(to) => (typed.paper = to)}
        />
        <Segmented
          label="Paper direction"
          bind:value={orientation}
          choices={[
            { value: "portrait", label: "Portrait" },
            { value: "landscape", label: "Landscape" },
          ]}
        />
        <span class="spacer"></span>
        <Button icon={Download} onclick={() => download([0, 0])}>Download test sheet</Button>
      </div>
    {:else if step === 1}
      <p>
        Hold the sheet against a window or a lamp, with “Read this side” towards you and upright. A
        black dot shows through in one of two rings.
      </p>
      <Tiles
        label="Which ring is it in?"
        value={flip}
        choices={{ long: "Long edge", short: "Short edge" }}
        onchange={(to) => (flip = to === "long" ? "long" : "short")}
      >
        {#snippet picture(edge)}
          <CalibrationPicture
            of={(edge === "long") === (orientation === "portrait") ? "top" : "bottom"}
          />
        {/snippet}
      </Tiles>
    {:else if step === 2}
      <CalibrationPicture of="scale" />
      <p>
        Still against the light, find the one tick in the row that lies exactly on the tick behind
        it, and type its number. Then do the same in the column.
      </p>
      <div class="pair">
        {@render reading("X, from the row", x, (to) => (x = to))}
        {@render reading("Y, from the column", y, (to) => (y = to))}
      </div>
      <p class="small quiet">
        If the middle cross is outside the small circle, type a guess, and read a
        <button class="link" onclick={() => download([x, y])}>new sheet centred on it</button>.
      </p>
    {:else}
      <Notice tone="good">
        The paper flips on its {flip} edge.
        {moves ? `The backs will be moved ${moves}.` : "The backs need no moving."}
      </Notice>
      <Field label="Name" help="It is used for all your games from now on." {error}>
        {#snippet children(id)}
          <TextInput
            {id}
            value={name}
            oninput={(to) => (typed.name = to)}
            onkeydown={({ key }) => key === "Enter" && save()}
          />
        {/snippet}
      </Field>
    {/if}
  </div>
  {#snippet actions()}
    <Button disabled={!step} onclick={() => void step--}>Back</Button>
    <Button
      kind="primary"
      disabled={step === 1 && !flip}
      onclick={() => (step === TITLES.length - 1 ? save() : void step++)}
    >
      {step === TITLES.length - 1 ? "Save the printer" : "Next"}
    </Button>
  {/snippet}
</Dialog>

<style>
  /* So that Next stays under the pointer. */
  .step {
    min-height: 296px;
  }
  .pair {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 12px;
  }
  .link {
    color: var(--accent-ink);
    text-decoration: underline;
  }
</style>
