import type { Member } from '@/lib/contract/member';

const PYTHON_TYPES: Record<string, string> = {
  string: 'str',
  number: 'float',
  boolean: 'bool',
  void: 'None',
  any: 'Any',
};

/** A member as a Python programmer would annotate it. A tool's input is shown as keywords. */
export function pythonSignature(member: Member): string {
  if (!member.parameters) return `${member.name}: ${pythonType(member)}`;
  const parameters = member.parameters.flatMap((parameter) => parameter.members ?? parameter);
  const written = parameters.map(({ name, isOptional }) => (isOptional ? `${name}=None` : name));
  return `await ${member.name}(${written.join(', ')}) -> ${pythonType(member)}`;
}

function pythonType({ type, members = [], isOptional, isNullable }: Member): string {
  const fields = members.length > 0 ? members.map(({ name }) => name).join(', ') : '...';
  const written = type === undefined ? `{${fields}}` : translate(type);
  return isOptional || isNullable ? `${written} | None` : written;
}

function translate(type: string): string {
  if (type.endsWith('[]')) return 'list';
  if (type.startsWith('Record')) return 'dict';
  return type.replace(/"(?:\\.|[^"])*"|\w+/g, (word) => PYTHON_TYPES[word] ?? word);
}
