title: Tonefall
menu:
  Your library @library:
    Songs: list song
    Playlists: list playlist
    Podcasts: list podcast
  Now playing @play:
    Shuffle: switch
    Repeat: choice Off | Queue | One song
    Volume: slider 0-100 %
    Play on: choice This device | Kitchen speaker | Living room TV | Car
    Sleep timer: choice Off | 15 minutes | 30 minutes | 1 hour
    Clear queue @list-x: button
  Preferences @sliders-horizontal:
    Playback:
      Crossfade: slider 0-12 s
      Gapless: switch
      Autoplay: switch -- Similar songs follow when your music ends
      Normalize volume: switch -- Plays every song equally loud
      Allow explicit content: switch
    Sound:
      Equalizer:
        Preset: choice Flat | Bass boost | Vocal | Acoustic | Late night
        Mono audio: switch
      Wi-Fi streaming:
        Quality: choice Normal | High | Lossless
      Cellular streaming:
        Quality: choice Low | Normal | High
        Show video loops: switch
    Storage:
      Download over cellular: switch
      Space used: fixed number 1-64 GB
      Clear cache: button
      Remove all downloads: danger
  Profile @circle-user:
    Display name: text nightowl | Vinyl Dad | basslines | Quiet Storm
    Social:
      Private session: switch -- Friends cannot see what you play
      Show on profile: many Top artists | Followers | Recently played | Playlists
    Alerts: many New releases | Concerts nearby | Playlist updates | Offers
    Reset taste profile: danger -- Recommendations start from scratch
  Premium @gem:
    Plan: choice Individual | Duo | Family | Student
    Next payment: fixed date
    Household: list member
    Cancel subscription: danger
records:
  song:
    fields:
      Title: fixed text Paper Moons | Paper Planes Home | Slow River | Neon Orchard | Salt and Static | After the Rain | After Midnight | Glass Houses | Northbound | Little Fires | Velvet Hours | Last Ferry | Copper Sky
      Artist: fixed choice The Marrows | Ida Lune | Kofi Blue | Static Bloom | Juno Park | Los Faros
      Plays: fixed number 0-640
      Liked: fixed switch
      Playlist: link playlist
      Rating: slider 1-5 stars
      Credits:
        Released: fixed date
        Producer: fixed person
    columns: [Artist, Plays, Liked]
    actions:
      Like / Unlike @heart: flips Liked
      Add to queue @list-plus: sends
      Add to playlist @list-music: asks Playlist
      Start radio @radio: sends
      Remove from library @trash-2: removes
  playlist:
    new: New playlist
    looks: cards
    fields:
      Name: text Morning run | Morning coffee | Deep focus | Road trip | Dinner party | Rainy days | Gym bangers | Kids in the car | Summer throwbacks | Wind down | Karaoke night | Sunday cleaning
      Description: note No skips allowed | Songs for the long way home | Updated every Friday
      Tracks: fixed number 4-320
      Downloaded: fixed switch
      Sharing:
        Visibility: choice Public | Friends | Private
        Collaborative: switch
    columns: [Tracks, Visibility, Downloaded]
    actions:
      Download / Remove download @download: flips Downloaded
      Rename @pencil: asks Name
      Copy link @link: sends
      Duplicate @copy: copies
      Delete @trash-2: removes
  podcast:
    looks: cards
    fields:
      Show: fixed text History in Ten ~ history | The Money Hour ~ money | Crime at Dusk ~ crime | Garden Talk ~ gardening | Science Lately ~ science | Football Weekly Wrap ~ football | Film Club Live ~ film | Parenting Out Loud ~ parenting | Spanish on the Go ~ Spanish | Cooking by Ear ~ cooking | Chess Stories ~ chess | Politics Unpacked ~ politics
      Unplayed: fixed number 0-85
      Speed: choice Normal | Slow | Fast | Double
      Skip intro: number 5-90 s
      Auto-download: switch
    columns: [Unplayed, Speed]
    actions:
      Share @share-2: sends
      Unfollow @x: removes
  member:
    new: Invite member
    fields:
      Name: person
      Email: email
      Profile type: choice Adult | Teen | Child
      Allow explicit content: switch
    columns: [Email, Profile type]
    actions:
      Resend invite @mail: sends
      Remove @user-minus: removes
