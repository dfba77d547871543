import './centered-layout.css';
import type { ReactElement, ReactNode } from 'react';
import { LanguagePicker, ThemePicker } from './preference-pickers.tsx';

/** This layout holds the small pages outside the shell, such as sign-in. */
export function CenteredLayout({ children }: { children: ReactNode }): ReactElement {
  return (
    <div className="centered-layout">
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

export function Logo(): ReactElement {
  return (
    <span className="logo">
      <img src="/favicon.svg" alt="" />
      Thrum
    </span>
  );
}
