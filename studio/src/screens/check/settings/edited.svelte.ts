import { isSame, mappingOf, type Path, type Value } from "@/game/values";
import { type Change, edits } from "@/state/edits.svelte";
import { game } from "@/state/game.svelte";
import { call } from "@/state/server";
import { mirrored } from "../mirrored.svelte";
import { settingAt, withSetting } from "./values";

/** The settings of game.yaml, with the changes that are on their way. `what` completes "Undo …". */
export function editedSettings() {
  const settings = mirrored(() => call("check.settings", { game: game.id }));
  const at = (path: Path) => settingAt(settings.value?.values ?? null, path);

  async function save(
    what: string,
    change: Change,
    path: Path,
    value: Value | null,
    group?: string,
  ) {
    if (!settings.value) return null;
    const values = withSetting(settings.value.values, path, value) ?? {};
    const saved = edits.save(what, [change], { group, more: Boolean(group) });
    await settings.change({ ...settings.value, values }, saved);
    return saved;
  }

  async function set(what: string, path: Path, value: Value | null, group?: string) {
    if (isSame(at(path), value)) return null;
    return save(what, { kind: "set_setting", path, old: at(path), value }, path, value, group);
  }

  return {
    get reply() {
      return settings.value;
    },
    get error() {
      return settings.error;
    },
    at,
    set,
    entries: (section: string) => Object.entries(mappingOf(at([section]))),
    /** By its whole section, as a path would take w for a W that is already there. */
    add: (what: string, section: string, name: string, value: Value) =>
      set(what, [section], { ...mappingOf(at([section])), [name]: value }),
    rename(what: string, section: string, old: string, name: string) {
      const entries = Object.entries(mappingOf(at([section])));
      const renamed = Object.fromEntries(
        entries.map(([key, value]) => [key === old ? name : key, value]),
      );
      return save(what, { kind: "rename_setting", path: [section, old], name }, [section], renamed);
    },
    async remove(what: string, section: string, name: string) {
      const isLast = Object.keys(mappingOf(at([section]))).length === 1;
      if (await set(what, isLast ? [section] : [section, name], null))
        edits.offerUndo(what, `Removed ${name}.`);
    },
  };
}
