import type { Rectangle, Size } from 'electron';

/** Every screen is laid out to work at this size. */
export const LEAST_PAGE: Size = { width: 800, height: 480 };
const USUAL: Size = { width: 1280, height: 820 };
/** A window manager adds its frame outside the bounds, and says how much only once the window is shown. */
const LINUX_FRAME: Size = { width: 8, height: 40 };
/** At a fractional scale, bounds come back rounded outwards by up to this much. */
const ROUNDING = 4;

const within = (size: Size, room: Size): Size => ({
  width: Math.min(size.width, room.width),
  height: Math.min(size.height, room.height),
});

/** The largest bounds that keep the whole window inside a screen's work area. */
export const roomIn = (platform: NodeJS.Platform, { width, height }: Size): Size =>
  platform === 'linux'
    ? { width: width - LINUX_FRAME.width, height: height - LINUX_FRAME.height }
    : { width, height };

/** The remembered bounds, shrunk and moved as far as it takes to be on the screen; or else the usual, centred. */
export function boundsIn(platform: NodeJS.Platform, area: Rectangle, wanted: Rectangle | null): Rectangle {
  const { width, height } = within(wanted ?? USUAL, roomIn(platform, area));
  const along = (start: number, slack: number, position = start + Math.round(slack / 2)): number =>
    Math.max(start, Math.min(position, start + slack));
  return {
    x: along(area.x, area.width - width, wanted?.x),
    y: along(area.y, area.height - height, wanted?.y),
    width,
    height,
  };
}

/** Room for the least page inside `trim`, which is the frame and the menu, as far as the screen allows. */
export const leastWindow = (room: Size, trim: Size): Size =>
  within({ width: LEAST_PAGE.width + trim.width, height: LEAST_PAGE.height + trim.height }, room);

/** Takes what has really changed. Remembering the rounding too would grow the window with each launch. */
export function withoutRounding(before: Rectangle, now: Rectangle): Rectangle {
  const side = (name: keyof Rectangle): number =>
    Math.abs(now[name] - before[name]) <= ROUNDING ? before[name] : now[name];
  return { x: side('x'), y: side('y'), width: side('width'), height: side('height') };
}
