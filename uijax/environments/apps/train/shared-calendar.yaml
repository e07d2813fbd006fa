title: Daymesh
menu:
  Agenda @calendar-days: list event
  Invitations @mail-open: list invitation
  Calendars @layers:
    My calendars: list calendar
    Extras:
      Public holidays: choice None | Ireland | Canada | Australia | India
      Contacts' birthdays: switch
      Moon phases: switch
    Sync now @refresh-cw: button
    Empty the bin: danger
  Booking page @link:
    Accept bookings: switch
    Slot length: choice 15 minutes | 30 minutes | 45 minutes | 1 hour
    Limits:
      Gap between meetings: slider 5-45 min
      Most bookings per day: number 2-10
      Minimum notice: number 2-48 hours -- Nobody can book you sooner than this
  Options @settings:
    View:
      Opens in: choice Day | Week | Month | Agenda
      Week starts on: choice Saturday | Sunday | Monday
      Show weekends: switch
      Show week numbers: switch
      Show declined events: switch
    Region:
      Time zone: choice London | Chicago | Sydney | Mumbai | Cape Town
      Second time zone: choice None | London | Chicago | Sydney | Mumbai -- Drawn beside the first in the day view
      Clock: choice 12-hour | 24-hour
    Availability:
      Working days: many Monday | Tuesday | Wednesday | Thursday | Friday | Saturday
      Out of office:
        Decline new invitations: switch
        Reply: note On leave until further notice | Travelling with patchy signal | Please ask my team instead
    New events:
      Add a video link: switch
      End meetings early: switch -- Trims five minutes so that you can get to the next one
    Reminders:
      Timed events:
        Alert: choice None | 5 minutes before | 15 minutes before | 1 hour before
      All-day events:
        Alert: choice None | That morning | The day before | A week before
      Morning agenda email: switch
records:
  event:
    new: New event
    fields:
      Title: text Team stand-up ~ stand-up | Budget review ~ budget review | Design review ~ design review | Dentist appointment ~ dentist visit | Lunch with the interns ~ intern lunch | Quarterly all-hands ~ all-hands | Parents' evening ~ parents' evening | Vendor demo ~ demo | Yoga class ~ yoga session | Board prep ~ board prep | Leaving drinks ~ leaving do | Fire drill ~ drill | Roadmap workshop ~ workshop
      Date: date
      Starts: choice 8am | 9am | 11am | 2pm | 4pm
      Calendar: link calendar
      Details:
        Duration: number 15-180 min
        Room: choice Atrium | Boardroom | Library | Studio
        Repeats: choice Never | Daily | Weekly | Monthly
      Visibility:
        Show as: choice Busy | Free | Tentative
        Private: switch
        Guests may: many Edit | Invite others | See guest list
    columns: [Date, Starts, Calendar]
    actions:
      Reschedule @calendar-clock: asks Date
      Duplicate @copy: copies
      Remind guests @bell: sends
      Delete @trash-2: removes
  invitation:
    looks: messages
    fields:
      Subject: fixed text Coffee catch-up ~ coffee | Security training ~ training | Summer picnic ~ picnic | Interview panel ~ interview | Contract signing ~ signing | Book club ~ book club | Customer kickoff ~ kickoff | Charity bake sale ~ bake sale | Incident post-mortem ~ post-mortem | Mentoring hour ~ mentoring | Office tour ~ tour | Awards dinner ~ dinner
      Organiser: fixed person
      When: fixed date
      Response: fixed choice Unanswered | Yes | No | Maybe
      Proposed date: fixed date
    columns: [Organiser, When, Response]
    actions:
      Accept @check: sets Response = Yes
      Decline @x: sets Response = No
      Tentative @circle-help: sets Response = Maybe
      Propose new date @calendar-plus: asks Proposed date
  calendar:
    new: Create calendar
    looks: cards
    fields:
      Name: text Work | Family | School runs | Marketing launches | On-call rota | Five-a-side | Travel | Team leave | Choir | Bills | Side project | Volunteering
      Colour: choice Tomato | Sage | Ocean | Plum | Sand
      Hidden: fixed switch
      Sharing:
        Others can: choice See nothing | See free or busy | See details | Make changes
        Delegate: person
    columns: [Colour, Hidden]
    actions:
      Hide / Show @eye-off: flips Hidden
      Export as ICS @download: sends
      Delete calendar @trash-2: removes
