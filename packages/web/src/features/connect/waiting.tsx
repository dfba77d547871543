import { RadioTower } from 'lucide-react';
import type { ReactElement } from 'react';

export function Waiting({ title, hint }: { title: string; hint: string }): ReactElement {
  return (
    <div className="connect-waiting" role="status">
      <RadioTower />
      <p>
        <strong>{title}</strong>
        {hint}
      </p>
    </div>
  );
}
