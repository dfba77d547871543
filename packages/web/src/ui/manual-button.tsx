import { BookOpen } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { publicPaths } from '../lib/public-paths.ts';

export function ManualButton({ page, label }: { page: string; label: string }): ReactElement {
  return (
    <Link className="button" to={publicPaths.document(page)}>
      <BookOpen />
      {label}
    </Link>
  );
}