goals:
  set Shuffle = on: ["Turn on shuffle.", "play things in random order"]
  set Play on: ["Switch playback to {Play on}."]
  set Sleep timer = 30 minutes: ["I'm off to bed, stop the music in half an hour.", "Set a 30 minute sleep timer"]
  set Crossfade: ["Set crossfade to {Crossfade} seconds."]
  set Autoplay = off: ["Disable autoplay", "When my album finishes I want silence, not a bunch of similar songs."]
  set Normalize volume = on: ["Some songs are way louder than others. Can you fix that?"]
  set Cellular streaming > Quality = Low: ["I'm running out of mobile data, so stream at the lowest quality when I'm off Wi-Fi."]
  set Wi-Fi streaming > Quality = Lossless: ["Stream in lossless on Wi-Fi."]
  set Private session = on: ["Start a private session.", "don't let my friends see what I'm listening to"]
  tick Alerts = Concerts nearby: ["Let me know about gigs in my area too."]
  do Reset taste profile: ["Reset my taste profile.", "The kids have wrecked my recommendations. Start them over."]
  set song.Rating: ["Rate '{song}' {Rating} out of 5.", "{song} deserves a star rating of {Rating}"]
  set playlist.Visibility = Private: ["Make the {playlist} playlist private.", "Only I should be able to see \"{playlist}\"."]
  set playlist.Collaborative = on: ["Let other people add songs to {playlist}."]
  set playlist.Description: ["Change the description of {playlist} to '{Description}'."]
  set podcast.Skip intro: ["Skip the first {Skip intro} seconds of the {podcast.short} podcast."]
  set podcast.Auto-download = on: ["Auto-download new episodes of {podcast}"]
  set member.Allow explicit content = off: ["Block explicit content for {member}.", "{member} shouldn't hear songs with swearing"]
  do song.Like: ["Like the song '{song}'.", "love {song}, give it a heart"]
  do song.Add to queue: ["Queue up \"{song}\"."]
  do song.Add to playlist: ["Add {song} to my {Playlist} playlist."]
  do song.Start radio: ["Start a radio station from the {song.Artist} song in my library."]
  do playlist.Download: ["Download the '{playlist}' playlist.", "I need {playlist} offline for my flight"]
  do playlist.Rename: ["Rename the {playlist} playlist to '{Name}'."]
  do podcast.Unfollow: ["Unfollow {podcast}.", "I've lost interest in the {podcast.short} podcast, drop it"]
  do member.Remove: ["{member} moved out, take them off our plan."]
  create playlist with Name, Visibility: ["Create a playlist called \"{Name}\" with visibility set to {Visibility}."]
  create member with Name, Email: ["Invite {Name} to my household at {Email}."]
  set Preset; set Volume: ["Use the {Preset} equalizer preset and put the volume at {Volume}%."]
  do song.Unlike; set song.Rating: ["Unlike {song} and change its rating to {Rating}."]
  do song[most Plays].Add to queue: ["Add my most played song to the queue."]
  do playlist[least Tracks].Delete: ["Delete the playlist with the fewest tracks."]
  ask song.Producer: ["Who produced '{song}'?"]
  ask Next payment: ["When will I next be charged?"]
  ask podcast.Unplayed: ["How many episodes of {podcast} have I not heard yet?"]
  count song[all Artist]: ["How many songs by {Artist} are in my library?"]
  sort song.Plays = descending: ["Sort my songs by play count, highest first"]
  open playlist: ["Open the {playlist} playlist."]
  impossible at song: ["Set {song} as my ringtone."]
  impossible at Premium: ["Redeem a gift card."]
