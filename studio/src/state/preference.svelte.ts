/** A choice that this browser remembers for every game, such as the theme or a panel's width. */
export function preference<T>(name: string, usual: T): { value: T } {
  const key = `preference:${name}`;
  const stored = localStorage.getItem(key);
  let value = $state.raw<T>(stored === null ? usual : JSON.parse(stored));
  return {
    get value() {
      return value;
    },
    set value(wanted) {
      value = wanted;
      localStorage.setItem(key, JSON.stringify(wanted));
    },
  };
}
