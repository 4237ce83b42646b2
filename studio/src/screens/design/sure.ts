/** For what the types cannot know to be there, such as the parent of anything but the card. */
export function sure<T>(value: T | null | undefined): T {
  if (value === null || value === undefined)
    throw new Error("The design has changed meanwhile. Please try that again.");
  return value;
}
