import type { ReactNode } from 'react';
import { formatCount } from '@/components/ui/format-count';
import type { FieldDescription } from './describe-fields';

const formKey = (fields: FieldDescription[]): string => fields.map(({ name, type }) => `${name}:${type}`).join();

export function FieldList({ fields }: { fields: FieldDescription[] }): ReactNode {
  return (
    <ul className="divide-y">
      {fields.map(({ name, type, isRequired, description, forms }) => (
        <li key={name} className="wrap-anywhere py-2">
          <p className="flex flex-wrap items-baseline gap-x-2">
            <code className="font-medium text-xs">{name}</code>
            <span className="text-muted text-xs">{type}</span>
            {!isRequired && <span className="text-faint text-xs italic">optional</span>}
          </p>
          {description && <p className="mt-0.5 text-muted">{description}</p>}
          {forms.map((form, index) => (
            <details key={formKey(form)} className="mt-1">
              <summary className="w-fit cursor-pointer rounded text-accent-ink text-xs leading-6">
                {forms.length > 1 && `Form ${index + 1}: `}
                {formatCount(form.length, 'field')}
              </summary>
              <div className="ml-1 border-l pl-3">
                <FieldList fields={form} />
              </div>
            </details>
          ))}
        </li>
      ))}
    </ul>
  );
}
