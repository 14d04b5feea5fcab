const FORMAT = new Intl.DateTimeFormat([], { month: 'short', day: 'numeric', hour: 'numeric', minute: '2-digit' });

/** With its day, since a goal or a loop can run for several. */
export function formatMoment(time: string): string {
  return FORMAT.format(new Date(time));
}
