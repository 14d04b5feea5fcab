const dayFormat = new Intl.DateTimeFormat('en', { month: 'short', day: 'numeric', timeZone: 'UTC' });

/** `2027-01-05` as `Jan 5`. */
export function formatDay(date: string): string {
  return dayFormat.format(new Date(date));
}
