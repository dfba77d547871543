import type { ReactElement } from 'react';

interface SearchInputProps {
  label: string;
  value: string;
  onChange: (value: string) => void;
}

/** Narrows the list below it as one types. */
export function SearchInput({ label, value, onChange }: SearchInputProps): ReactElement {
  return (
    <input
      type="search"
      aria-label={label}
      placeholder={label}
      value={value}
      onChange={({ target }) => onChange(target.value)}
    />
  );
}
