const FORMAT = new Intl.DateTimeFormat([], { month: 'short', day: 'numeric', hour: 'numeric', minute: '2-digit' });

/** With its day, since goals, loops and retries can run for several. */
export function formatMoment(time: string): string {
  return FORMAT.format(new Date(time));
}
