import { useRef, type DOMAttributes } from 'react';

const DOUBLE_TAP = { milliseconds: 500, pixels: 40 };

function isClose(first: MouseEvent, next: MouseEvent): boolean {
  return (
    next.timeStamp - first.timeStamp < DOUBLE_TAP.milliseconds &&
    Math.hypot(next.clientX - first.clientX, next.clientY - first.clientY) < DOUBLE_TAP.pixels
  );
}

/**
 * Props for an element in which a double tap on a button counts once. The second tap would repeat the action, or hit
 * whatever has just taken the button's place. Buttons that are meant to be tapped fast, such as a keypad's,
 * go in an element marked `data-repeatable`, or have that mark themselves.
 */
export function useTapGuard(): DOMAttributes<HTMLElement> {
  const last = useRef<MouseEvent | null>(null);
  // The pointer type comes from the press, since some browsers leave it out of the click event.
  const byMouse = useRef(true);

  function isSecondTap(click: MouseEvent): boolean {
    if (!last.current) return false;
    // A mouse click has its own click count, and a key press has none. Some browsers do not count taps.
    return byMouse.current || click.detail === 0 ? click.detail > 1 : isClose(last.current, click);
  }

  return {
    onPointerDownCapture({ pointerType }) {
      byMouse.current = pointerType === 'mouse';
    },
    onClickCapture(event) {
      if (isSecondTap(event.nativeEvent)) {
        event.preventDefault();
        event.stopPropagation();
        return;
      }
      const button = event.target instanceof Element ? event.target.closest('button') : null;
      last.current = button && !button.closest('[data-repeatable]') ? event.nativeEvent : null;
    },
    onKeyDownCapture(event) {
      // Enter, held down, clicks again and again.
      if (event.repeat && event.key === 'Enter') event.preventDefault();
    },
  };
}
