/** Ready-made paths in a square of 100. Each number pair is a point. */

export const POLYGONS: Record<string, string> = {
  Triangle: "M50,0 100,100 0,100Z",
  Diamond: "M50,0 100,50 50,100 0,50Z",
  Ribbon: "M0,0 100,0 88,50 100,100 0,100 12,50Z",
  Pennant: "M0,0 100,0 100,100 50,75 0,100Z",
  Arrow: "M0,30 60,30 60,0 100,50 60,100 60,70 0,70Z",
  Tag: "M0,0 75,0 100,50 75,100 0,100Z",
  Slant: "M20,0 100,0 80,100 0,100Z",
  Plaque: "M12,0 88,0 100,12 100,88 88,100 12,100 0,88 0,12Z",
};

export const OUTLINES: Record<string, string> = {
  Shield: "M0,10 Q25,10 50,0 Q75,10 100,10 Q100,80 50,100 Q0,80 0,10Z",
  Heart: "M50,100 C20,75 0,55 0,28 C0,-5 42,-8 50,22 C58,-8 100,-5 100,28 C100,55 80,75 50,100Z",
  Drop: "M50,0 Q90,45 90,65 C90,111 10,111 10,65 Q10,45 50,0Z",
  Arch: "M0,100 L0,45 C0,-15 100,-15 100,45 L100,100Z",
};

export const CURVES: Record<string, string> = {
  Wave: "M0,60 C30,0 70,100 100,40",
  Hill: "M0,80 Q50,-20 100,80",
  Valley: "M0,20 Q50,120 100,20",
  Slope: "M0,85 L100,15",
};

const POINT = /(-?\d+),(-?\d+)/g;

export const pointsOf = (path: string) => path.slice(1, -1).replace(POINT, "$1%,$2%");

export function fitted(path: string, [x = 0, y = 0, width = 100, height = 100]: number[]): string {
  const along = (start: number, size: number, share: string) =>
    Number((start + (size * Number(share)) / 100).toFixed(1));
  return path.replace(
    POINT,
    (_, across, down) => `${along(x, width, across)},${along(y, height, down)}`,
  );
}
