import type { Attachment } from "svelte/attachments";

const MARGIN = "500px";
const listeners = new WeakMap<Element, (isNear: boolean) => void>();

const observer = new IntersectionObserver(
  (entries) =>
    entries.forEach(({ target, isIntersecting }) => listeners.get(target)?.(isIntersecting)),
  { rootMargin: MARGIN, scrollMargin: MARGIN } as IntersectionObserverInit,
);

/** Tells when an element comes on or near the screen, and when it leaves. */
export function whileNear(tell: (isNear: boolean) => void): Attachment {
  return (element) => {
    listeners.set(element, tell);
    observer.observe(element);
    return () => observer.unobserve(element);
  };
}
