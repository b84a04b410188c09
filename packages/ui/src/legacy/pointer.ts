const LONG_PRESS_MS = 400;

/** How far a finger may slip, in CSS pixels, and still be pressing one place. */
const SLIP = 10;

/** Where a pointer is over `element`, in CSS pixels from its top left. */
export function pointerPosition(event: MouseEvent, element: Element): { x: number; y: number } {
  const { left, top } = element.getBoundingClientRect();
  return { x: event.clientX - left, y: event.clientY - top };
}

/** Makes `element` a control that is held down, like a key, under any number of fingers. */
export function onHold(element: HTMLElement, press: () => void, release?: () => void): void {
  element.classList.add('holdable');
  element.addEventListener('contextmenu', (event) => event.preventDefault());
  element.addEventListener('pointerdown', (event) => {
    event.preventDefault();
    element.setPointerCapture(event.pointerId);
    press();
  });
  element.addEventListener('lostpointercapture', () => release?.());
  // A click that no pointer made comes from a keyboard or a screen reader.
  element.addEventListener('click', (event) => {
    if (event.detail > 0) return;
    press();
    release?.();
  });
}

export interface PressHandlers {
  /** A left click or a tap. */
  readonly primary: (event: PointerEvent) => void;
  /** A right click or a long press. That press then gives no `primary`. */
  readonly secondary?: (event: PointerEvent) => void;
}

/** Tells taps from long presses and from scrolls, whether or not the browser sends `contextmenu`. */
export function onPress(element: HTMLElement, { primary, secondary }: PressHandlers): void {
  let start: PointerEvent | undefined;
  let timer: number | undefined;
  const forget = () => {
    start = undefined;
    clearTimeout(timer);
  };
  const pressLong = () => {
    const event = start;
    forget();
    if (event) secondary?.(event);
  };

  element.addEventListener('pointerdown', (event) => {
    forget();
    if (event.button === 2 || (event.button === 0 && event.ctrlKey)) secondary?.(event);
    else if (event.button === 0 && event.isPrimary) start = event;
    if (secondary && event.pointerType !== 'mouse')
      timer = window.setTimeout(pressLong, LONG_PRESS_MS);
  });
  element.addEventListener('pointermove', (event) => {
    if (!start || event.pointerType === 'mouse') return;
    if (Math.hypot(event.clientX - start.clientX, event.clientY - start.clientY) > SLIP) forget();
  });
  element.addEventListener('pointerup', (event) => {
    if (start) primary(event.pointerType === 'mouse' ? event : start);
    forget();
  });
  element.addEventListener('pointercancel', forget);
  element.addEventListener('pointerleave', forget);
  element.addEventListener('contextmenu', (event) => {
    if (!secondary) return;
    event.preventDefault();
    pressLong();
  });
}
