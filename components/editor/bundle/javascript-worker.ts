import { expose } from 'comlink';
import { javaScriptService } from './javascript-service';

expose(javaScriptService);
