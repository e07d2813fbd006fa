title: Axlepoint
menu:
  Live map @map:
    Base map: choice Streets | Satellite | Terrain
    Map layers: many Traffic | Weather | Geofences | Fuel stations
    Cluster nearby vehicles: switch
    Refresh positions @refresh-cw: button
  Fleet @truck:
    Vehicles: list vehicle
    Drivers: list driver
    Geofences: list geofence
  Safety @shield-alert:
    Events: list event
    Rules:
      Speeding:
        Enabled: switch
        Tolerance: slider 2-20 mph -- How far over the limit before an event is raised
        In-cab buzzer: switch
      Idling:
        Enabled: switch
        Allowed for: number 2-30 min
      Harsh braking sensitivity: choice Low | Medium | High
    Dash cams:
      Record audio: switch
      Driver-facing camera: choice Always | On events only | Never
      Keep footage for: number 7-90 days
  Reports @chart-bar:
    Last week:
      Distance driven: fixed number 4000-38000 miles
      Fuel spend: fixed money 1800-14000 £
    Mileage report goes to: email
    Download tachograph files @download: button
  Administration @settings:
    Trackers:
      Ping interval: choice 10 seconds | 30 seconds | 2 minutes | 5 minutes -- Shorter intervals use more mobile data
      Private trips: switch -- Hides a vehicle's location outside working hours
      Update firmware: button
    Maintenance:
      Service every: number 6000-25000 miles
      Require walkaround check: switch -- Drivers inspect the vehicle before the first trip
      Workshop phone: phone
    Fuel economy unit: choice Miles per gallon | Litres per 100 km
    Erase trip history: danger
records:
  vehicle:
    new: Add vehicle
    fields:
      Call sign: text Van 03 | Van 08 | Van 12 | Van 21 | Luton 2 | Luton 5 | Tipper 1 | Tipper 4 | Reefer 6 | Reefer 9 | Artic 14 | Artic 17 | Pool car 7
      Plate: fixed code FX##-###
      Driver: link driver
      Depot: choice Bristol | Derby | Glasgow | Swindon
      Odometer: fixed number 4000-240000 miles
      State: fixed choice On the road | In workshop | Retired
      Immobilised: fixed switch
      Compliance:
        MOT due: date
        Speed limiter: number 50-75 mph
        Equipment: many Tail lift | Tow bar | Beacon | Roof rack
    columns: [Plate, Driver, Depot, Odometer, State]
    actions:
      Assign driver @user-plus: asks Driver
      Send to workshop @wrench: sets State = In workshop
      Immobilise / Release @lock: flips Immobilised
      Share live location @share-2: sends
      Retire @archive: sets State = Retired
      Delete @trash-2: removes
  driver:
    new: Add driver
    looks: cards
    fields:
      Name: person
      Mobile: phone
      Safety score: fixed number 38-100
      Shift: choice Early | Late | Night
      Licence:
        Categories: many B | C1 | C | CE | D1
        Penalty points: number 0-11
        Expires: date
    columns: [Mobile, Safety score, Shift]
    actions:
      Assign coaching @graduation-cap: sends
      Resend app invite @send: sends
      Remove @user-minus: removes
  geofence:
    new: New geofence
    fields:
      Name: text North yard | South yard | Container port | Clean air zone | Airport cargo | Quarry gate | Retail park | Cold store | Ferry terminal | Tyre centre | Low bridge | Recycling plant
      Radius: number 50-2000 m
      Alert on: choice Entry | Exit | Entry and exit
      Active: fixed switch
    columns: [Radius, Alert on, Active]
    actions:
      Activate / Deactivate @power: flips Active
      Duplicate @copy: copies
      Delete @trash-2: removes
  event:
    looks: board
    fields:
      Reference: fixed code EV-####
      Review: fixed choice New | Confirmed | Dismissed
      Type: fixed choice Speeding | Idling | Harsh braking | Phone use
      Vehicle: fixed link vehicle
      Occurred: fixed date
      Comment: note Swerved to avoid a cyclist | Second time this month | Sensor may be faulty
    columns: [Review, Type, Vehicle, Occurred]
    actions:
      Confirm @check: sets Review = Confirmed
      Dismiss @x: sets Review = Dismissed
      Request footage @video: sends
