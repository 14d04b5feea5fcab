import type { CodeScope } from '@/lib/contract/code-scope';
import { PYTHON_FETCH } from '@/lib/contract/fetch-member';
import { handlerParameters } from '@/lib/contract/handler-parameters';
import { isIdentifier, type Member } from '@/lib/contract/member';
import { findOpenCall } from './find-open-call';
import type { CallHint, Completion, Explanation } from './language-help';
import { pythonParameters, pythonSignature } from './python-signature';

/** A name followed by any of `.field`, `["key"]` and `.get("key")`. */
const PATH = String.raw`[A-Za-z_]\w*(?:\.get\(["'][^"']*["']\)|\.\w+|\[["'][^"']*["']\])*`;
const ACCESS_AT_END = new RegExp(String.raw`(?<![\w.])(${PATH})(\.get\(["']|\.|\[["'])([\w-]*)$`);
const ASSIGNMENT = new RegExp(String.raw`^[ \t]*(\w+) *= *(?:(${PATH}) *$|await +(${PATH})\()`, 'gm');
const LONGEST_PATH = 200;

/** Other values are dicts, where a key always works and an attribute may not. */
const HAS_ATTRIBUTES = ['goal', 'input', 'event', 'ctx', 'tools', 'fetch'];

export function completePython(code: string, offset: number, scope: CodeScope): Completion[] {
  const before = code.slice(0, offset);
  const access = accessAtEnd(before);
  if (!access) return /\.\w*$/.test(before.slice(-LONGEST_PATH)) ? [] : globalsOf(scope).map(toCompletion);

  const owner = resolve(access.path, namesIn(before, scope));
  const start = offset - access.typed.length;
  return (owner?.members ?? []).map((member, index) => {
    const completion = { ...toCompletion(member, index), start };
    const isAttribute = owner && HAS_ATTRIBUTES.includes(owner.name) && isIdentifier(member.name);
    if (access.operator !== '.' || isAttribute) return completion;
    return { ...completion, start: start - 1, text: `[${JSON.stringify(member.name)}]` };
  });
}

export function explainPython(code: string, offset: number, scope: CodeScope): Explanation | undefined {
  const member = memberAtEnd(code.slice(0, offset) + /^\w*/.exec(code.slice(offset))?.[0], scope);
  return member && toExplanation(member);
}

export function hintPythonCall(code: string, offset: number, scope: CodeScope): CallHint | undefined {
  const call = findOpenCall(code.slice(0, offset));
  const member = call && memberAtEnd(code.slice(0, call.offset), scope);
  if (!call || !member?.parameters) return undefined;
  const parameters = pythonParameters(member);
  const active = call.keyword ? parameters.findIndex(({ name }) => name === call.keyword) : call.position;
  return { ...toExplanation(member), parameters, active };
}

function memberAtEnd(before: string, scope: CodeScope): Member | undefined {
  const access = accessAtEnd(before);
  const path = access ? `${access.path}.${access.typed}` : /[\w.]*$/.exec(before.slice(-LONGEST_PATH))?.[0];
  return resolve(path ?? '', namesIn(before, scope));
}

function accessAtEnd(text: string): { path: string; operator: string; typed: string } | undefined {
  const [, path, operator = '', typed = ''] = ACCESS_AT_END.exec(text.slice(-LONGEST_PATH)) ?? [];
  return path === undefined ? undefined : { path, operator, typed };
}

function globalsOf(scope: CodeScope): Member[] {
  return [...handlerParameters(scope), PYTHON_FETCH];
}

/** The globals, and the variables that were given a part of one or the result of a call. */
function namesIn(code: string, scope: CodeScope): Map<string, Member> {
  const names = new Map(globalsOf(scope).map((member) => [member.name, member]));
  for (const [, name = '', path, called] of code.matchAll(ASSIGNMENT)) {
    const member = resolve(path ?? called ?? '', names);
    if (member) names.set(name, called ? { ...member, parameters: undefined } : member);
  }
  return names;
}

function resolve(path: string, names: Map<string, Member>): Member | undefined {
  const [root = '', ...steps] = path.replaceAll('.get(', '(').match(/[\w-]+/g) ?? [];
  return steps.reduce((owner, step) => owner?.members?.find(({ name }) => name === step), names.get(root));
}

function toCompletion(member: Member, index: number): Completion {
  return {
    name: member.name,
    isFunction: member.parameters !== undefined,
    order: String(index).padStart(3, '0'),
    explanation: toExplanation(member),
  };
}

function toExplanation(member: Member): Explanation {
  return { signature: pythonSignature(member), help: member.help };
}
