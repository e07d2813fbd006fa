title: Porchlight
menu:
  Feed @newspaper: list post
  Friends @users: list friend
  Groups @users-round: list group
  Me @circle-user:
    Profile:
      Display name: person
      Bio: note Coffee first, questions later | Amateur baker and full-time dog person | Always planning the next hike
      Current city: text Leeds | Austin | Wellington | Galway | Halifax
      Relationship: choice Single | Engaged | Married | Prefer not to say
    Albums: list album
    Stats:
      Followers: fixed number 40-4200
      Profile views this week: fixed number 3-380
  Settings and privacy @settings:
    Audience @eye:
      Default for new posts: choice Public | Friends | Close friends | Only me
      Friend requests from: choice Everyone | Friends of friends | Nobody
      Review tags first: switch -- Posts you are tagged in wait for your approval
      Appear in search engines: switch
      Limit all past posts: danger
    Chat @message-circle:
      Active status: switch -- Shows a green dot when you are online
      Read receipts: switch
    Notifications @bell:
      Push:
        Comments: switch
        Birthdays: switch
        Live videos: switch
      Email:
        Comments: switch
        Memories: switch
    Content:
      Feed order: choice Top posts | Newest first
      Autoplay videos: choice Always | On Wi-Fi only | Never
      Show less about: many Politics | Sport | Celebrities | Dieting | Gambling
      Daily time reminder: slider 10-180 min -- Suggests a break once you have scrolled this long
    Your information:
      Personalised ads: switch
      Clear search history: button
      Request an archive @download: button
      Deactivate account: danger
records:
  post:
    looks: messages
    fields:
      Headline: fixed text We finally got the keys ~ getting the keys | Lost cat near the station ~ the lost cat | First marathon done ~ the marathon | Free sofa, must collect ~ the free sofa | Anyone know a plumber? ~ a plumber | Sourdough attempt number six ~ sourdough | Sunset from the pier ~ the sunset | Quiz night is back ~ quiz night | Meet our new puppy ~ the puppy | Roadworks again ~ roadworks | Spare gig ticket ~ the spare ticket | Grandma turns ninety ~ grandma's birthday
      Author: fixed person
      Likes: fixed number 0-900
      Posted in: fixed link group
      Liked: fixed switch
      Saved: fixed switch
      Your comment: note Thanks for sharing | Sent you a message | Tell me more
      Report reason: fixed choice None | Spam | Harassment | False information
    columns: [Author, Likes, Saved]
    actions:
      Like / Unlike @heart: flips Liked
      Save / Unsave @bookmark: flips Saved
      Repost @repeat-2: sends
      Report @flag: asks Report reason
      Hide from feed @eye-off: removes
  friend:
    looks: cards
    fields:
      Name: fixed person
      Circle: choice Close friends | Family | Work | Acquaintances
      Mutual friends: fixed number 0-140
      Birthday: fixed date
      Nickname: text Bear | Captain | Sunny | Professor
      Muted: fixed switch
      Blocked: fixed switch
    columns: [Circle, Mutual friends]
    actions:
      Wave @hand: sends
      Mute / Unmute @volume-x: flips Muted
      Block / Unblock @ban: flips Blocked
      Unfriend @user-minus: removes
  group:
    new: Start a group
    fields:
      Name: text Northside Neighbours | Northside Runners | Houseplant Rescue | Board Game Sundays | Class of 2009 | Buy Nothing East | Wild Swimmers | Vinyl Swap | New Parents Chat | Weeknight Cooking | Film Photography | Van Life Tips
      Privacy: choice Open | Closed | Secret
      Members: fixed number 5-9000
      Notify me about: choice All posts | Highlights | Nothing
      Pinned: fixed switch
    columns: [Privacy, Members, Pinned]
    actions:
      Pin / Unpin @pin: flips Pinned
      Leave group @log-out: removes
  album:
    new: Create album
    looks: cards
    fields:
      Title: text Summer in Crete | Graduation | Kitchen makeover | Wedding day | Summer camp | Road trip | Old family photos | Halloween | Ski week | Street art | Garden progress | Office party
      Audience: choice Public | Friends | Close friends | Only me
      Photos: fixed number 3-260
      Allow comments: switch
    columns: [Audience, Photos]
    actions:
      Download @download: sends
      Delete album @trash-2: removes
goals:
  set Bio: ["Change my bio to \"{Bio}\"."]
  set Current city: ["I've just moved to {Current city}, update my profile", "Set my city to {Current city}."]
  set Friend requests from = Friends of friends: ["Only people I share a friend with should be able to add me."]
  set Review tags first = on: ["Turn on tag review.", "I want to OK any post I'm tagged in before it shows up."]
  set Appear in search engines = off: ["Hide my profile from search engines."]
  set Active status = off: ["don't let people see when i'm online", "Disable active status."]
  set Email > Comments = off: ["Turn off comment emails.", "I don't need an email every time somebody comments"]
  tick Show less about: ["Show me less about {Show less about}.", "So tired of {Show less about} posts. Add that to the topics I see less of."]
  set Feed order = Newest first: ["Make chronological order my feed preference."]
  do Clear search history: ["Clear my search history."]
  do Request an archive: ["I'd like a copy of all my data."]
  set friend.Circle: ["Move {friend} to my {Circle} circle.", "file {friend} under {Circle}"]
  set friend.Nickname: ["Give {friend} the nickname '{Nickname}'."]
  set group.Notify me about = Nothing: ["Turn off all notifications from {group}.", "The {group} group never stops. I want to stay in but hear nothing from it."]
  set album.Audience = Only me: ["Make the {album} album visible only to me.", "Nobody else should see my '{album}' photos"]
  set album.Title: ["Rename the album \"{album}\" to \"{Title}\"."]
  set album.Allow comments = off: ["Disable comments on my {album} album."]
  set post.Your comment: ["Comment '{Your comment}' on {post.Author}'s post."]
  do post.Like: ["Like {post.Author}'s post.", "give the post about {post.short} a heart"]
  do post.Save: ["Save the post '{post}'.", "Bookmark the one about {post.short} so I can find it later."]
  do post.Report = Spam: ["Report {post.Author}'s post as spam."]
  do post.Hide from feed: ["I don't want to see the post about {post.short} any more."]
  do friend.Mute: ["Mute {friend}.", "I need a break from {friend}'s updates, without blocking or unfriending them."]
  do friend.Unblock: ["Unblock {friend}."]
  do friend.Unfriend: ["Remove {friend} from my friends.", "unfriend {friend}"]
  do group.Leave group: ["Leave the {group} group.", "Get me out of {group}"]
  create album with Title, Audience: ["Create an album '{Title}' with the audience set to {Audience}."]
  create group with Name: ["Start a group called {Name}.", "Could you set up a new group for us? Name it \"{Name}\"."]
  do post.Like; do post.Repost: ["Like and repost the post about {post.short}."]
  set Autoplay videos = Never; set Live videos = off: ["Never autoplay videos, and stop the push alerts about live ones."]
  set album[all Audience = Public].Audience = Friends: ["Change all my public albums to Friends."]
  do group[most Members].Pin: ["Pin my biggest group."]
  ask friend.Birthday: ["When is {friend}'s birthday?"]
  ask Followers: ["How many people follow me?"]
  ask post[most Likes].Author: ["Who wrote the most-liked post in my feed?"]
  count friend[all Circle = Family]: ["How many people are in my Family circle?"]
  filter post.Saved = on: ["Show just my saved posts."]
  open album: ["Open my {album} album."]
  impossible at friend: ["Send {friend} twenty dollars."]
  impossible at Profile: ["Add a theme song to my profile."]
