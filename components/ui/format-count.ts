/** `1,200`, or with a noun, `1,200 lines`. */
export function formatCount(count: number, noun?: string): string {
  const digits = count.toLocaleString('en');
  return noun ? `${digits} ${noun}${count === 1 ? '' : 's'}` : digits;
}
