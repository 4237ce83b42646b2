/** Colours as the picker holds them. All parts but the hue run from 0 to 1. */

export interface Hsva {
  hue: number;
  saturation: number;
  value: number;
  alpha: number;
}

let pen: CanvasRenderingContext2D | null = null;

/** As #rrggbb or #rrggbbaa. Null if it is no colour. */
export function hexOf(color: string): string | null {
  const text = color
    .trim()
    .toLowerCase()
    .replace(/^none$/, "transparent");
  const digits = /^#?([\da-f]{3,4}|[\da-f]{6}|[\da-f]{8})$/.exec(text)?.[1];
  if (digits)
    return `#${digits[4] ? digits : digits.replace(/./g, "$&$&")}`.replace(/(?<=^.{7})ff$/, "");
  if (!/^([a-z]+|(rgb|hsl)a?\(.*\))$/.test(text) || !CSS.supports("color", text)) return null;
  pen ??= document.createElement("canvas").getContext("2d");
  if (!pen) return null;
  pen.fillStyle = text;
  const [red = 0, green = 0, blue = 0, alpha = 1] =
    pen.fillStyle.match(/[\d.]+/g)?.map(Number) ?? [];
  return pen.fillStyle.startsWith("#") ? pen.fillStyle : fromBytes([red, green, blue, alpha * 255]);
}

function fromBytes(bytes: number[]): string {
  const digits = bytes.map((byte) => Math.round(byte).toString(16).padStart(2, "0"));
  return `#${digits.slice(0, digits[3] === "ff" ? 3 : 4).join("")}`;
}

const bytesOf = (hex: string) =>
  [...`${hex.slice(1)}ff`.matchAll(/../g)].slice(0, 4).map(([pair]) => parseInt(pair, 16));

export const alphaOf = (hex: string) => Math.round((bytesOf(hex)[3] ?? 255) / 2.55) / 100;

export const withAlpha = (hex: string, alpha: number) =>
  fromBytes(bytesOf(hex).with(3, alpha * 255));

export function mixed(one: string, other: string, share: number): string {
  const far = bytesOf(other);
  return fromBytes(bytesOf(one).map((byte, index) => byte + ((far[index] ?? byte) - byte) * share));
}

export function hsvaOf(hex: string): Hsva {
  const [red = 0, green = 0, blue = 0, alpha = 1] = bytesOf(hex).map((byte) => byte / 255);
  const value = Math.max(red, green, blue);
  const range = value - Math.min(red, green, blue);
  const sixths =
    value === red
      ? (green - blue) / range
      : value === green
        ? 2 + (blue - red) / range
        : 4 + (red - green) / range;
  return {
    hue: range && ((sixths + 6) % 6) * 60,
    saturation: value && range / value,
    value,
    alpha,
  };
}

export function fromHsva({ hue, saturation, value, alpha }: Hsva): string {
  const part = (offset: number) => {
    const sixths = (offset + hue / 60) % 6;
    return value - value * saturation * Math.max(0, Math.min(sixths, 4 - sixths, 1));
  };
  return fromBytes([part(5), part(3), part(1), alpha].map((share) => share * 255));
}
