// The pages of buildings and flats.
import {
  BooleanField,
  BooleanInput,
  DataTable,
  Edit,
  List,
  minValue,
  NullableBooleanInput,
  NumberInput,
  ReferenceField,
  ReferenceManyField,
  required,
  SearchInput,
  SelectInput,
  Show,
  SimpleForm,
  TabbedShowLayout,
  TextField,
  TextInput,
} from 'react-admin';
import { ascending, choices, MoneyField, RecordInput, SaveToolbar } from './fields.jsx';

const BuildingList = () => (
  <List sort={ascending('name')}>
    <DataTable bulkActionButtons={false}>
      <DataTable.Col source="name" />
      <DataTable.Col source="street" />
      <DataTable.Col source="town" />
      <DataTable.Col source="caretaker" />
    </DataTable>
  </List>
);

const FlatTable = () => (
  <DataTable bulkActionButtons={false}>
    <DataTable.Col source="name" label="Flat" />
    <DataTable.Col source="building_id">
      <ReferenceField source="building_id" reference="buildings" />
    </DataTable.Col>
    <DataTable.NumberCol source="bedrooms" />
    <DataTable.Col source="rent" label="Monthly rent" field={MoneyField} align="right" />
    <DataTable.Col source="furnished" field={BooleanField} />
    <DataTable.Col source="status" />
  </DataTable>
);

const BuildingShow = () => (
  <Show>
    <TabbedShowLayout>
      <TabbedShowLayout.Tab label="Summary">
        <TextField source="name" />
        <TextField source="street" />
        <TextField source="town" />
        <TextField source="caretaker" />
      </TabbedShowLayout.Tab>
      <TabbedShowLayout.Tab label="Flats in the building" path="flats">
        <ReferenceManyField
          reference="flats"
          target="building_id"
          sort={ascending('name')}
          label={false}
        >
          <FlatTable />
        </ReferenceManyField>
      </TabbedShowLayout.Tab>
    </TabbedShowLayout>
  </Show>
);

const flatFilters = [
  <SearchInput key="q" source="q" alwaysOn />,
  <RecordInput key="building" source="building_id" reference="buildings" label="Building" />,
  <NumberInput key="bedrooms" source="bedrooms" />,
  <SelectInput key="status" source="status" choices={choices('Let', 'Vacant')} />,
  <NullableBooleanInput key="furnished" source="furnished" />,
];

const FlatList = () => (
  <List filters={flatFilters} sort={ascending('name')}>
    <FlatTable />
  </List>
);

const FlatEdit = () => (
  <Edit>
    <SimpleForm toolbar={<SaveToolbar />}>
      <TextInput source="name" label="Flat" readOnly />
      <NumberInput source="bedrooms" validate={[required(), minValue(0)]} />
      <NumberInput source="rent" label="Monthly rent" validate={[required(), minValue(0)]} />
      <BooleanInput source="furnished" />
    </SimpleForm>
  </Edit>
);

export const buildings = { list: BuildingList, show: BuildingShow };
export const flats = { list: FlatList, edit: FlatEdit };
