// Lets a test pause as a person would, and only where the page would take a click for a stray.
// The rule is in src/shared/taps.rs.

/** A little more than the page's own slip and reaction time. */
export const RUN = { px: 22, ms: 480 };

interface Noted {
  lastClick?: { x: number; y: number; time: number; target: Element; area: DOMRect };
}

/** Runs in the page. */
export function noteClicks(): void {
  const note = ({ clientX: x, clientY: y, timeStamp: time, target: hit }: PointerEvent) => {
    const target = (hit as Element).closest("[role=grid]") ?? (hit as Element).closest("button, label, summary") ?? (hit as Element);
    (window as Noted).lastClick = { x, y, time, target, area: target.getBoundingClientRect() };
  };
  addEventListener("pointerup", note, true);
}

/** Runs in the page. Waits if a control is where the last click was aimed. */
export async function outwaitRun(control: Element, run: typeof RUN): Promise<void> {
  const last = (window as Noted).lastClick;
  if (!last) return;
  const { left, top, width, height } = control.getBoundingClientRect();
  const [x, y] = [left + width / 2, top + height / 2];
  const isOnSameGrid = last.target.matches("[role=grid]") && last.target.contains(control);
  const area = isOnSameGrid ? new DOMRect(last.x, last.y) : last.area;
  const isNear = x > area.left - run.px && x < area.right + run.px && y > area.top - run.px && y < area.bottom + run.px;
  // The screen may have changed well after the click, but not before it.
  if (isNear && performance.now() - last.time < 3000) await new Promise((later) => setTimeout(later, run.ms));
}
