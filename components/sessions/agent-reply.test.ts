import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { expect, test } from 'vitest';
import { AgentReply } from './agent-reply';

const render = (text) => renderToStaticMarkup(createElement(AgentReply, { text }));

test('code, emphasis, lists and web links are shown as such', () => {
  const html = render('**Done**, see [the run](https://example.com/1).\n\n- one\n\n```js\na < b\n```');
  expect(html).toMatch(/<strong>Done.*href="https:\/\/example.com\/1".*<li>one.*<pre.*a &lt; b/s);
});

test.each([
  ['<promise>DONE</promise>', '&lt;promise&gt;DONE&lt;/promise&gt;'],
  ['<img src=x onerror=alert(1)>', '&lt;img src=x'],
  ['<script>alert(1)</script>', '&lt;script&gt;'],
  ['<!-- hidden -->', 'hidden'],
  ['---\nkept: yes\n---', 'kept: yes'],
  ['![chart](https://example.com/?secret)', '>chart</a>'],
  ['[run](javascript:alert(1))', 'run'],
  ['[leave](/api/v1/agents)', 'leave'],
])('%j is shown, and loads and runs nothing', (text, shown) => {
  expect(render(text)).toContain(shown);
  expect(render(text)).not.toMatch(/<(img|script|link|promise)|href="(?!https:)/);
});
