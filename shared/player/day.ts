/** A local calendar day, as YYYY-MM-DD. */
export type Day = string;

const pad = (number: number, digits: number): string => String(number).padStart(digits, '0');

export function dayOf(time: number): Day {
  const date = new Date(time);
  return `${pad(date.getFullYear(), 4)}-${pad(date.getMonth() + 1, 2)}-${pad(date.getDate(), 2)}`;
}

export const startOfDay = (day: Day): number => new Date(`${day}T00:00`).getTime();

export const endOfDay = (day: Day): number => new Date(`${day}T23:59:59.999`).getTime();

/** For training, a day turns over at this hour, so that a late evening belongs to the day that it began in. */
const MORNING = 4;

/** The morning that began the day of `time`, or the one so many days later by the local calendar. */
export function morningOf(time: number, daysLater = 0): number {
  const date = new Date(time);
  const day = date.getDate() - Number(date.getHours() < MORNING) + daysLater;
  return new Date(date.getFullYear(), date.getMonth(), day, MORNING).getTime();
}
