import './hierarchy.css';
import type { ReactElement, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { ConnectionState } from '../../components/connection-state.tsx';
import { RecordTable } from '../../ui/listing.tsx';
import { type HierarchyNode, sensorsIn } from './hierarchy.ts';
import { NodeActions } from './node-actions.tsx';
import { NodeLogo, WorstHealth } from './node-marks.tsx';

interface NodeTableProps<Node> {
  label: string;
  nodes: Node[];
  /** Each column is a heading and a function that renders its cell. */
  columns: (readonly [string, (node: Node) => ReactNode])[];
}

export function NodeTable<Node extends HierarchyNode>({
  label,
  nodes,
  columns,
}: NodeTableProps<Node>): ReactElement {
  const { t } = useTranslation(['hierarchy', 'gateways']);
  const headings = columns.map(([heading]) => heading);
  return (
    <RecordTable
      label={label}
      columns={[t('field.name'), t('health'), t('gateways:connection.title'), ...headings, t('sensors')]}
      items={nodes}
    >
      {(node) => (
        <tr key={node.record.uuid}>
          <th scope="row">
            <Link className="record-link" to={node.page}>
              <NodeLogo node={node} />
              {node.record.name}
            </Link>
          </th>
          <td>
            <WorstHealth sensors={sensorsIn(node)} />
          </td>
          <td>
            <ConnectionState sensors={sensorsIn(node)} />
          </td>
          {columns.map(([heading, cell]) => (
            <td key={heading}>{cell(node)}</td>
          ))}
          <td>{sensorsIn(node).length}</td>
          <td className="row-actions">
            <NodeActions node={node} />
          </td>
        </tr>
      )}
    </RecordTable>
  );
}
