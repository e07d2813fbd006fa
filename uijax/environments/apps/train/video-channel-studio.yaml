title: Reelhouse Studio
menu:
  Content @clapperboard:
    Videos: list video
    Playlists: list playlist
  Community @messages-square:
    Comments: list comment
    Moderation:
      New comments: choice Allow all | Hold suspicious | Hold all | Turn off
      Block links: switch -- Comments containing a web address are held back
      Blocked words: text giveaway, free coins | spoiler, leaked | crypto, forex
      Lead moderator: person
  Go live @radio:
    Stream:
      Latency: choice Normal | Low | Ultra low
      Allow rewind: switch
      Reset stream key @key: danger
    Live chat:
      Who can chat: choice Anyone | Subscribers | Members
      Slow mode: switch -- Limits how often each viewer can post
      Block links: switch
  Analytics @chart-line:
    Subscribers: fixed number 800-240000
    Watch time: fixed number 200-90000 hours
    Top traffic source: fixed choice Search | Suggested | External sites | Playlists
    Export report @download: button
  Earn @circle-dollar-sign:
    Ads:
      Formats: many Pre-roll | Mid-roll | Post-roll | Banner
      Blocked advertisers: many Alcohol | Dating | Gambling | Politics
    Memberships:
      Enabled: switch
      Monthly price: money 1-25 $
    Tips:
      Enabled: switch
    Payout threshold: money 50-500 $ -- Earnings are held until they reach this amount
  Channel @tv:
    Profile:
      Channel name: text Shed Projects | The Weekend Maker | Sawdust and Solder
      Business email: email
      Trailer: link video -- Plays for visitors who have not subscribed
      Show subscriber count: switch
    Upload defaults:
      Visibility: choice Public | Unlisted | Private
      Licence: choice Standard | Creative Commons
      Automatic captions: switch
    Advanced:
      Watermark: choice None | Whole video | End only
      Hide channel: danger
records:
  video:
    looks: cards
    fields:
      Title: text I built a canoe in a week ~ canoe | Workshop tour 2027 ~ workshop tour | Sharpening chisels the easy way ~ chisel | Restoring a rusty lathe ~ lathe | Five jigs you need ~ jigs | Epoxy river table fail ~ epoxy | Your questions answered ~ questions | Dovetails by hand ~ dovetail | Cheap vs costly drills ~ drills | Treehouse from pallets ~ treehouse | Soldering for beginners ~ soldering | Making a chess board ~ chess | Dust extraction on a budget ~ dust extraction
      Visibility: choice Public | Unlisted | Private | Members only
      Views: fixed number 40-900000
      Uploaded: fixed date
      Details:
        Description: note Plans are at example.com | Filmed over three weekends | Thanks to all our members
        Playlist: link playlist
        Category: choice How-to | Education | Entertainment | Science
      Audience:
        Made for kids: switch
        Age restricted: switch
      Distribution:
        Allow embedding: switch
        Paid promotion: switch
        Show ads: switch
    columns: [Visibility, Views, Uploaded]
    actions:
      Publish @globe: sets Visibility = Public
      Add to playlist @list-plus: asks Playlist
      Download @download: sends
      Generate subtitles @captions: sends
      Delete forever @trash-2: removes
  playlist:
    new: New playlist
    fields:
      Name: text Big builds | Quick builds | Tool reviews | Beginner basics | Restorations | Live replays | Outtakes | Garden projects | Electronics | Gift ideas | Best of the year | Collaborations
      Privacy: choice Public | Unlisted | Private
      Order: choice Manual | Newest first | Oldest first | Most popular
      On home page: fixed switch
    columns: [Privacy, On home page]
    actions:
      Feature / Unfeature @star: flips On home page
      Delete @trash-2: removes
  comment:
    looks: messages
    fields:
      Comment: fixed text What glue did you use? ~ glue | The music is too loud ~ the music | Where can I get the plans? ~ plans | Please wear goggles ~ goggles | Your dog stole the show ~ the dog | How much did it all cost? ~ the cost | Win a free phone here ~ a free phone | My grandad had that saw ~ a grandad's saw | Metric sizes please ~ metric sizes | When is part two? ~ part two | Love the new intro ~ the intro | Would pine work too? ~ pine
      Author: fixed person
      Likes: fixed number 0-800
      State: fixed choice Published | Held | Spam
      Pinned: fixed switch
      Your reply: note Thanks for watching! | Good point, noted for next time | More on that next week
    columns: [Author, Likes, State]
    actions:
      Reply @reply: asks Your reply
      Approve @check: sets State = Published
      Report spam @flag: sets State = Spam
      Pin / Unpin @pin: flips Pinned
      Heart @heart: sends
      Remove @trash-2: removes
