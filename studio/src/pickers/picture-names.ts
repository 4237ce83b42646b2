const looseKey = (name: string) => name.toLowerCase().replace(/^.*[\\/]|\.\w+$|[\s_-]/g, "");

/** A cell may leave out a picture's folder and its ending. */
export const meantBy = <T extends { name: string }>(written: string, pictures: T[]) =>
  pictures.find(({ name }) => name === written) ??
  pictures.find(({ name }) => written && looseKey(name) === looseKey(written));
