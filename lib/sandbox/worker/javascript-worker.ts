import { createJavaScriptEngine } from '../javascript/create-javascript-engine';
import { serveEngine } from './serve-engine';

await serveEngine(createJavaScriptEngine);
