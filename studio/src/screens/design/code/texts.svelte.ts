/** The layouts that can be opened, as their files have them, or as they have been typed. */
import { untrack } from "svelte";
import type { LayoutText } from "@/protocol";
import { edits, newGroup } from "@/state/edits.svelte";
import { game } from "@/state/game.svelte";
import { call } from "@/state/server";
import { design } from "../design.svelte";

const MS_BETWEEN_STEPS = 1200;

/**
 * Each keystroke is saved as a change from the text before it, which the server merges into the
 * file. The file's text is taken only while no typing is on its way, so it can never undo any.
 * Use it while a component is set up.
 */
export function layoutTexts() {
  let layouts = $state.raw<LayoutText[]>([]);
  let turn = 0;
  let step = { group: "", file: "", time: 0 };

  const unsaved = $derived(edits.unseen.filter((change) => change.kind === "write_text"));
  const isTyping = $derived(unsaved.length > 0);
  const names = $derived(
    JSON.stringify(
      [design.state?.file ?? [], Object.keys(design.state?.layouts ?? {}).sort()].flat(),
    ),
  );

  async function ask() {
    const [mine, files] = [++turn, JSON.parse(names)];
    // Without an answer the texts stay as they are. The banner tells of a lost connection.
    const reply = await call("layout.texts", { game: game.id, files }).catch(() => null);
    if (!reply || mine !== turn) return;
    layouts = reply.layouts.map((layout) => {
      const text = unsaved.findLast(({ file }) => file === layout.file)?.text;
      return { ...layout, text: text ?? layout.text };
    });
  }

  $effect(() => {
    void [game.version, names, isTyping];
    untrack(ask);
  });

  return {
    get layouts() {
      return layouts;
    },
    /** Typing is one step of undo until a pause, or until `endStep`. */
    type(file: string, old: string, text: string) {
      const goesOn = step.file === file && Date.now() - step.time < MS_BETWEEN_STEPS;
      step = { group: goesOn ? step.group : newGroup(), file, time: Date.now() };
      turn++;
      layouts = layouts.map((each) => (each.file === file ? { ...each, text } : each));
      void design.write(file, old, text, { group: step.group, more: true });
    },
    endStep: () => void (step.time = 0),
  };
}
