// The canvases that wait to be drawn. They share one frame, and each is drawn once in it.

const waiting = new Set<() => void>();
let request: number | undefined;

export function requestPaint(paint: () => void): void {
  waiting.add(paint);
  request ??= requestAnimationFrame(paintNow);
}

export function cancelPaint(paint: () => void): void {
  waiting.delete(paint);
  if (waiting.size > 0 || request === undefined) return;
  cancelAnimationFrame(request);
  request = undefined;
}

export function paintNow(): void {
  const due = [...waiting];
  due.forEach(cancelPaint);
  for (const paint of due) paint();
}
