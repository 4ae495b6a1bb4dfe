/** A local calendar day, as YYYY-MM-DD. */
export type Day = string;

const pad = (number: number, digits: number): string => String(number).padStart(digits, '0');

export function dayOf(time: number): Day {
  const date = new Date(time);
  return `${pad(date.getFullYear(), 4)}-${pad(date.getMonth() + 1, 2)}-${pad(date.getDate(), 2)}`;
}

export const startOfDay = (day: Day): number => new Date(`${day}T00:00`).getTime();

export const endOfDay = (day: Day): number => new Date(`${day}T23:59:59.999`).getTime();
