import './displays.css';
import type { Display } from '@thrum/protocol';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { AreasField } from '../../components/areas-field.tsx';
import { LANGUAGES } from '../../lib/i18n/language.ts';
import { THEMES } from '../../state/preferences.ts';
import { CheckField, Field, SelectField } from '../../ui/form.tsx';

export function DisplayFields({ display }: { display?: Display }): ReactElement {
  const { t, i18n } = useTranslation(['displays', 'common']);
  return (
    <>
      <Field
        name="name"
        label={t('field.name')}
        hint={t('field.nameHint')}
        defaultValue={display?.name}
        maxLength={100}
        required
      />
      <div className="display-look">
        <SelectField
          name="language"
          label={t('common:preferences.language')}
          defaultValue={display?.language ?? i18n.language}
        >
          {LANGUAGES.map(({ code, name }) => (
            <option key={code} value={code}>
              {name}
            </option>
          ))}
        </SelectField>
        <SelectField
          name="theme"
          label={t('common:preferences.theme')}
          defaultValue={display?.theme ?? 'dark'}
        >
          {THEMES.map((theme) => (
            <option key={theme} value={theme}>
              {t(`common:preferences.themeName.${theme}`)}
            </option>
          ))}
        </SelectField>
      </div>
      <AreasField
        label={t('field.areas')}
        everywhereLabel={t('field.allAreas')}
        initial={display?.areas ?? null}
      />
      <Field
        name="rotation_s"
        type="number"
        label={t('field.rotation')}
        hint={t('field.rotationHint')}
        defaultValue={display?.rotation_s ?? 20}
        min={0}
        max={3600}
        required
      />
      <CheckField
        name="sound"
        label={t('field.sound')}
        hint={t('field.soundHint')}
        defaultChecked={display?.sound}
      />
    </>
  );
}
