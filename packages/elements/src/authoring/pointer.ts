import { listen, onCleanup } from './scope';

const LONG_PRESS_MS = 400;

/** How far a finger may slip, in CSS pixels, and still be pressing one place. */
const SLIP = 10;

const BOTH_BUTTONS = 3;

/** Where a pointer is over `element`, in its own CSS pixels, however the page has scaled it. */
export function pointerPosition(event: MouseEvent, element: HTMLElement): { x: number; y: number } {
  const { left, top, width, height } = element.getBoundingClientRect();
  return {
    x: ((event.clientX - left) * element.offsetWidth) / width,
    y: ((event.clientY - top) * element.offsetHeight) / height,
  };
}

/** Makes `element` a control that is held down, like a key, under any number of fingers. */
export function onHold(element: HTMLElement, press: () => void, release?: () => void): void {
  element.style.touchAction = 'none';
  listen(element, 'contextmenu', (event) => event.preventDefault());
  listen(element, 'pointerdown', (event) => {
    event.preventDefault();
    element.setPointerCapture(event.pointerId);
    press();
  });
  listen(element, 'lostpointercapture', () => release?.());
  // A click that no pointer made comes from a keyboard or a screen reader.
  listen(element, 'click', (event) => {
    if (event.detail > 0) return;
    press();
    release?.();
  });
}

/** What each kind of press calls. */
export interface PressHandlers<Handler = (event: PointerEvent) => void> {
  /** A left click or a tap. */
  readonly primary: Handler;
  /** A right click or a long press. That press then gives no `primary`. */
  readonly secondary?: Handler | undefined;
  /** A middle click, or both buttons at once. That press then gives no `primary`. */
  readonly middle?: Handler | undefined;
}

/** Tells taps from long presses and from scrolls, whether or not the browser sends `contextmenu`. */
export function onPress(element: HTMLElement, handlers: PressHandlers): void {
  const { primary, secondary, middle } = handlers;
  let start: PointerEvent | undefined;
  let timer: number | undefined;
  const cancel = () => {
    start = undefined;
    clearTimeout(timer);
  };
  const pressLong = () => {
    const event = start;
    cancel();
    if (event) secondary?.(event);
  };

  listen(element, 'pointerdown', (event) => {
    cancel();
    if (event.button === 2 || (event.button === 0 && event.ctrlKey)) secondary?.(event);
    else if (event.button === 0 && event.isPrimary) start = event;
    else if (event.button === 1) middle?.(event);
    if (secondary && event.pointerType !== 'mouse')
      timer = window.setTimeout(pressLong, LONG_PRESS_MS);
  });
  listen(element, 'pointermove', (event) => {
    // A second button comes as a move, not as another press.
    if (middle && event.button >= 0 && event.buttons === BOTH_BUTTONS) {
      cancel();
      middle(event);
    }
    if (!start || event.pointerType === 'mouse') return;
    if (Math.hypot(event.clientX - start.clientX, event.clientY - start.clientY) > SLIP) cancel();
  });
  listen(element, 'pointerup', (event) => {
    if (start) primary(event.pointerType === 'mouse' ? event : start);
    cancel();
  });
  listen(element, 'mousedown', (event) => {
    // The middle button would start to scroll.
    if (middle && event.button === 1) event.preventDefault();
  });
  onCleanup(cancel);
  listen(element, 'pointercancel', cancel);
  listen(element, 'pointerleave', cancel);
  listen(element, 'contextmenu', (event) => {
    if (!secondary) return;
    event.preventDefault();
    pressLong();
  });
}
