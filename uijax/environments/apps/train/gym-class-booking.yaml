title: Sweatslot
menu:
  Timetable @calendar-days: list class
  My bookings @ticket: list booking
  Community @users:
    Instructors: list instructor
    Buddies: list buddy
    Visibility:
      Show me on leaderboards: switch
      Who sees my bookings: choice Nobody | Buddies | All members
  Credits @coins:
    Credits left: fixed number 1-40
    Credits expire: fixed date
    Refill:
      Pack: choice 5 classes | 10 classes | 20 classes
      Refill when empty: switch
      Buy pack now @shopping-cart: button
    Holiday freeze:
      Frozen: switch -- Credits do not expire while frozen
      Back on: date
  You @circle-user:
    Details:
      Name: person
      Mobile: phone
      Emergency contact: person
    Body and kit:
      Shoe size: number 35-48 EU
      Saddle height: slider 1-20
      Tell instructors about: many Knee injury | Back pain | Pregnancy | Asthma -- Shown on the class register
      Hands-on adjustments: switch
    Booking defaults:
      Home studio: choice Dockside | Market Street | Parkview | Northgate
      Take waitlist places automatically: switch
      Waitlist cutoff: number 1-24 hours -- You are not moved into a class later than this
      Add to my calendar: switch
    Reminders:
      Before class:
        Enabled: switch
        Lead time: number 15-180 min
      Instructor swaps: switch
      New timetable released: switch
      Send by: choice Push | Text | Email
    App:
      Theme: choice Light | Dark
      Week starts on: choice Monday | Saturday | Sunday
      Reset door code @key-round: button
      Close account: danger
records:
  class:
    looks: cards
    fields:
      Class name: fixed text Sunrise Spin ~ spin | Sunrise Yoga ~ early yoga | Hot Yoga ~ hot yoga | Reformer Pilates ~ Pilates | Boxing Basics ~ boxing | Kettlebell Circuit ~ kettlebell | Aqua Fit ~ aqua | Barre Burn ~ barre | Latin Dance ~ dance | Lunchtime HIIT ~ HIIT | Olympic Lifting ~ lifting | Stretch and Restore ~ stretching
      Day: fixed choice Monday | Tuesday | Wednesday | Thursday | Friday | Saturday | Sunday
      Led by: fixed link instructor
      Spaces: fixed number 1-28
      Level: fixed choice Beginner | Mixed | Advanced
      Room: fixed choice Studio 1 | Studio 2 | Loft | Annexe
      Saved: fixed switch
      Book every week: switch
    columns: [Day, Led by, Spaces, Level]
    actions:
      Reserve a place @calendar-check: sends
      Join waitlist @hourglass: sends
      Save / Unsave @bookmark: flips Saved
  booking:
    new: New booking
    fields:
      Reference: code BK-####
      Class: link class
      Date: date
      Status: fixed choice Booked | Checked in | Cancelled | No-show
      Extras:
        Position: choice Front row | Middle | Back row | By the fan
        Hire: many Towel | Mat | Shoes | Heart monitor
        Bringing: link buddy
        Shake afterwards: choice Vanilla | Berry | Peanut | Matcha
    columns: [Class, Date, Status]
    actions:
      Check in @check: sets Status = Checked in
      Reschedule @calendar-clock: asks Date
      Cancel @x: sets Status = Cancelled
      Appeal fee @scale: sends
  instructor:
    fields:
      Name: fixed person
      Speciality: fixed choice Cycling | Strength | Mind and body | Combat | Dance
      Score: fixed number 60-99 %
      Following: fixed switch
      My review: note Great playlists | Tough but fair | Clear cues | Runs over time
    columns: [Speciality, Score, Following]
    actions:
      Follow / Unfollow @heart: flips Following
      Request personal training @dumbbell: sends
  buddy:
    new: Add buddy
    fields:
      Buddy name: person
      Email: email
      Can use my credits: switch
      Classes together: fixed number 0-60
    columns: [Email, Classes together]
    actions:
      Send guest pass @ticket: sends
      Challenge @trophy: sends
      Remove @user-minus: removes
