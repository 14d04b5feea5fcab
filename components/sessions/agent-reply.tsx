import Markdown, { type MarkdownToJSX, RuleType } from 'markdown-to-jsx/react';
import { type ComponentProps, memo, type ReactNode } from 'react';
import { CodeBlock } from '@/components/ui/code-block';

function Link({ href, children }: ComponentProps<'a'>): ReactNode {
  if (!/^https?:\/\//i.test(href ?? '')) return children;
  return (
    <a href={href} title={href} target="_blank" rel="noreferrer" className="link underline">
      {children}
    </a>
  );
}

const heading = { component: 'p', props: { className: 'font-semibold' } } as const;
const cell = { props: { className: 'border px-2 py-1 text-start' } };

const OPTIONS: MarkdownToJSX.Options = {
  disableParsingRawHTML: true,
  disableFrontmatter: true,
  forceBlock: true,
  wrapper: null,
  overrides: {
    ...Object.fromEntries(['h1', 'h2', 'h3', 'h4', 'h5', 'h6'].map((tag) => [tag, heading])),
    a: Link,
    // Loading an image would send whatever the model put in its address.
    img: ({ src, alt }: { src?: string; alt?: string }) => <Link href={src}>{alt || src}</Link>,
    input: ({ checked }: ComponentProps<'input'>) => (checked ? '[x]' : '[ ]'),
    p: { props: { dir: 'auto', className: 'whitespace-pre-wrap' } },
    ul: { props: { dir: 'auto', className: 'list-disc ps-5' } },
    ol: { props: { dir: 'auto', className: 'list-decimal ps-5' } },
    code: { props: { className: 'rounded bg-subtle px-1 py-0.5 text-xs' } },
    blockquote: { props: { className: 'border-line-strong border-s-2 ps-3 text-muted' } },
    th: cell,
    td: cell,
  },
  renderRule: (next, node, _children, { key }) =>
    node.type === RuleType.codeBlock ? <CodeBlock key={key} code={node.text} /> : next(),
};

/** What the agent wrote, as Markdown. Its HTML stays text. */
export const AgentReply = memo(function AgentReply({ text }: { text: string }): ReactNode {
  return (
    <div className="wrap-anywhere relative flex flex-col gap-2 py-1">
      <p className="sr-only">Agent</p>
      <Markdown options={OPTIONS}>{text}</Markdown>
    </div>
  );
});
