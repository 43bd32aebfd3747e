// One gesture does one thing. A press often changes what lies under the finger or has the focus,
// and the rest of a double tap, or the repeats of a held key, must not act on that.

const doubleTap = { milliseconds: 500, pixels: 24 };

/** @param {Event} event */
function swallow(event) {
  event.preventDefault();
  event.stopPropagation();
}

export function ignoreRepeats() {
  /** @type {{event: MouseEvent, control: Element} | null} */
  let last = null;

  /** @param {MouseEvent} event */
  function onClick(event) {
    // A click that the keyboard made has no count, and no place.
    if (event.detail === 0 || !(event.target instanceof Element)) return;
    const control = event.target.closest("button");
    const isRepeat =
      last !== null &&
      control !== last.control &&
      event.timeStamp - last.event.timeStamp < doubleTap.milliseconds &&
      Math.hypot(event.x - last.event.x, event.y - last.event.y) < doubleTap.pixels;
    if (isRepeat) swallow(event);
    else last = control && { event, control };
  }

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const isTyping = event.target instanceof HTMLTextAreaElement && !event.target.readOnly;
    if (event.repeat && !isTyping && (event.key === "Enter" || event.key === " ")) swallow(event);
  }

  addEventListener("click", onClick, true);
  addEventListener("keydown", onKey, true);
}
