export interface PlacedProblems {
  /** By the id of the control that each is about. */
  fields: ReadonlyMap<string, string>;
  rest: string;
}

/** Splits a refusal such as `name: is required; hosts[0]: is too long` among the controls that have those names. */
export function placeProblems(message: string, idOf: (name: string) => string | undefined): PlacedProblems {
  const fields = new Map<string, string>();
  const rest: string[] = [];
  for (const part of message.split(/; (?=[\w.[\]]+: )/)) {
    const [, name, problem] = /^(\w+)(?:\[\d+\])?: (.+)$/s.exec(part) ?? [];
    const id = name && idOf(name);
    if (id && problem) fields.set(id, fields.get(id) ?? problem);
    else rest.push(part);
  }
  return { fields, rest: rest.join('; ') };
}
