/** Colours, gradients and pictures, as code whose parts may be Jinja. */
import { matched, split } from "../bindings/expressions";
import { valueMask, wordsOf } from "../bindings/templates";
import { measureIn } from "./measures";

export interface Stop {
  color: string;
  /** In percent. */
  at: number;
}

export interface Gradient {
  /** Null for a radial one. */
  angle: number | null;
  center: string;
  stops: Stop[];
}

export interface PictureFill {
  name: string;
  fit: string;
  isCrisp: boolean;
  focus: string;
}

const DIRECTIONS = ["to top", "to right", "to bottom", "to left"];

export function readGradient(code: string): Gradient | null {
  const [shape, inner] = matched(code, /(linear|radial)-gradient\((§*)\)/, valueMask) ?? [];
  if (!inner) return null;
  const parts = split(inner, /,/, valueMask).filter(Boolean);
  const lead = /^(to |at |-?[\d.]+deg$)/.test(parts[0] ?? "") ? (parts.shift() ?? "") : "";
  const turned = DIRECTIONS.includes(lead)
    ? DIRECTIONS.indexOf(lead) * 90
    : parseFloat(lead || "180");
  const given = parts.flatMap((part) => {
    const [color = "", ...places] = wordsOf(part);
    return (places.length ? places : [""]).map((place) => ({ color, place }));
  });
  const angle = shape === "radial" ? null : turned;
  if (!given[1] || Number.isNaN(angle) || given.some(({ place }) => place && !measureIn(place)))
    return null;
  const known = given.map(({ place }, index) => {
    if (place) return parseFloat(place) * (place.endsWith("%") ? 1 : 100);
    return index === 0 ? 0 : index === given.length - 1 ? 100 : null;
  });
  let at = 0;
  const stops = given.map(({ color }, index) => {
    const ahead = known.findIndex((each, later) => later >= index && each !== null);
    at = Math.max(at, at + ((known[ahead] ?? 100) - at) / (ahead - index + 1));
    return { color, at: Number(at.toFixed(1)) };
  });
  return { angle, center: angle === null ? lead.slice(3) : "", stops };
}

export function writeGradient({ angle, center, stops }: Gradient): string {
  const sorted = stops.toSorted((a, b) => a.at - b.at);
  const last = sorted.length - 1;
  const isEven = sorted.every(({ at }, index) => Math.abs(at - (100 * index) / last) < 0.1);
  const written = sorted.map(({ color, at }, index) =>
    isEven || (index === 0 && at === 0) || (index === last && at === 100)
      ? color
      : `${color} ${at}%`,
  );
  const turn = angle === null || angle === 180 ? "" : (DIRECTIONS[angle / 90] ?? `${angle}deg`);
  const lead = angle === null && center ? `at ${center}` : turn;
  return `${angle === null ? "radial" : "linear"}-gradient(${[lead, ...written].filter(Boolean).join(", ")})`;
}

export function readPictureFill(code: string): PictureFill | null {
  const [, name, rest = ""] = /^\s*url\((.*)\)([^(){}]*)$/is.exec(code) ?? [];
  if (name === undefined) return null;
  const [options = "", focus = ""] = ` ${rest} `.split(" at ");
  const fit = /contain|stretch/.exec(options)?.[0] ?? "cover";
  const plain = name.trim().replace(/^(['"])(.*)\1$/s, "$2");
  return { name: plain, fit, isCrisp: options.includes("pixelated"), focus: focus.trim() };
}

export const writePictureFill = ({ name, fit, isCrisp, focus }: PictureFill) =>
  [`url(${name})`, fit !== "cover" && fit, isCrisp && "pixelated", focus && `at ${focus}`]
    .filter(Boolean)
    .join(" ");
