import type { Bridge } from '../guest-contract';

export const bridge: Bridge = Reflect.get(globalThis, 'bridge');
Reflect.deleteProperty(globalThis, 'bridge');
