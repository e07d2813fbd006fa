title: Touchline Office
menu:
  Matchday @calendar-days:
    Fixtures: list fixture
    Referees: list referee
    Publish this week's results @megaphone: button
  Clubs @shield:
    Teams: list team
    Players: list player
    Registration:
      Window open: switch -- Clubs can sign and transfer players
      Squad limit: number 16-35
      Entry fee: money 80-600 £
      Photo required: switch
  Grounds @map-pin: list ground
  Competition @trophy:
    League:
      Points for a win: number 2-5
      Tie-breaker: choice Goal difference | Head to head | Goals scored
      Half length: slider 20-45 min
      Substitutes: number 3-9
      Recalculate table: button
    Cup:
      Level at full time: choice Extra time | Penalties | Replay
      Half length: slider 20-45 min
      Seeded draw: switch
      Make the draw @shuffle: button
    Discipline:
      Yellows before a ban: number 3-10
      Red card fine: money 10-90 £
      Sin bins: switch -- Ten minutes off the pitch for dissent
    Season:
      Match days: many Wednesday | Friday | Saturday | Sunday
      Goals so far: fixed number 60-1400
      Close the season: danger
  Public site @globe:
    Show top scorers: switch
    Hide names of minors: switch
    Banner: text Finals day is coming | New teams wanted | Respect the referee
    League secretary: person
records:
  fixture:
    new: Add fixture
    fields:
      Match: text Rovers v Albion | Albion v Wanderers | Harriers v Dynamo | Celtic v Rovers | Athletic v Swifts | Dynamo v Corinthians | Swifts v Rangers | Wanderers v Town | Town v Harriers | Rangers v Celtic | Corinthians v United | United v Athletic
      Date: date
      Ground: link ground
      Status: fixed choice Scheduled | Played | Postponed | Abandoned
      Referee: link referee
      Kick-off: choice 10am | Noon | 2pm | 7pm
      Result:
        Home goals: number 0-7
        Away goals: number 0-7
        Attendance: number 10-600
    columns: [Date, Ground, Status]
    actions:
      Confirm result @check: sets Status = Played
      Postpone @clock: sets Status = Postponed
      Abandon @octagon-x: sets Status = Abandoned
      Appoint referee @user-check: asks Referee
      Print team sheets @printer: sends
  team:
    new: Enter a team
    looks: cards
    fields:
      Name: text Millbrook Rovers | Eastgate Albion | Fenside Wanderers | Quarry Harriers | Dockyard Dynamo | Parkhill Celtic | Millbrook Athletic | Canal Swifts | Heath Rangers | Oldbury Town | College Corinthians | Railway United
      Division: choice Premier | Championship | Veterans
      Points: fixed number 0-66
      Manager: person
      Home kit: choice Red | Blue | Green | White | Amber
      Away kit: choice Red | Blue | Green | White | Amber
      Fee paid: switch
    columns: [Division, Points, Fee paid]
    actions:
      Send fee reminder @mail: sends
      Withdraw @log-out: removes
  player:
    new: Register player
    fields:
      Name: person
      Team: link team
      Goals: fixed number 0-34
      Shirt number: number 1-40
      Position: choice Goalkeeper | Defender | Midfielder | Forward
      Captain: switch
      Suspended: fixed switch
    columns: [Team, Goals, Suspended]
    actions:
      Transfer @arrow-right-left: asks Team
      Suspend / Lift suspension @ban: flips Suspended
      Deregister @user-minus: removes
  referee:
    new: Add referee
    fields:
      Name: person
      Grade: choice Trainee | County | Regional
      Mobile: phone
      Match fee: money 20-70 £
    columns: [Grade, Mobile]
    actions:
      Ask for availability @calendar-check: sends
      Remove @trash-2: removes
  ground:
    fields:
      Name: text Abbey Fields | Abbey Road Rec | The Paddock | Gasworks Lane | Jubilee Park | Marsh Meadow | Kings Oval | Station Ground | Priory Common | Beacon Hill | Weir Side | Tanners Green
      Surface: choice Grass | 3G | Hybrid
      Facilities: many Floodlights | Showers | Parking | Tea hut
      Closed: fixed switch
    columns: [Surface, Closed]
    actions:
      Close pitch / Reopen pitch @construction: flips Closed
      Request pitch inspection @search: sends
