// Everything in this folder runs inside QuickJS, beside the owner's code. None of it is trusted, or a wall.
import { AbortController, AbortSignal } from './abort';
import { bridge } from './bridge';
import { console } from './console';
import { createContext } from './create-context';
import { cutNote } from './cut-note';
import { installDateParsing } from './date-parsing';
import { encode } from './encode';
import { fail } from './fail';
import { fetch } from './fetch';
import { intl } from './intl';
import { installLocaleMethods } from './locale-methods';
import { random } from './random';
import { deliver, isWaiting } from './requests';
import { clearTimeout, setInterval, setTimeout } from './timers';

const { parse } = JSON;

Object.assign(globalThis, {
  AbortController,
  AbortSignal,
  Intl: intl,
  clearInterval: clearTimeout,
  clearTimeout,
  console,
  fetch,
  setInterval,
  setTimeout,
});
Math.random = random;
installLocaleMethods();
installDateParsing();

bridge.entry = {
  async start(handler, input) {
    try {
      const { argument, identity } = parse(input);
      bridge.succeed(encode(cutNote(await handler(argument, createContext(identity)))));
    } catch (error) {
      fail(error);
    }
  },
  resume: deliver,
  isWaiting,
};
