import { webAddress } from '@thrum/protocol';
import type { ReactElement, ReactNode } from 'react';

interface OutsideLinkProps {
  link: string;
  className?: string;
  children: ReactNode;
}

export function OutsideLink({ link, className, children }: OutsideLinkProps): ReactElement {
  return (
    <a className={className} href={webAddress(link)} target="_blank" rel="noopener noreferrer">
      {children}
    </a>
  );
}
