// A letting agency's back office. `npm run build` bundles it, and `server.py` serves it.
import ApartmentIcon from '@mui/icons-material/Apartment';
import BuildIcon from '@mui/icons-material/Build';
import EngineeringIcon from '@mui/icons-material/Engineering';
import MeetingRoomIcon from '@mui/icons-material/MeetingRoom';
import PeopleIcon from '@mui/icons-material/People';
import ReceiptIcon from '@mui/icons-material/Receipt';
import simpleRestProvider from 'ra-data-simple-rest';
import { Admin, fetchUtils, Layout, Resource, useTakeUndoableMutation } from 'react-admin';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import { invoices, tenants } from './lettings.jsx';
import { contractors, repairs } from './maintenance.jsx';
import { buildings, flats } from './properties.jsx';

const requests = new Set();

/** Sends a request, and keeps it among `requests` until it is answered. */
async function send(url, options) {
  const request = fetchUtils.fetchJson(url, options);
  requests.add(request);
  try {
    return await request;
  } finally {
    requests.delete(request);
  }
}

/** Takes the oldest change that waits to be sent. Each rendering gives a new such function. */
let takeChange = () => undefined;

function AgencyLayout({ children }) {
  takeChange = useTakeUndoableMutation();
  return <Layout>{children}</Layout>;
}

/**
 * React-admin sends a change only when its toast, which offers to undo it, has gone. A person would
 * leave the page open until then, so the judge calls this first.
 */
window.sendWaitingChanges = async () => {
  for (let change = flushSync(takeChange); change; change = flushSync(takeChange)) {
    change({ isUndo: false });
  }
  await fetch('/.blank'); // By its answer they have been sent, whichever clock runs the timers.
  await Promise.allSettled(requests);
};

createRoot(document.getElementById('root')).render(
  <Admin dataProvider={simpleRestProvider('/api', send)} layout={AgencyLayout} disableTelemetry>
    <Resource name="buildings" icon={ApartmentIcon} {...buildings} />
    <Resource name="flats" icon={MeetingRoomIcon} {...flats} />
    <Resource name="tenants" icon={PeopleIcon} {...tenants} />
    <Resource name="invoices" icon={ReceiptIcon} {...invoices} />
    <Resource name="repairs" icon={BuildIcon} {...repairs} />
    <Resource name="contractors" icon={EngineeringIcon} {...contractors} />
  </Admin>,
);
