// The pages of repairs and of the contractors who do them.
import { Card, CardContent } from '@mui/material';
import {
  BooleanField,
  BooleanInput,
  BulkDeleteButton,
  BulkUpdateButton,
  ChipField,
  Create,
  DataTable,
  Edit,
  FilterList,
  FilterListItem,
  List,
  NullableBooleanInput,
  NumberInput,
  RadioButtonGroupInput,
  ReferenceField,
  required,
  SearchInput,
  SelectInput,
  SimpleForm,
  TextInput,
} from 'react-admin';
import { ascending, choices, MoneyField, RecordInput } from './fields.jsx';

const TRADES = choices('Electrical', 'Heating', 'Joinery', 'Locks', 'Plumbing', 'Roofing');
const STATUSES = choices('Open', 'Scheduled', 'Done', 'Cancelled');
const PRIORITIES = choices('Low', 'Normal', 'Urgent');

const Facet = ({ label, source, values }) => (
  <FilterList label={label} icon={null}>
    {values.map(({ id }) => (
      <FilterListItem key={id} label={id} value={{ [source]: id }} />
    ))}
  </FilterList>
);

const RepairFacets = () => (
  <Card sx={{ order: -1, mr: 2, mt: 8, width: 170, flexShrink: 0, alignSelf: 'start' }}>
    <CardContent>
      <Facet label="By status" source="status" values={STATUSES} />
      <Facet label="By priority" source="priority" values={PRIORITIES} />
    </CardContent>
  </Card>
);

const repairFilters = [
  <SearchInput key="q" source="q" alwaysOn />,
  <RecordInput key="building" source="building_id" reference="buildings" label="Building" />,
  <RecordInput key="by" source="contractor_id" reference="contractors" label="Contractor" />,
  <SelectInput key="trade" source="trade" choices={TRADES} />,
];

const RepairActions = () => (
  <>
    <BulkUpdateButton label="Mark as done" data={{ status: 'Done' }} />
    <BulkDeleteButton />
  </>
);

const RepairList = () => (
  <List filters={repairFilters} aside={<RepairFacets />} sort={{ field: 'id', order: 'DESC' }}>
    <DataTable bulkActionButtons={<RepairActions />}>
      <DataTable.Col source="name" label="Problem" />
      <DataTable.Col source="flat" label="Flat">
        <ReferenceField source="flat_id" reference="flats" />
      </DataTable.Col>
      <DataTable.Col source="priority" />
      <DataTable.Col source="status" field={ChipField} />
      <DataTable.Col source="contractor" label="Contractor">
        <ReferenceField source="contractor_id" reference="contractors" />
      </DataTable.Col>
      <DataTable.Col source="cost" field={MoneyField} align="right" />
    </DataTable>
  </List>
);

const RepairForm = () => (
  <SimpleForm defaultValues={{ priority: 'Normal', status: 'Open' }}>
    <TextInput source="name" label="Problem" validate={required()} />
    <RecordInput source="flat_id" reference="flats" label="Flat" validate={required()} />
    <SelectInput source="trade" choices={TRADES} validate={required()} />
    <RadioButtonGroupInput source="priority" choices={PRIORITIES} />
    <SelectInput source="status" choices={STATUSES} validate={required()} />
    <RecordInput source="contractor_id" reference="contractors" label="Contractor" />
    <NumberInput source="cost" />
  </SimpleForm>
);

const RepairEdit = () => (
  <Edit>
    <RepairForm />
  </Edit>
);

const RepairCreate = () => (
  <Create redirect="list">
    <RepairForm />
  </Create>
);

const contractorFilters = [
  <SearchInput key="q" source="q" alwaysOn />,
  <SelectInput key="trade" source="trade" choices={TRADES} alwaysOn />,
  <NullableBooleanInput key="insured" source="insured" />,
];

const ContractorList = () => (
  <List filters={contractorFilters} sort={ascending('name')}>
    <DataTable bulkActionButtons={<BulkDeleteButton mutationMode="pessimistic" />}>
      <DataTable.Col source="name" />
      <DataTable.Col source="trade" />
      <DataTable.Col source="phone" />
      <DataTable.Col source="rate" label="Hourly rate" field={MoneyField} align="right" />
      <DataTable.Col source="insured" field={BooleanField} />
    </DataTable>
  </List>
);

const ContractorForm = () => (
  <SimpleForm>
    <TextInput source="name" validate={required()} />
    <SelectInput source="trade" choices={TRADES} validate={required()} />
    <TextInput source="phone" />
    <NumberInput source="rate" label="Hourly rate" />
    <BooleanInput source="insured" />
  </SimpleForm>
);

const ContractorEdit = () => (
  <Edit mutationMode="pessimistic">
    <ContractorForm />
  </Edit>
);

const ContractorCreate = () => (
  <Create redirect="list">
    <ContractorForm />
  </Create>
);

export const repairs = { list: RepairList, edit: RepairEdit, create: RepairCreate };
export const contractors = { list: ContractorList, edit: ContractorEdit, create: ContractorCreate };
