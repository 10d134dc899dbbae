export const ALICE = "A:A1-A5;B:B6-E6;S:H3-J3";
export const BOB = "A:F1-J1;B:A2-D2;S:H10-J10";
export const FIVE = "A:A1-A5;B:B6-E6;C:C8-E8;S:H3-J3;D:I10-J10";
export const OTHER_FIVE = "A:F1-J1;B:A2-D2;C:E5-E7;S:H9-J9;D:A9-A10";

/** In reading order. */
export const CELLS = Array.from({ length: 100 }, (_, n) => "ABCDEFGHIJ"[n % 10] + (Math.floor(n / 10) + 1));

/** The cells of a placement string, ship by ship. */
export function cellsOf(placement: string): string[] {
  return [...placement.matchAll(/([A-J]\d+)-([A-J]\d+)/g)].flatMap(([, from, to]) => {
    const [start, end] = [CELLS.indexOf(from), CELLS.indexOf(to)];
    const step = from[0] === to[0] ? 10 : 1;
    return CELLS.filter((_, n) => n >= start && n <= end && (n - start) % step === 0);
  });
}

export function waterAround(placement: string): string[] {
  const ships = cellsOf(placement);
  return CELLS.filter((cell) => !ships.includes(cell));
}

/** Both sides' shots in turn, up to the first side's last. */
export function alternate(first: string[], second: string[]): string[] {
  return first.flatMap((cell, n) => [cell, second[n]]).slice(0, -1);
}