goals:
  set Week starts on: ["Start the week on {Week starts on}.", "my weeks should begin with {Week starts on}"]
  set Show weekends = off: ["Hide weekends.", "Saturdays and Sundays just waste space in the grid."]
  set Clock = 24-hour: ["Use the 24-hour clock.", "I'd rather see 14:00 than 2pm"]
  set Time zone: ["I've relocated to {Time zone}. Fix my main time zone."]
  untick Working days: ["I don't work on {Working days}s any more.", "Remove {Working days} from my working days."]
  set All-day events > Alert = The day before: ["Remind me of all-day events one day ahead."]
  set Add a video link = on: ["Put a video call link on every new event."]
  set Most bookings per day: ["Don't let people book me more than {Most bookings per day} times a day."]
  set Accept bookings = off: ["Turn off my booking page.", "stop taking bookings"]
  set Public holidays = Canada: ["Show Canadian holidays."]
  do Sync now: ["Sync my calendars."]
  set event.Starts: ["Have the {event.short} start at {Starts}.", "Change the start time of '{event}' to {Starts}."]
  set event.Room: ["Hold the {event.short} in the {Room}."]
  set event.Repeats = Weekly: ["Make \"{event}\" repeat weekly.", "The {event.short} should come round once a week"]
  set event.Private = on: ["Mark the {event.short} as private."]
  set event.Calendar: ["Move '{event}' to the {Calendar} calendar."]
  set calendar.Colour: ["Change the {calendar} calendar's colour to {Colour}."]
  set calendar.Others can = See free or busy: ["People should see only whether I'm busy on the {calendar} calendar, with no details."]
  do event.Reschedule: ["Reschedule the {event.short} to {Date}.", "'{event}' is now happening on {Date}"]
  do event.Delete: ["Delete the event \"{event}\".", "The {event.short} is off, take it out of my diary."]
  do event.Remind guests: ["Send everyone a reminder about the {event.short}."]
  do invitation.Accept: ["Accept {invitation.Organiser}'s invitation.", "say yes to the {invitation.short} invite"]
  do invitation.Decline: ["Decline '{invitation}'.", "I can't make the thing {invitation.Organiser} invited me to."]
  do invitation.Tentative: ["Not sure about the {invitation.short} invitation yet, put me down as a maybe."]
  do invitation.Propose new date: ["Suggest {Proposed date} instead for the {invitation.short} invitation."]
  do calendar.Hide: ["Hide the {calendar} calendar.", "Get the {calendar} calendar out of my view without deleting it"]
  create event with Title, Date, Starts: ["Schedule '{Title}' on {Date} at {Starts}.", "new event {Title}, {Date}, {Starts}"]
  create calendar with Name, Colour: ["Create a calendar named {Name} in {Colour}."]
  set Decline new invitations = on; set Reply: ["I'm away. Auto-decline new invitations with the reply \"{Reply}\"."]
  set event.Duration; set event.Show as = Free: ["Make the {event.short} last {Duration} minutes and show me as free during it."]
  do invitation[all Response = Unanswered].Accept: ["Accept every invitation I haven't answered."]
  do event[least Date].Duplicate: ["Duplicate the earliest event on my agenda."]
  ask event.Room: ["Which room is the {event.short} in?"]
  ask invitation.Organiser: ["Who invited me to '{invitation}'?"]
  ask Minimum notice: ["How many hours ahead must people book me?"]
  count invitation[all Response = No]: ["How many invitations have I declined?"]
  filter event.Calendar: ["Filter the agenda to the {Calendar} calendar."]
  open event: ["Show the details of the {event.short}."]
  impossible at event: ["Order catering for the {event.short}."]
  impossible at View: ["Show the weather forecast on each day."]
