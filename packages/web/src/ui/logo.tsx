import type { ReactElement } from 'react';

export function Logo(): ReactElement {
  return (
    <span className="logo">
      <img src="/favicon.svg" alt="" />
      Thrum
    </span>
  );
}
