import { randomUUID } from 'node:crypto';
import autocannon from 'autocannon';
import type { Language } from '@/lib/sandbox/sandbox';
import type { BenchProduct } from './product';
import { CONTACT_CHECK } from './sandbox-checks';

/** Returns the path of the new agent's gate. */
export async function addContactAgent({ api }: BenchProduct, language: Language): Promise<string> {
  await api.post('/agents', { name: language });
  const goal = { key: 'contact', evaluator_code: CONTACT_CHECK[language], evaluator_language: language };
  await api.put(`/agents/${language}/purpose`, { success_criteria: [goal] });
  return `/agents/${language}/complete`;
}

/** A claim for someone new. Random ids scatter the writes over the index, as real ones do. */
function newClaim(): object {
  const id = randomUUID();
  return { subscriber_id: id, values: { contact: `${id}@example.com` } };
}

/** Sends claims, and returns how many a second were accepted. */
export async function acceptedPerSecond(url: string, key: string, seconds: number, connections = 32): Promise<number> {
  let accepted = 0;
  const { duration } = await autocannon({
    url,
    connections,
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
