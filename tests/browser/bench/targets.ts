/** What a figure's median must be under, on a quiet machine like the one in docs/performance.md. */
export const TARGETS_MS: Record<string, number | undefined> = {
  "Until the modes show": 400,
  // The aim is 3,000 ms, which needs the size that size.js aims at.
  "Until playable": 3600,
  "Until playable, on a return": 500,
  "Click to paint, computer": 40,
  "Click to paint, two players": 40,
  "Click to paint, the pop-up": 40,
  "100-shot review, to its summary": 1500,
  "Ten ships: a review, to its summary": 3000,
  ...Object.fromEntries(["german", "10x10:AABBCCSSDDPP"].flatMap((shape) => [[`${shape}: Shuffle`, 20], [`${shape}: a move`, 50], [`${shape}: a hint`, 150]])),
  "A new hard 10 × 10": 1000,
  "A puzzle's hint": 100,
  "Tap to paint, in a puzzle": 50,
  "A hint's step to paint": 50,
};

/** How many times as long as the baseline's a paint may take. */
export const PAINT_SLACK = 1.1;