goals:
  set New comments = Hold all: ["Hold all new comments for review.", "I want to vet every comment before it shows up"]
  set Live chat > Block links = on: ["Block links in live chat."]
  set Slow mode = on: ["Chat flies by too fast when I stream. Limit how often people can post.", "Enable slow mode"]
  do Reset stream key: ["Reset my stream key.", "oops, showed my stream key on air, need a new one"]
  untick Formats = Mid-roll: ["Turn off mid-roll ads.", "Viewers hate adverts in the middle of videos, so drop those."]
  tick Blocked advertisers: ["No {Blocked advertisers} ads on my channel."]
  set Monthly price: ["Charge members ${Monthly price} a month."]
  set Tips > Enabled = on: ["Let viewers tip me"]
  set Trailer: ["Use '{Trailer}' as my channel trailer."]
  set Upload defaults > Visibility = Private: ["New uploads should start out private.", "Set the default upload visibility to Private"]
  set Show subscriber count = off: ["Hide my subscriber count."]
  set video.Title: ["Retitle the {video.short} video \"{Title}\".", "Rename '{video}' to '{Title}'"]
  set video.Visibility = Unlisted: ["Make the {video.short} video unlisted.", "Only people with the link should find \"{video}\"."]
  set video.Age restricted = on: ["The {video.short} video should be for over-18s only."]
  set video.Paid promotion = on: ["The {video.short} video was sponsored, so declare that."]
  set video.Allow embedding = off: ["Stop other websites embedding '{video}'."]
  set playlist.Order: ["Set the order of the {playlist} playlist to {Order}."]
  do video.Add to playlist: ["Add the {video.short} video to {Playlist}.", "\"{video}\" belongs in my {Playlist} playlist"]
  do video.Generate subtitles: ["Generate subtitles for the {video.short} video."]
  do video.Delete forever: ["Permanently delete '{video}'.", "delete the video I uploaded on {video.Uploaded}"]
  do comment.Reply: ["Reply to {comment.Author} with \"{Your reply}\"", "Answer the comment about {comment.short} with '{Your reply}'."]
  do comment.Pin: ["Pin {comment.Author}'s comment.", "Keep the comment about {comment.short} at the top"]
  do comment.Report spam: ["Report the comment from {comment.Author} as spam."]
  do playlist.Feature: ["Put the {playlist} playlist on my home page.", "Feature '{playlist}'"]
  do playlist.Delete: ["Delete the {playlist} playlist."]
  create playlist with Name: ["Start a playlist called {Name}"]
  create playlist with Name, Privacy: ["Create the playlist '{Name}' and make it {Privacy}."]
  set video.Category; set video.Show ads = off: ["File the {video.short} video under {Category} and take the ads off it."]
  set Latency = Low; set Who can chat = Subscribers: ["For my streams, use low latency and subscriber-only chat."]
  do comment[all State = Held].Approve: ["Approve all held comments."]
  do comment[most Likes].Heart: ["Give the most liked comment a heart."]
  ask Subscribers: ["How many subs do I have?"]
  ask video.Views: ["How many times has the {video.short} video been watched?"]
  ask video[least Views].Title: ["What's my least viewed video?"]
  count video[all Visibility = Private]: ["How many of my videos are private?"]
  sort video.Views = descending: ["Sort my videos by views, most first."]
  filter comment.State = Spam: ["Show me just the comments marked as spam"]
  impossible at video: ["Trim the first ten seconds off the {video.short} video."]
  impossible at Earn: ["Set up a merchandise shop."]
