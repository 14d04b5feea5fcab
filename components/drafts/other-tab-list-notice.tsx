import type { ReactNode } from 'react';
import type { DraftList } from './draft-list';
import { OtherTabNotice } from './other-tab-notice';

type Props<Draft> = { drafts: DraftList<Draft>; noun: string; nameOf: (draft: Draft) => string };

export function OtherTabListNotice<Draft>({ drafts, noun, nameOf }: Props<Draft>): ReactNode {
  return (
    <OtherTabNotice
      store={drafts}
      title={`Another tab left unsaved ${noun}s`}
      combine={(own, other) => (other.some(([id]) => drafts.find(id)) ? undefined : [...own, ...other])}
      describe={(other) => other.map(([, draft]) => nameOf(draft) || `A new ${noun}`).join(', ')}
    />
  );
}
