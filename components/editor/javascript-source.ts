import type { CodeScope } from '@/lib/contract/code-scope';
import { handlerParameters } from '@/lib/contract/handler-parameters';
import { typeDeclarations } from '@/lib/contract/type-declarations';
import type { Source } from './bundle/javascript-service';

export function javaScriptSource(code: string, scope: CodeScope): Source {
  return { code, parameter: handlerParameters(scope)[0].name, declarations: typeDeclarations(scope) };
}
