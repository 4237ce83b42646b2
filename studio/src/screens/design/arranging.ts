/** How far to move each of several areas to line them up or to space them evenly. */
import { endOf, sizeOf, type Area, type Axis } from "./geometry";
import { sure } from "./sure";

/** `share` is 0 for the near edges, 0.5 for the centres and 1 for the far edges. */
export const aligning = (areas: Area[], within: Area, axis: Axis, share: number) =>
  areas.map(
    (area) => within[axis] - area[axis] + share * (sizeOf(within, axis) - sizeOf(area, axis)),
  );

export function distributing(areas: Area[], axis: Axis): number[] {
  const inOrder = areas.toSorted((a, b) => a[axis] - b[axis]);
  const [start, end] = [
    sure(inOrder[0])[axis],
    Math.max(...areas.map((area) => endOf(area, axis))),
  ];
  const taken = (some: Area[]) => some.reduce((sum, area) => sum + sizeOf(area, axis), 0);
  const gap = (end - start - taken(areas)) / (areas.length - 1);
  return areas.map((area) => {
    const index = inOrder.indexOf(area);
    return start + taken(inOrder.slice(0, index)) + index * gap - area[axis];
  });
}
