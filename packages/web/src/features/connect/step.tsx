import { Check } from 'lucide-react';
import { type ReactElement, type ReactNode, useEffect, useRef } from 'react';

interface StepProps {
  title: string;
  done?: boolean;
  /** Takes the focus, since the button that led here is gone. */
  current?: boolean;
  /** Without any, the step is still to come. */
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
