import { Check } from 'lucide-react';
import { type ReactElement, type ReactNode, useEffect, useRef } from 'react';

interface StepProps {
  title: string;
  done?: boolean;
  /** The current step takes the focus, because the button that led to it has disappeared. */
  current?: boolean;
  /** A step with no children has not been reached yet. */
  children: ReactNode;
}

export function Step({ title, done = false, current = false, children }: StepProps): ReactElement {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    if (!current) return;
    heading.current?.focus({ preventScroll: true });
    heading.current?.scrollIntoView();
  }, [current]);
  return (
    <li>
      <section className="panel connect-step" aria-label={title} data-done={done} data-ahead={!children}>
        <h2 ref={heading} tabIndex={-1}>
          <span aria-hidden>{done && <Check />}</span>
          {title}
        </h2>
        {children}
      </section>
    </li>
  );
}
