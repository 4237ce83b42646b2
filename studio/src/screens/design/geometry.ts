/** Areas and transforms, in millimetres from the trimmed card's corner, with y running down. */
import type { Box } from "./tree";

export type Point = [number, number];
export type Area = [number, number, number, number];
export type Matrix = [number, number, number, number, number, number];
export type Axis = 0 | 1;

export const AXES: Axis[] = [0, 1];
export const SAME: Matrix = [1, 0, 0, 1, 0, 0];

/** An element's area in its parent, and its turn about its centre, in degrees. */
export interface Pose {
  area: Area;
  angle: number;
}

/** An area, and how it lies on the card. */
export interface Placed {
  area: Area;
  matrix: Matrix;
}

export const each = (value: (axis: Axis) => number): Point => [value(0), value(1)];
export const sizeOf = (area: Area, axis: Axis) => (axis ? area[3] : area[2]);
export const endOf = (area: Area, axis: Axis) => area[axis] + sizeOf(area, axis);
export const centreOf = (area: Area) => each((axis) => area[axis] + sizeOf(area, axis) / 2);
export const surface = (area: Area) => area[2] * area[3];

export const around = ([x, y]: Point, [w, h]: Point): Area => [x - w / 2, y - h / 2, w, h];
export const grown = (area: Area, by: number) =>
  around(centreOf(area), [area[2] + 2 * by, area[3] + 2 * by]);

export const apply = ([a, b, c, d, e, f]: Matrix, [x, y]: Point): Point => [
  a * x + c * y + e,
  b * x + d * y + f,
];

/** First the one, and then the other. */
export function chain([a, b, c, d, e, f]: Matrix, outer: Matrix): Matrix {
  const linear: Matrix = [outer[0], outer[1], outer[2], outer[3], 0, 0];
  return [...apply(linear, [a, b]), ...apply(linear, [c, d]), ...apply(outer, [e, f])];
}

export function inverse([a, b, c, d, e, f]: Matrix): Matrix {
  const det = a * d - b * c;
  return [d, -b, -c, a, c * f - d * e, b * e - a * f].map((n) => n / det) as Matrix;
}

export const shift = ([x, y]: Point): Matrix => [1, 0, 0, 1, x, y];

export function turn([x, y]: Point, degrees: number): Matrix {
  const [cos, sin] = [Math.cos((degrees * Math.PI) / 180), Math.sin((degrees * Math.PI) / 180)];
  return [cos, sin, -sin, cos, x - cos * x + sin * y, y - sin * x - cos * y];
}

export function between(from: Area, to: Area): Matrix {
  const [sx, sy] = each((axis) => (sizeOf(from, axis) ? sizeOf(to, axis) / sizeOf(from, axis) : 1));
  return [sx, 0, 0, sy, to[0] - from[0] * sx, to[1] - from[1] * sy];
}

export const angleOf = ([a, b]: Matrix) => (Math.atan2(b, a) * 180) / Math.PI;

export function cornersOf({ area: [x, y, w, h], matrix }: Placed): Point[] {
  const corners: Point[] = [
    [x, y],
    [x + w, y],
    [x + w, y + h],
    [x, y + h],
  ];
  return corners.map((corner) => apply(matrix, corner));
}

export function boundsOf(points: Point[]): Area {
  const start = each((axis) => Math.min(...points.map((point) => point[axis])));
  const size = each((axis) => Math.max(...points.map((point) => point[axis])) - start[axis]);
  return [...start, ...size];
}

export const holds = (area: Area, point: Point) =>
  AXES.every((axis) => area[axis] <= point[axis] && point[axis] <= endOf(area, axis));

export function overlap(one: Area, other: Area): number {
  const [w, h] = each(
    (axis) => Math.min(endOf(one, axis), endOf(other, axis)) - Math.max(one[axis], other[axis]),
  );
  return Math.max(0, w) * Math.max(0, h);
}

export const poseOf = (box: Box): Pose => ({
  area: box.area,
  angle: parseFloat(box.values.rotate ?? "") || 0,
});

export const placed = (box: Box, { area, angle } = poseOf(box)): Placed => ({
  area,
  matrix: chain(turn(centreOf(area), angle), box.outer),
});

/** The upright area round an element on the card. */
export const boundsOnCard = (box: Box, pose?: Pose) => boundsOf(cornersOf(placed(box, pose)));

/** The pose whose centre is where `change`, made on the card, takes it. */
export function carried(box: Box, pose: Pose, change: Matrix, size?: Point): Pose {
  const centre = apply(chain(chain(box.outer, change), inverse(box.outer)), centreOf(pose.area));
  return { ...pose, area: around(centre, size ?? [pose.area[2], pose.area[3]]) };
}
