// The pages of tenants and of their invoices.
import { Alert } from '@mui/material';
import {
  ArrayInput,
  AutocompleteArrayInput,
  BooleanInput,
  BulkUpdateButton,
  Create,
  DataTable,
  DateInput,
  Edit,
  email,
  List,
  NumberInput,
  ReferenceField,
  required,
  SearchInput,
  SelectInput,
  SimpleForm,
  SimpleFormIterator,
  TabbedForm,
  TextArrayField,
  TextInput,
  UpdateButton,
  useRecordContext,
} from 'react-admin';
import { ascending, choices, DayField, MoneyField, RecordInput, SaveToolbar } from './fields.jsx';

const TAGS = choices('Guarantor', 'Key worker', 'Parking permit', 'Pet owner', 'Student');

const tenantFilters = [
  <SearchInput key="q" source="q" alwaysOn />,
  <RecordInput key="building" source="building_id" reference="buildings" label="Building" />,
  <RecordInput key="flat" source="flat_id" reference="flats" label="Flat" />,
  <DateInput key="end" source="lease_end_lte" label="Lease ends by" />,
];

const TenantList = () => (
  <List filters={tenantFilters} sort={ascending('name')}>
    <DataTable>
      <DataTable.Col source="name" />
      <DataTable.Col source="flat" label="Flat">
        <ReferenceField source="flat_id" reference="flats" />
      </DataTable.Col>
      <DataTable.Col source="email" />
      <DataTable.Col source="phone" />
      <DataTable.Col source="lease_end" label="Lease ends" field={DayField} />
      <DataTable.Col source="tags" field={TextArrayField} disableSort />
    </DataTable>
  </List>
);

const TenantForm = () => (
  <TabbedForm>
    <TabbedForm.Tab label="Contact">
      <TextInput source="name" validate={required()} />
      <TextInput source="email" validate={email()} />
      <TextInput source="phone" />
      <AutocompleteArrayInput source="tags" choices={TAGS} />
      <BooleanInput source="paperless" label="Paperless billing" />
    </TabbedForm.Tab>
    <TabbedForm.Tab label="Lease" path="lease">
      <RecordInput source="flat_id" reference="flats" label="Flat" validate={required()} />
      <DateInput source="lease_start" label="Starts" validate={required()} />
      <DateInput source="lease_end" label="Ends" validate={required()} />
    </TabbedForm.Tab>
    <TabbedForm.Tab label="Emergency contacts" path="contacts">
      <ArrayInput source="contacts" label={false}>
        <SimpleFormIterator inline>
          <TextInput source="name" label="Contact's name" validate={required()} />
          <TextInput source="phone" label="Contact's phone" validate={required()} />
        </SimpleFormIterator>
      </ArrayInput>
    </TabbedForm.Tab>
  </TabbedForm>
);

const TenantEdit = () => (
  <Edit>
    <TenantForm />
  </Edit>
);

const TenantCreate = () => (
  <Create redirect="list">
    <TenantForm />
  </Create>
);

const PAID = { status: 'Paid' };

const invoiceFilters = [
  <SearchInput key="q" source="q" alwaysOn />,
  <SelectInput key="status" source="status" choices={choices('Unpaid', 'Paid')} alwaysOn />,
  <DateInput key="from" source="due_gte" label="Due from" />,
  <DateInput key="until" source="due_lte" label="Due until" />,
];

const PayButton = () =>
  useRecordContext()?.status === 'Unpaid' && <UpdateButton label="Mark paid" data={PAID} />;

const InvoiceList = () => (
  <List filters={invoiceFilters} sort={{ field: 'name', order: 'DESC' }} perPage={25}>
    <DataTable bulkActionButtons={<BulkUpdateButton label="Mark as paid" data={PAID} />}>
      <DataTable.Col source="name" label="Number" />
      <DataTable.Col source="tenant" label="Tenant">
        <ReferenceField source="tenant_id" reference="tenants" />
      </DataTable.Col>
      <DataTable.Col source="description" />
      <DataTable.Col source="due" field={DayField} />
      <DataTable.Col source="amount" field={MoneyField} align="right" />
      <DataTable.Col source="status" />
      <DataTable.Col>
        <PayButton />
      </DataTable.Col>
    </DataTable>
  </List>
);

function InvoiceForm() {
  const isPaid = useRecordContext()?.status === 'Paid';
  return (
    <SimpleForm toolbar={!isPaid && <SaveToolbar />}>
      {isPaid && <Alert severity="info">This invoice has been paid, and is closed for good.</Alert>}
      <TextInput source="description" readOnly={isPaid} validate={required()} />
      <DateInput source="due" readOnly={isPaid} validate={required()} />
      <NumberInput source="amount" readOnly={isPaid} validate={required()} />
    </SimpleForm>
  );
}

const InvoiceEdit = () => (
  <Edit mutationMode="pessimistic">
    <InvoiceForm />
  </Edit>
);

export const tenants = { list: TenantList, edit: TenantEdit, create: TenantCreate };
export const invoices = { list: InvoiceList, edit: InvoiceEdit };