goals:
  set Base map = Satellite: ["Switch the map to satellite view.", "I'd rather see aerial imagery on the map"]
  tick Map layers: ["Add the {Map layers} layer to the map."]
  set Tolerance: ["Only raise a speeding event at {Tolerance} mph over the limit."]
  set Idling > Enabled = on: ["Enable the idling rule.", "Engines left running are costing us a fortune. Start flagging it."]
  set In-cab buzzer = off: ["The drivers hate being beeped at when they speed. Silence it."]
  set Record audio = off: ["Disable dash cam audio.", "we agreed with the union that the cameras won't record sound"]
  set Mileage report goes to: ["Send the mileage report to {Mileage report goes to} in future."]
  do Download tachograph files: ["Download the tacho files"]
  set Ping interval: ["Have trackers report their position every {Ping interval}.", "Set the ping interval to {Ping interval}."]
  set Private trips = on: ["Don't show where vehicles go outside working hours."]
  do Update firmware: ["Update the tracker firmware."]
  set vehicle.Depot: ["Move {vehicle} to the {Depot} depot.", "{vehicle.Plate} is based in {Depot} now"]
  set vehicle.Speed limiter: ["Limit {vehicle} to {Speed limiter} mph."]
  tick vehicle.Equipment: ["Record that {vehicle} has had a {Equipment} fitted."]
  set driver.Shift: ["Put {driver} on the {Shift} shift."]
  set driver.Expires: ["{driver} renewed their licence, it now runs to {Expires}", "Set {driver}'s licence expiry to {Expires}."]
  set geofence.Radius: ["Set the radius of the '{geofence}' geofence to {Radius} m."]
  set event.Comment: ["Comment \"{Comment}\" on event {event}."]
  do vehicle.Assign driver: ["Assign {Driver} to {vehicle}.", "{Driver} is taking over the vehicle with plate {vehicle.Plate}"]
  do vehicle.Immobilise: ["{vehicle} has been stolen! Stop it from starting.", "Immobilise {vehicle.Plate}."]
  do vehicle.Send to workshop: ["The vehicle {vehicle.Driver} drives has a slipping clutch and needs to go to the workshop."]
  do vehicle.Retire: ["Retire {vehicle}."]
  do driver.Remove: ["Remove driver {driver}.", "{driver} doesn't work here any more"]
  do geofence.Deactivate: ["Switch off the {geofence} geofence for now."]
  do event.Dismiss: ["Dismiss event {event}.", "{event} was a false alarm"]
  do event.Request footage: ["Get me the video for {event}."]
  create geofence with Name, Radius: ["Create a geofence called '{Name}' with a radius of {Radius} metres."]
  create driver with Name, Mobile, Shift: ["New driver: {Name}, {Mobile}, {Shift} shift"]
  set Driver-facing camera = On events only; set Keep footage for: ["Run the driver-facing camera only on events, and keep footage {Keep footage for} days."]
  do event.Confirm; do event.Request footage: ["Confirm {event} and request its footage."]
  do driver[least Safety score].Assign coaching: ["Assign coaching to the driver with the worst safety score."]
  do event[all Type = Idling].Dismiss: ["Dismiss all idling events."]
  ask Fuel spend: ["What did we spend on fuel last week?"]
  ask vehicle.MOT due: ["When is {vehicle}'s MOT due?"]
  ask vehicle[most Odometer].Call sign: ["What's the call sign of our highest-mileage vehicle?"]
  count vehicle[all Depot]: ["How many vehicles belong to the {Depot} depot?"]
  open driver: ["Open {driver}'s driver profile."]
  filter event.Type: ["Show only {Type} events"]
  impossible at vehicle: ["Order a fuel card for {vehicle}."]
  impossible at Rules: ["Turn on seat belt alerts.", "Flag drivers for tailgating"]
