const UNITS: [Intl.RelativeTimeFormatUnit, number][] = [
  ['year', 365 * 86_400_000],
  ['month', 30 * 86_400_000],
  ['day', 86_400_000],
  ['hour', 3_600_000],
  ['minute', 60_000],
];

const formatter = new Intl.RelativeTimeFormat('en', { style: 'narrow' });

export function formatRelativeTime(time: number, now: number): string {
  const distance = time - now;
  const match = UNITS.find(([, length]) => Math.abs(distance) >= length);
  return match ? formatter.format(Math.trunc(distance / match[1]), match[0]) : 'just now';
}
