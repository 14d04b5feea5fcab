const STRINGS_AND_COMMENTS = /"""[\s\S]*?"""|'''[\s\S]*?'''|"(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n])*'?|#.*/g;

interface OpenCall {
  /** Of its opening bracket. */
  offset: number;
  /** Of the argument being written, from 0. */
  position: number;
  keyword?: string;
}

/** The innermost call that is still open where Python code ends. */
export function findOpenCall(code: string): OpenCall | undefined {
  const bare = code.replace(STRINGS_AND_COMMENTS, (text) => ' '.repeat(text.length));
  const open: { offset: number; commas: number[] }[] = [];
  for (const { 0: mark, index } of bare.matchAll(/[()[\]{},]/g)) {
    if (mark === ',') open.at(-1)?.commas.push(index);
    else if ('([{'.includes(mark)) open.push({ offset: index, commas: [] });
    else open.pop();
  }
  const call = open.findLast(({ offset }) => bare[offset] === '(');
  if (!call) return undefined;
  const argument = bare.slice((call.commas.at(-1) ?? call.offset) + 1);
  return { offset: call.offset, position: call.commas.length, keyword: /^\s*(\w+) *=(?!=)/.exec(argument)?.[1] };
}
