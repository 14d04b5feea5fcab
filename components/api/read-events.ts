import { EventSourceParserStream } from 'eventsource-parser/stream';

/** The JSON of each server-sent event in a reply. */
export async function* readEvents<Event>({ body }: Response): AsyncGenerator<Event> {
  const reader = body?.pipeThrough(new TextDecoderStream()).pipeThrough(new EventSourceParserStream()).getReader();
  // Safari cannot iterate over a stream.
  for (let next = await reader?.read(); next?.value; next = await reader?.read()) yield JSON.parse(next.value.data);
}
