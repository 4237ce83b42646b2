/** Lines that a dragged edge or centre is drawn to. */
import { AXES, centreOf, endOf, type Area, type Axis, type Point } from "../geometry";
import { sure } from "../sure";

export interface SnapLine {
  axis: Axis;
  at: number;
}

export const stopsOf = (area: Area, axis: Axis) => [
  area[axis],
  centreOf(area)[axis],
  endOf(area, axis),
];

export const linesOf = (area: Area): SnapLine[] =>
  AXES.flatMap((axis) => stopsOf(area, axis).map((at) => ({ axis, at })));

/**
 * How much further to go so that one of `stops` meets a line, and the line. Earlier lines win a tie.
 * With none in reach, the first stop goes to a tenth of a millimetre.
 */
export function snap(stops: number[], axis: Axis, lines: SnapLine[], reach: number) {
  let best: { by: number; line?: SnapLine } | undefined;
  for (const line of lines.filter((each) => each.axis === axis))
    for (const stop of stops) {
      const by = line.at - stop;
      if (Math.abs(by) < (best ? Math.abs(best.by) - reach / 4 : reach)) best = { by, line };
    }
  return best ?? { by: Math.round(sure(stops[0]) * 10) / 10 - sure(stops[0]) };
}

/** The area with the edges at a handle moved. A handle is -1, 0 or 1 along each axis. */
export function stretched(
  area: Area,
  handle: Point,
  by: Point,
  keepsShape: boolean,
  fromCentre: boolean,
): Area {
  const old: Point = [area[2], area[3]];
  let size = AXES.map((axis) =>
    handle[axis]
      ? Math.max(0.5, old[axis] + handle[axis] * by[axis] * (fromCentre ? 2 : 1))
      : old[axis],
  ) as Point;
  if (keepsShape && old[0] && old[1]) {
    const factor = Math.max(
      ...AXES.filter((axis) => handle[axis]).map((axis) => size[axis] / old[axis]),
    );
    size = [old[0] * factor, old[1] * factor];
  }
  const start = AXES.map(
    (axis) => area[axis] + ((old[axis] - size[axis]) * (1 - (fromCentre ? 0 : handle[axis]))) / 2,
  ) as Point;
  return [...start, ...size];
}