goals:
  set Window open = off: ["Close the transfer window.", "deadline's passed, no more signings"]
  set Squad limit: ["Cap squads at {Squad limit} players."]
  set Tie-breaker = Head to head: ["Separate teams on equal points by their results against each other.", "Use head to head as the tie-breaker."]
  set Cup > Half length: ["Cup ties should be {Half length} minutes each way."]
  set Level at full time = Penalties: ["Drawn cup games go straight to a shoot-out."]
  set Yellows before a ban: ["Ban players after {Yellows before a ban} bookings."]
  set Sin bins = on: ["Enable sin bins.", "The committee voted for ten minutes off the pitch for dissent."]
  do Make the draw: ["Make the cup draw."]
  do Recalculate table: ["The standings look wrong, work them out again"]
  set Hide names of minors = on: ["Keep under-18s' names off the website."]
  tick Match days: ["Add {Match days} as a match day."]
  set fixture.Ground: ["Move {fixture} to {Ground}.", "The {fixture} game will be played at {Ground} instead."]
  set fixture.Kick-off: ["Change the kick-off for {fixture} to {Kick-off}."]
  set team.Away kit: ["{team} will wear {Away kit} away from home."]
  set team.Fee paid = on: ["Mark {team}'s fee as paid.", "got the entry money from {team}"]
  set player.Shirt number: ["Give {player} the number {Shirt number} shirt."]
  set referee.Grade: ["Change referee {referee}'s grade to {Grade}."]
  tick ground.Facilities = Floodlights: ["{ground} has had floodlights put in, add that."]
  do fixture.Postpone: ["Postpone {fixture}.", "Put off the match at {fixture.Ground} until a later date."]
  do fixture.Appoint referee: ["Appoint {Referee} to referee {fixture}.", "{Referee} has the whistle for '{fixture}'"]
  do fixture.Abandon: ["{fixture} was stopped at half-time for fog and never finished. Record that."]
  do player.Transfer: ["Transfer {player} to {Team}.", "{player} has signed for {Team}"]
  do player.Lift suspension: ["{player} won the appeal and can play again.", "Lift {player}'s suspension."]
  do team.Withdraw: ["{team} have folded. Take them out of the league."]
  do ground.Close pitch: ["Close the pitch at {ground}.", "{ground} is waterlogged, shut it"]
  do referee.Ask for availability: ["Ask {referee} when they're free to referee."]
  create player with Name, Team, Position: ["Register {Name} as a {Position} for {Team}."]
  create team with Name, Division: ["Enter {Name} in the {Division} division."]
  set fixture.Home goals; set fixture.Away goals: ["Enter the score for {fixture}: home {Home goals}, away {Away goals}.", "Put in {Home goals}-{Away goals} as the score of {fixture}"]
  set Entry fee; set Red card fine: ["Charge £{Entry fee} to enter and £{Red card fine} for a sending-off."]
  do team[all Fee paid = off].Send fee reminder: ["Remind every team that hasn't paid its fee."]
  set player[most Goals].Captain = on: ["Make the league's top scorer a captain."]
  ask team[most Points].Name: ["Which team has the most points?"]
  ask fixture.Referee: ["Who is refereeing {fixture}?"]
  ask Substitutes: ["How many subs are allowed in league games?"]
  count fixture[all Status = Postponed]: ["How many matches are postponed?"]
  filter player.Team: ["Show only players from {Team}."]
  sort team.Points = descending: ["Rank the teams by points, most first."]
  impossible at fixture: ["Put tickets on sale for {fixture}."]
  impossible at Public site: ["Start a fantasy league for the fans."]
