const folderOf = (name: string) => name.slice(0, name.lastIndexOf("/") + 1);
const isInGame = (name: string) => !/^(\/|\w:|\.\.)/.test(name);

/** A name for a new picture, in the folder that holds most of the others, and unlike theirs. */
export function placeFor(fileName: string, others: string[]): string {
  const folders = [...Map.groupBy(others.filter(isInGame), folderOf)].sort(
    (a, b) => b[1].length - a[1].length,
  );
  const [, stem, ending] =
    /^(.*?)(\.\w+)?$/s.exec(fileName.replace(/[\\/:*?"<>|#]/g, "-").replace(/^\.+/, "")) ?? [];
  const taken = new Set(others.map((name) => name.toLowerCase()));
  for (let number = 1; ; number++) {
    const name = `${folders[0]?.[0] ?? "art/"}${stem}${number > 1 ? `-${number}` : ""}${ending ?? ""}`;
    if (!taken.has(name.toLowerCase())) return name;
  }
}

const looseKey = (name: string) => name.toLowerCase().replace(/^.*[\\/]|\.\w+$|[\s_-]/g, "");

/** A cell may leave out a picture's folder and its ending. */
export const meantBy = <T extends { name: string }>(written: string, pictures: T[]) =>
  pictures.find(({ name }) => name === written) ??
  pictures.find(({ name }) => written && looseKey(name) === looseKey(written));