goals:
  do class.Reserve a place: ["Reserve a place in {class}.", "I ate 3 doughnuts today. Reserve me a spot at {class.short}.", "grab me a place in {class.Led by}'s class on the timetable"]
  do class.Join waitlist: ["Join the waitlist for '{class}'", "Put me in the queue for {class.short} in case someone drops out."]
  do class.Save: ["Save {class} for later.", "Not ready to commit to {class.short}, just bookmark it"]
  set class.Book every week = on: ["Book {class} every week.", "I want {class.short} to be a standing fixture", "I keep forgetting to sign up for {class.short}. Make it recur."]
  do class[all Level = Beginner].Save: ["Save all beginner classes.", "I haven't exercised since 2018. Bookmark everything aimed at novices."]
  do booking.Cancel: ["Cancel booking {booking}.", "I can't make it on {booking.Date} after all", "Stuck at work until 9. Give up my spot in {booking.Class}."]
  do booking.Check in: ["Check in for {booking}", "I've just arrived for {booking.Class}."]
  do booking.Reschedule: ["Reschedule {booking} to {Date}.", "Something's come up. Push my {booking.Class} booking to {Date}."]
  do booking.Appeal fee: ["Appeal the fee on {booking}", "It's unfair to charge me a penalty for {booking.Date}, the trains were down. Contest it."]
  set booking.Position = Back row: ["Move me to the back row for {booking}.", "I don't want anyone behind me watching in {booking.Class}"]
  tick booking.Hire = Towel: ["Add towel hire to {booking}", "I'll need something to dry off with on {booking.Date}."]
  set booking.Bringing: ["{Bringing} is coming along with me to {booking.Class}.", "Bring {Bringing} to booking {booking}"]
  set booking.Shake afterwards; tick booking.Hire = Mat: ["Add a mat and a {Shake afterwards} shake to {booking}.", "For {booking.Class} I'll have to borrow a mat, and I fancy a {Shake afterwards} drink when it's over"]
  do booking[all Status = No-show].Appeal fee: ["Appeal the fee on every no-show booking.", "I was in hospital for 12 days. Contest the charge for each class I didn't turn up to."]
  do instructor.Follow: ["Follow {instructor}.", "{instructor} was amazing today, I want to keep tabs on them"]
  do instructor.Request personal training: ["Request personal training with {instructor}", "I'd like {instructor} to coach me one to one.", "The wedding is in 10 weeks. Ask {instructor} for private sessions."]
  set instructor.My review: ["Review {instructor} with '{My review}'.", "My verdict on {instructor}: {My review}"]
  do buddy.Send guest pass: ["Send {buddy} a guest pass.", "{buddy} wants to try the place for free", "free visit for {buddy.Email} please"]
  set buddy.Can use my credits = off: ["{buddy} burned through 8 of my classes. Cut them off, though we're still friends.", "Stop {buddy} using my credits"]
  do buddy.Challenge: ["Challenge {buddy}.", "{buddy} thinks they're fitter than me. Throw down the gauntlet."]
  create buddy with Buddy name, Email: ["Add {Buddy name} as a buddy, {Email}.", "I've started training with {Buddy name}. Link us up, their address is {Email}."]
  set Frozen = on; set Back on: ["Freeze my credits until {Back on}.", "I'm off to Peru and return on {Back on}. Put everything on hold till then."]
  set Refill when empty = off: ["Turn off refill when empty", "Don't charge me for more classes by yourself when I run out."]
  set Pack = 20 classes: ["Set my refill pack to 20 classes.", "Future top-ups should be the biggest bundle"]
  set Shoe size: ["Change my shoe size to {Shoe size}", "The hire cleats didn't fit. I take a {Shoe size}."]
  set Saddle height: ["Set my saddle height to {Saddle height}.", "bike seat should be on notch {Saddle height}"]
  tick Tell instructors about = Pregnancy: ["I'm 14 weeks along, and whoever teaches me should know.", "Tell instructors about my pregnancy"]
  set Hands-on adjustments = off: ["Opt out of hands-on adjustments.", "I'd rather teachers didn't touch me"]
  set Home studio: ["Make {Home studio} my home studio", "New job, new commute. I'll mostly train at {Home studio}.", "{Home studio} is my local branch now"]
  set Waitlist cutoff: ["Set the waitlist cutoff to {Waitlist cutoff} hours.", "Don't bump me into a class with under {Waitlist cutoff} hours to go"]
  set Lead time: ["Remind me {Lead time} minutes before class.", "I keep turning up late. My heads-up should come {Lead time} min ahead."]
  set Instructor swaps = on: ["Notify me of instructor swaps", "I want to know when a stand-in is teaching."]
  set Show me on leaderboards = off: ["Take me off the leaderboards.", "Coming last on the big screen is humiliating"]
  do Reset door code: ["Reset my door code", "Someone watched me type my entry PIN. I need a new one."]
  ask Credits left: ["How many credits do I have left?", "How many more classes have I already paid for?"]
  ask class.Room: ["Which room is {class} in?", "I'm in the lobby. Where do I go for {class.short}?"]
  ask instructor[most Score].Name: ["Which instructor has the highest score?", "who's the best-rated coach"]
  count booking[all Status = No-show]: ["How many no-shows do I have?", "How many times did I book and never turn up?"]
  filter class.Day: ["Filter the timetable to {Day}.", "My only free day is {Day}. Show just what's on then."]
  open booking: ["Open booking {booking}", "Reception wants to see my {booking.Class} reservation. Bring it up."]
  impossible at booking: ["Add a creche place to {booking}.", "I'm driving in on {booking.Date}, so reserve parking with my class"]
  impossible at You: ["Link my fitness watch", "I'm tired of lugging my kit. Rent me a permanent locker."]
