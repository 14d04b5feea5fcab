import { isJsonObject, type JsonObject } from '@/lib/common/json';

type ParsedObject = { value: JsonObject; error?: undefined } | { value?: undefined; error: string };

/** Blank text is the empty object. */
export function parseJsonObject(text: string): ParsedObject {
  try {
    const value = JSON.parse(text.trim() ? text : '{}');
    if (isJsonObject(value)) return { value };
    return { error: 'This must be a JSON object, such as {"name": "value"}.' };
  } catch (error) {
    return { error: `This is not valid JSON: ${(error as SyntaxError).message}` };
  }
}
