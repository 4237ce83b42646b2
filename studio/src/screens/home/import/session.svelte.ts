import type { ImportChoices, ImportDeck, ImportSheet, ImportView, SheetChoices } from "@/protocol";
import { call } from "@/state/server";
import { messageOf } from "@/ui/words";

/** What a part of the screen is given that is about one deck. */
export interface DeckProps {
  session: ImportSession;
  view: ImportView;
  sheet: ImportSheet;
  deck: ImportDeck;
}

/** One import. Every choice is sent at once, so the server always has the latest. */
export class ImportSession {
  view = $state.raw<ImportView>();
  choices = $state.raw<ImportChoices>({});
  error = $state("");
  isLoading = $state(false);
  #hasChoices = false;
  #isStale = false;

  constructor(readonly id: string) {}

  choose(changes: ImportChoices) {
    this.choices = { ...this.choices, ...changes };
    void this.refresh();
  }

  choicesFor(sheet: string): SheetChoices {
    return this.choices.sheets?.[sheet] ?? {};
  }

  chooseFor(sheet: string, changes: SheetChoices) {
    const own = { ...this.choicesFor(sheet), ...changes };
    this.choose({ sheets: { ...this.choices.sheets, [sheet]: own } });
  }

  async refresh() {
    this.#isStale = true;
    if (this.isLoading) return;
    this.isLoading = true;
    while (this.#isStale) {
      this.#isStale = false;
      try {
        const choices = this.#hasChoices ? this.choices : null;
        const reply = await call("import.view", { id: this.id, choices });
        if (!this.#hasChoices) [this.choices, this.#hasChoices] = [reply.choices, true];
        if (!this.#isStale) [this.view, this.error] = [reply.view, ""];
      } catch (failure) {
        this.error = messageOf(failure);
      }
    }
    this.isLoading = false;
  }
}
