title: Silverbox
menu:
  Library @images:
    Photos: list photo
    Albums: list album
    People: list face
  Memories @sparkles:
    On this day: switch -- Resurfaces pictures from the same date in past years
    Slideshow:
      Transition: choice Fade | Slide | Pan and zoom | None
      Time per photo: slider 2-20 s
      Music: choice Silent | Piano | Acoustic | Upbeat
      Loop: switch
  Utilities @wand-sparkles:
    Find duplicates @copy-check: button
    Free up device space @hard-drive: button -- Removes local copies that are safely backed up
    Rescan faces @scan-face: button
    Empty recently deleted @trash: danger
  Preferences @settings-2:
    Backup @cloud-upload:
      Quality: choice Original | High | Space saver
      Use mobile data: switch
      Folders: many Camera | Screenshots | Downloads | Chat images
      Storage used: fixed number 4-1900 GB
    Import:
      RAW and JPEG pairs: choice Stack them | Keep separate | Ignore RAW
      Copyright notice: text All rights reserved | Free to share with credit | Not for commercial use
      Erase card afterwards: switch
    Export:
      Quality: slider 40-100 %
      File type: choice JPEG | PNG | TIFF | HEIC
      Strip location: switch -- Removes GPS coordinates from the files you share
      Watermark:
        Add watermark: switch
        Corner: choice Top left | Top right | Bottom left | Bottom right
    Grid:
      Thumbnail size: choice Small | Medium | Large
      Group by: choice Day | Month | Year
      Autoplay videos: switch
records:
  photo:
    looks: editor
    fields:
      Title: text Sunset at the pier ~ pier | Sunrise over the dunes ~ dunes | First steps ~ first steps | Graduation day ~ graduation | Fox in the garden ~ fox | Cutting the cake ~ cake | Frozen waterfall ~ waterfall | Night market ~ market | Old lighthouse ~ lighthouse | Hot air balloons ~ balloon | Puppy in the bath ~ puppy | Lavender field ~ lavender | Tram in the rain ~ tram | Snowman ~ snowman
      Album: link album
      Taken: date
      File size: fixed number 1-85 MB
      Favourite: fixed switch
      Hidden: fixed switch
      Info:
        Caption: note Best day of the summer | Worth the early start | Taken by Grandad | Just before the storm
        Rating: number 1-5 stars
        Camera: fixed choice Phone | Mirrorless | Drone | Film scan
      Adjust:
        Brightness: slider 0-100
        Contrast: slider 0-100
        Filter: choice None | Vivid | Warm | Black and white | Sepia
        Crop: choice Original | Square | Widescreen | Portrait
    columns: [Album, Taken, File size, Favourite]
    actions:
      Favourite / Unfavourite @heart: flips Favourite
      Hide / Unhide @eye-off: flips Hidden
      Move to album @folder-input: asks Album
      Auto enhance @wand: sends
      Duplicate @copy: copies
      Download @download: sends
      Delete @trash-2: removes
  album:
    new: New album
    looks: cards
    fields:
      Album name: text Summer holiday | Summer garden | Wedding | Family archive | Wildlife | Street scenes | Portfolio | House renovation | School years | Road trip | To print | Winter walks
      Items: fixed number 4-1200
      Order: choice Newest first | Oldest first | By title
      Shared: fixed switch
      Guests:
        Can add photos: switch
        Can download: switch
        Link expires: date
    columns: [Items, Shared]
    actions:
      Share / Stop sharing @share-2: flips Shared
      Order photo book @book-open: sends
      Download as ZIP @file-archive: sends
      Delete album @trash-2: removes
  face:
    new: Add person
    looks: cards
    fields:
      Name: person
      Appearances: fixed number 2-3000
      Relationship: choice Family | Friend | Colleague
      Birthday: date
      Show in memories: switch
    columns: [Appearances, Relationship]
    actions:
      Find more photos @search: sends
      Forget @user-x: removes
goals:
  set On this day = off: ["Stop showing me pictures from this date in past years.", "Turn off On this day"]
  set Time per photo; set Loop = on: ["Make slideshows loop, with {Time per photo} seconds on each photo."]
  set Music = Silent: ["no music in slideshows please"]
  do Find duplicates: ["Find duplicate photos.", "I think I imported the same card twice, check for doubles"]
  do Free up device space: ["My phone's full. Clear off whatever is already backed up."]
  set Backup > Quality = Original: ["Back up my photos without any compression", "Set backup quality to Original."]
  set Use mobile data = off: ["Only back up on Wi-Fi."]
  untick Folders = Screenshots: ["Stop backing up screenshots.", "screenshots don't need to go to the cloud"]
  set Strip location = on: ["I don't want people to see where my pictures were taken when I export them.", "Strip location from exports"]
  set Export > Quality: ["Export at {Quality}% quality."]
  set Add watermark = on; set Corner: ["Turn on the watermark, in the {Corner} corner."]
  set Thumbnail size = Large: ["Make the thumbnails as big as they go"]
  set photo.Caption: ["Caption the {photo.short} photo \"{Caption}\".", "Write '{Caption}' under {photo}"]
  set photo.Filter = Black and white: ["Make the {photo.short} shot monochrome", "Apply the black and white filter to '{photo}'."]
  set photo.Taken: ["The camera clock was wrong. The {photo.short} picture is from {Taken}."]
  set photo.Crop = Square: ["Crop {photo} to a square."]
  set photo.Brightness: ["Set the brightness of the {photo.short} photo to {Brightness}."]
  set album.Album name: ["Rename the {album} album to '{Album name}'."]
  set album.Can add photos = on: ["Let guests contribute their own pictures to {album}."]
  set face.Show in memories = off: ["I'd rather not see {face} in my memories any more.", "Exclude {face} from memories"]
  do photo.Favourite: ["Favourite the {photo.short} photo.", "love the {photo.short} one, give it a heart"]
  do photo.Hide: ["Hide \"{photo}\"."]
  do photo.Move to album: ["Move {photo} to the {Album} album.", "The {photo.short} picture belongs in {Album}"]
  do photo.Delete: ["The {photo.short} shot is blurry, bin it", "Delete the photo taken on {photo.Taken}."]
  do photo.Auto enhance: ["Auto enhance '{photo}'."]
  do album.Stop sharing: ["Stop sharing the {album} album.", "Make the {album} album private again"]
  do album.Order photo book: ["I'd love {album} printed as a book. Order one."]
  do face.Find more photos: ["Look for more photos of {face}"]
  do photo[all Favourite = on].Download: ["Download all my favourites."]
  do photo[most File size].Delete: ["Delete the photo that takes up the most space."]
  create album with Album name: ["Create an album called '{Album name}'.", "new album, {Album name}"]
  create face with Name, Relationship: ["Add {Name} to People as {Relationship}."]
  ask photo.Camera: ["What was the {photo.short} photo shot with?"]
  ask Storage used: ["How big is my backup?"]
  ask face[most Appearances].Name: ["Who turns up in the most photos?"]
  count album[all Shared = on]: ["How many albums am I sharing?"]
  sort photo.Taken = ascending: ["Sort all photos oldest first."]
  open album: ["Open the {album} album"]
  impossible at photo: ["Remove the background from the {photo.short} photo."]
  impossible at album: ["Put a password on the {album} album."]
