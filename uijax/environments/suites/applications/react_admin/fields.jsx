// The fields and inputs that several resources share.
import {
  AutocompleteInput,
  DateField,
  NumberField,
  ReferenceInput,
  SaveButton,
  Toolbar,
} from 'react-admin';

/** The choices of an input, each stored as it is shown. */
export const choices = (...names) => names.map((name) => ({ id: name, name }));

export const ascending = (field) => ({ field, order: 'ASC' });

export const MoneyField = (props) => (
  <NumberField locales="en-GB" options={{ style: 'currency', currency: 'GBP' }} {...props} />
);

export const DayField = (props) => (
  <DateField locales="en-GB" options={{ dateStyle: 'medium', timeZone: 'UTC' }} {...props} />
);

/** Chooses a record of another resource by typing a part of its name. */
export const RecordInput = ({ source, reference, label, validate }) => (
  <ReferenceInput source={source} reference={reference} sort={ascending('name')}>
    <AutocompleteInput label={label} validate={validate} sx={{ minWidth: 220 }} />
  </ReferenceInput>
);

/** The toolbar of a form whose record cannot be deleted. */
export const SaveToolbar = () => (
  <Toolbar>
    <SaveButton />
  </Toolbar>
);
