// Gamepads. A browser has no events for their buttons, so each look is compared with the last.
import { TOUCH_PAD } from './touch.js';
import { game } from './wasm.js';

/** @type {Map<number, {buttons: boolean[], axes: number[]}>} */
const known = new Map();

function connected() {
  try {
    return Array.from(navigator.getGamepads());
  } catch {
    return []; // some browsers keep them from plain http
  }
}

/** The PadLetters of client/input/event.h. Its name holds its maker's name or number. @param {Gamepad} pad */
function lettersOf({ id }) {
  const makers = [/xbox|xinput/i, /\b0?57e\b|nintendo|joy-con|^pro controller/i, /\b0?54c\b|dualshock|dualsense/i];
  return Math.max(makers.findIndex(maker => maker.test(id)), 0);
}

export function poll() {
  const pads = connected();
  for (const index of known.keys()) {
    if (!pads[index]) {
      known.delete(index);
      game.plug(index, false, false);
    }
  }
  pads.forEach((pad, index) => {
    if (!pad) {
      return;
    }
    const was = known.get(index);
    const now = { buttons: pad.buttons.map(button => button.pressed), axes: pad.axes.slice(0, 2) };
    known.set(index, now);
    if (!was) {
      game.plug(index, true, false, lettersOf(pad));
    }
    now.buttons.forEach((down, i) => down !== (was?.buttons[i] ?? false) && game.padButton(index, i, down));
    now.axes.forEach((position, i) => position !== (was?.axes[i] ?? 0) && game.padStick(index, i === 1, position));
  });
}

/** @param {number} pad @param {number} strength @param {number} duration in milliseconds */
export function rumble(pad, strength, duration) {
  if (pad !== TOUCH_PAD) {
    connected()[pad]?.vibrationActuator
      ?.playEffect('dual-rumble', { duration, strongMagnitude: strength, weakMagnitude: strength })
      .catch(() => {});
  } else if (navigator.userActivation?.hasBeenActive) {
    navigator.vibrate?.(Math.round(duration * strength));
  }
}
