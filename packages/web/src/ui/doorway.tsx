import './doorway.css';
import type { ReactElement, ReactNode } from 'react';
import { Logo } from './logo.tsx';
import { LanguagePicker, ThemePicker } from './preference-pickers.tsx';

/** The frame of every page outside the shell. */
export function Doorway({ children }: { children: ReactNode }): ReactElement {
  return (
    <div className="doorway">
      <header>
        <Logo />
      </header>
      <main className="panel">{children}</main>
      <footer>
        <LanguagePicker />
        <ThemePicker />
      </footer>
    </div>
  );
}
