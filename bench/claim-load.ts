import { randomUUID } from 'node:crypto';
import autocannon from 'autocannon';
import type { BenchProduct } from './product';

const CONNECTIONS = 32;

export const CONTACT_CHECKS = {
  javascript: String.raw`const contact = String(goal.candidate_value ?? '').trim();
if (!/^[^\s@]+@[^\s@]+\.\w+$/.test(contact)) return { status: 'unmet', note: 'not an e-mail address' };
return { status: 'met', value: contact };`,
  python: String.raw`import re
contact = (goal.candidate_value or '').strip()
if not re.fullmatch(r'[^\s@]+@[^\s@]+\.\w+', contact):
    return {'status': 'unmet', 'note': 'not an e-mail address'}
return {'status': 'met', 'value': contact}`,
};

/** Returns the path of the new agent's gate. */
export async function addContactAgent({ api }: BenchProduct, language: keyof typeof CONTACT_CHECKS): Promise<string> {
  await api.post('/agents', { name: language });
  const goal = { key: 'contact', evaluator_code: CONTACT_CHECKS[language], evaluator_language: language };
  await api.put(`/agents/${language}/purpose`, { success_criteria: [goal] });
  return `/agents/${language}/complete`;
}

/** A claim for someone new. Random ids scatter the writes over the index, as real ones do. */
export function newClaim(): object {
  const id = randomUUID();
  return { subscriber_id: id, values: { contact: `${id}@example.com` } };
}

/** Sends claims over 32 connections, and returns how many a second were accepted. */
export async function acceptedPerSecond(url: string, key: string, seconds: number): Promise<number> {
  let accepted = 0;
  const { duration } = await autocannon({
    url,
    connections: CONNECTIONS,
    duration: seconds,
    method: 'POST',
    headers: { authorization: `Bearer ${key}`, 'content-type': 'application/json' },
    requests: [
      {
        setupRequest: (request) => ({ ...request, body: JSON.stringify(newClaim()) }),
        onResponse(_status, body) {
          if (body.includes('"accepted":true')) accepted++;
        },
      },
    ],
  });
  return accepted / duration;
}
