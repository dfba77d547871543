import './displays.css';
import { type Display, UNASSIGNED_AREA_CODE } from '@thrum/protocol';
import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { LANGUAGES } from '../../lib/i18n/language.ts';
import { usePlant } from '../../lib/plant-context.ts';
import { THEMES } from '../../lib/theme.ts';
import { CheckField } from '../../ui/check-field.tsx';
import { Field } from '../../ui/form.tsx';
import { SelectField } from '../../ui/select-field.tsx';
import { useDisplayTexts } from './texts.ts';

/** Every area that a display can be given, by its code. */
export function useAreaNames(): Map<string, string> {
  const { t } = useTranslation();
  const { areas } = usePlant().records;
  return new Map(areas.map(({ uuid, name }) => [uuid, name])).set(UNASSIGNED_AREA_CODE, t('kind.unassigned'));
}

function AreasField({ initial }: { initial: Display['areas'] }): ReactElement {
  const text = useDisplayTexts();
  const names = useAreaNames();
  const [everywhere, setEverywhere] = useState(initial === null);
  const [chosen, setChosen] = useState(initial?.filter((code) => names.has(code)) ?? []);
  return (
    <fieldset className="display-areas">
      <legend>{text('areas')}</legend>
      <CheckField
        name="everywhere"
        label={text('everywhere')}
        checked={everywhere}
        onChange={({ target }) => setEverywhere(target.checked)}
      />
      {!everywhere &&
        [...names].map(([code, name], place) => (
          <CheckField
            key={code}
            name="areas"
            value={code}
            label={name}
            required={place === 0 && chosen.length === 0}
            checked={chosen.includes(code)}
            onChange={({ target }) =>
              setChosen(target.checked ? [...chosen, code] : chosen.filter((one) => one !== code))
            }
          />
        ))}
    </fieldset>
  );
}

export function DisplayFields({ display }: { display?: Display }): ReactElement {
  const { t, i18n } = useTranslation();
  const text = useDisplayTexts();
  return (
    <>
      <Field
        name="name"
        label={text('name')}
        hint={text('nameHint')}
        defaultValue={display?.name}
        maxLength={100}
        required
      />
      <div className="display-look">
        <SelectField
          name="language"
          label={t('preferences.language')}
          defaultValue={display?.language ?? i18n.language}
        >
          {LANGUAGES.map(({ code, name }) => (
            <option key={code} value={code}>
              {name}
            </option>
          ))}
        </SelectField>
        <SelectField name="theme" label={t('preferences.theme')} defaultValue={display?.theme ?? 'dark'}>
          {THEMES.map((theme) => (
            <option key={theme} value={theme}>
              {t(`preferences.${theme}`)}
            </option>
          ))}
        </SelectField>
      </div>
      <AreasField initial={display?.areas ?? null} />
      <Field
        name="rotation_s"
        type="number"
        label={text('rotation')}
        hint={text('rotationHint')}
        defaultValue={display?.rotation_s ?? 20}
        min={0}
        max={3600}
        required
      />
      <CheckField
        name="sound"
        label={text('sound')}
        hint={text('soundHint')}
        defaultChecked={display?.sound}
      />
    </>
  );
}
