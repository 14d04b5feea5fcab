import { messageOf, Refusal } from './errors';
import { isJsonObject, isNestedDeeperThan, type JsonObject, MAX_JSON_DEPTH } from './json';

/** Parses text from outside, or refuses it. `subject` starts the message, as in "The request body". */
export function parseJsonObject(text: string, subject: string): JsonObject {
  let parsed: unknown;
  try {
    parsed = JSON.parse(text);
  } catch (error) {
    throw new Refusal('invalid_input', `${subject} is not valid JSON: ${messageOf(error)}`);
  }
  if (!isJsonObject(parsed)) throw new Refusal('invalid_input', `${subject} must be a JSON object.`);
  if (isNestedDeeperThan(parsed, MAX_JSON_DEPTH)) {
    throw new Refusal('invalid_input', `${subject} is nested more than ${MAX_JSON_DEPTH} levels deep.`);
  }
  return parsed;
}
