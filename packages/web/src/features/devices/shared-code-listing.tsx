import type { SharedCode, SharedCodeAnswer } from '@thrum/protocol';
import { Merge, Split } from 'lucide-react';
import type { ReactElement } from 'react';
import { changePlant } from '../../lib/change-plant.ts';
import { textIn } from '../../lib/form-text.ts';
import { usePlant } from '../../lib/plant-context.ts';
import type { Sensor } from '../../lib/plant.ts';
import { useMayConfigure } from '../../lib/session.ts';
import { Bounded } from '../../ui/bounded.tsx';
import { Field } from '../../ui/form.tsx';
import { Listing } from '../../ui/listing.tsx';
import { ModalButton } from '../../ui/modal-button.tsx';
import { FormModal } from '../../ui/modal.tsx';
import { SensorReadings } from '../../ui/sensor-readings.tsx';
import { useSharedCodeTexts } from './shared-code-texts.ts';

const QUESTIONS_PER_STEP = 5;

interface Question {
  shared: SharedCode;
  first: Sensor;
  second: Sensor;
}

function SharedCodeQuestion({ shared, first, second }: Question): ReactElement {
  const text = useSharedCodeTexts();
  const mayAnswer = useMayConfigure();
  const answer = (body: SharedCodeAnswer): Promise<unknown> =>
    changePlant('POST', `/api/v2/shared-codes/${encodeURIComponent(second.code)}/answer`, body);
  function senderOf(sensor: Sensor): string {
    const which = sensor === first ? 'first' : 'second';
    const [edgeNode, broker] = [shared[`${which}_edge_node`], shared[`${which}_broker`]];
    const sender = edgeNode
      ? text('edgeNode', { name: edgeNode })
      : text('gateway', { name: sensor.gateway?.name ?? '' });
    return [sender, broker && text('broker', { name: broker }), sensor.mount?.device.name]
      .filter(Boolean)
      .join(' · ');
  }

  return (
    <li className="shared-code">
      <header>
        <h3>{text('question', { code: first.code })}</h3>
        {mayAnswer ? (
          <div>
            <ModalButton icon={Split} label={text('two')}>
              {(close) => (
                <FormModal
                  title={text('two')}
                  failure={text('failed')}
                  onSubmit={(form) =>
                    answer({
                      answer: 'two-sensors',
                      first_name: textIn(form, 'first_name'),
                      second_name: textIn(form, 'second_name'),
                    })
                  }
                  onClose={close}
                >
                  <p>{text('twoLead')}</p>
                  {[first, second].map((sensor) => (
                    <Field
                      key={sensor.code}
                      name={sensor === first ? 'first_name' : 'second_name'}
                      label={text('nameOf', { code: sensor.code })}
                      hint={senderOf(sensor)}
                      defaultValue={sensor.name}
                      maxLength={200}
                      required
                    />
                  ))}
                </FormModal>
              )}
            </ModalButton>
            <ModalButton icon={Merge} label={text('one')}>
              {(close) => (
                <FormModal
                  title={text('one')}
                  action={text('join')}
                  failure={text('failed')}
                  onSubmit={() => answer({ answer: 'one-sensor' })}
                  onClose={close}
                >
                  <p>{text('oneLead', { first: first.code, second: second.code })}</p>
                </FormModal>
              )}
            </ModalButton>
          </div>
        ) : (
          <small>{text('askEngineer')}</small>
        )}
      </header>
      <SensorReadings sensors={[first, second]} noteOf={senderOf} />
    </li>
  );
}

/** Asks about each code that two senders use for different readings. It is left out while there is none. */
export function SharedCodeListing({
  matches,
}: {
  matches: (...texts: string[]) => boolean;
}): ReactElement | null {
  const text = useSharedCodeTexts();
  const { records, sensorsByCode } = usePlant();
  const questions = records.shared_codes.flatMap((shared): Question[] => {
    const [first, second] = [sensorsByCode.get(shared.first), sensorsByCode.get(shared.second)];
    return first && second && matches(first.code, first.name, second.code, second.name)
      ? [{ shared, first, second }]
      : [];
  });
  if (questions.length === 0) return null;
  return (
    <Listing title={text('title')} lead={text('lead')} count={questions.length}>
      <Bounded items={questions} step={QUESTIONS_PER_STEP}>
        {(shown) => (
          <ul className="shared-codes">
            {shown.map((question) => (
              <SharedCodeQuestion key={question.second.code} {...question} />
            ))}
          </ul>
        )}
      </Bounded>
    </Listing>
  );
}
